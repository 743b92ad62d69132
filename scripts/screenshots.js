// Plays the built app to make the manifest's screenshots, and the README's pictures.
import { chromium } from "@playwright/test";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { build, preview } from "vite";
import { ensureChromium } from "./lib/browsers.js";
import { ROOT } from "./lib/run.js";

const PHONE = { width: 390, height: 800 };
const TABLET = { width: 1024, height: 768 };
const PNG = { palette: true, dither: 0 };
const GAP = 12;
/** The README has a picture for each kind of user, of two screens side by side. */
const PICTURES = { player: ["sheet", "roll"], trackers: ["trackers", "rules"], "game-master": ["table", "chase"] };

await build({ root: ROOT, logLevel: "warn" });
const server = await preview({ root: ROOT, logLevel: "warn", preview: { port: 0 } });
const browser = await chromium.launch({ executablePath: await ensureChromium() });
const newPhone = () =>
  browser.newPage({
    baseURL: server.resolvedUrls?.local[0],
    viewport: PHONE,
    deviceScaleFactor: 2,
    isMobile: true,
    locale: "en",
    reducedMotion: "reduce",
    serviceWorkers: "block",
  });
let page = await newPhone();

/** @type {Map<string, Buffer>} */
const screens = new Map();

/** Each is the name of a button, or the face of a real die. */
async function tap(/** @type {(string | RegExp | number)[]} */ ...names) {
  for (const name of names) {
    // Any sooner, it could be the second half of a double tap.
    await page.waitForTimeout(500);
    const isFace = typeof name === "number";
    const within = page.locator(isFace ? "dialog[open] .picker" : "body");
    await within
      .getByRole("button", { name: isFace ? `${name}` : name, exact: true })
      .last()
      .click();
  }
}

async function shoot(/** @type {string} */ name, /** @type {string} */ readyWhen, viewport = PHONE) {
  await page.setViewportSize(viewport);
  await page.locator(readyWhen).first().waitFor();
  await page.locator(".toast").first().waitFor({ state: "hidden" });
  await page.mouse.move(0, 0);
  screens.set(name, await page.screenshot({ animations: "disabled" }));
  await page.setViewportSize(PHONE);
}

// With real dice and cards the script chooses them, so the pictures are the same every time.
await page.addInitScript(() => {
  for (const key of ["real-dice", "real-cards"]) localStorage.setItem(`savage-datapad:setting:${key}`, "true");
});
await page.goto("#/sheet");
await tap(/^Kira Vost/, "Wound 1");
await shoot("sheet", ".skill .modifier");
await shoot("sheet-wide", ".skill .modifier", TABLET);
await tap(/^Piloting/, 6, 4, 3);
await shoot("roll", "[data-testid=roll-total]");
await tap("Close", "Combat", "Start a fight", /^This phone/, "King of spades");
await shoot("fight", "main :text('Next round')");
await page.goto("#/force");
await tap("Activate Deflection", "Ace of spades", 7, 3);
await shoot("power", "dialog[open] .panel-foot");
await page.goto("#/table");
await tap(/^Add: Kira/, "Library", /^Add: Inquisitor/, "Library", /^Add: Troopers/, "Deal round 1");
await tap("9 of spades", "5 of spades", "King of spades");
await shoot("table", ".npc-card");
await shoot("table-wide", ".npc-card", TABLET);
await tap("Start a chase", /^Lay out/);
await tap(...["King", "Ace", 2, 3, 4, 6, 7, 8, 10].map((rank) => `${rank} of spades`));
await shoot("chase", ".chase-track .runner");

page = await newPhone();
await page.goto("#/sheet");
await page.getByRole("link", { name: /^Trackers only/ }).click();
await shoot("trackers", ".trackers");
await page.goto("#/rules?q=shooting in the dark");
await shoot("rules", "main mark");
await Promise.all([browser.close(), server.close()]);

/** @type {{ screenshots: { src: string, sizes: string }[] }} */
const { screenshots } = JSON.parse(readFileSync(join(ROOT, "manifest.webmanifest"), "utf8"));
const screenOf = (/** @type {string} */ src) => sharp(screens.get(src.replace(/^screenshots\/|\.png$/g, "")));

mkdirSync(join(ROOT, "public", "screenshots"), { recursive: true });
for (const { src, sizes } of screenshots) {
  await screenOf(src)
    .resize(parseInt(sizes))
    .png(PNG)
    .toFile(join(ROOT, "public", src));
  console.log(`public/${src}`);
}

for (const [name, shown] of Object.entries(PICTURES)) {
  const file = `docs/images/${name}.png`;
  const tiles = await Promise.all(
    shown.map(async (screen, place) => ({
      input: await screenOf(screen).resize(PHONE.width).toBuffer(),
      left: GAP + place * (PHONE.width + GAP),
      top: GAP,
    })),
  );
  const size = { width: shown.length * (PHONE.width + GAP) + GAP, height: PHONE.height + 2 * GAP };
  await sharp({ create: { ...size, channels: 3, background: "#2b313b" } })
    .composite(tiles)
    .png(PNG)
    .toFile(join(ROOT, file));
  console.log(file);
}
