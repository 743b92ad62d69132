// RANDOM_SEEDS="7 8 9" takes other walks, and RANDOM_STEPS=100 makes them longer. A seed always takes the same walk.
import { readFileSync } from "node:fs";
import { faultsNow } from "./random/faults";
import { seedTheApp, watchWork } from "./random/replayable";
import { walker } from "./random/walker";
import { pickAndStoreKira, putRow, readTable } from "./support/data";
import { expect, test } from "./support/fixtures";
import { playWithRealDice, preset } from "./support/table";

function wholeNumbers(setting: string, otherwise: string) {
  const text = process.env[setting]?.trim() || otherwise;
  if (!/^\d{1,6}([\s,]+\d{1,6})*$/.test(text)) throw new Error(`${setting} is "${text}": use whole numbers.`);
  return text.split(/[\s,]+/).map(Number);
}

/** Odd seeds play in French. One walk in four has real dice and cards. */
const SEEDS = wholeNumbers("RANDOM_SEEDS", "1 2");
const [STEPS] = wholeNumbers("RANDOM_STEPS", "60");
const STEPS_SHOWN = 25;

const ADD_A_VEHICLE = /^(Add a vehicle|Ajouter un véhicule)$/;

/** A walk shares its steps between its legs. Each starts at an address, with a few taps that chance would seldom make. */
const WALKS: Record<string, [address: string, ...taps: RegExp[]][]> = {
  player: [
    ["#/sheet"],
    ["#/sheet", /^Combat$/, /^(Start a fight|Lancer un combat)/, /^(This phone|Ce téléphone)/],
    ["#/force"],
    ["#/tokens"],
    ["#/dice"],
    ["#/sheet", /^(Bag|Sac)$/],
  ],
  "between sessions": [["#/builder"], ["#/diary"], ["#/journal"], ["#/builder?new"]],
  "game master": [
    ["#/table", /^(Library|Bibliothèque)$/, /^(Add|Ajouter)\s?: Inquisit/],
    ["#/table", /^(Add|Ajouter)\s?: Kira/, /^(Deal|Distribuer)/],
    ["#/allies"],
    ["#/join"],
  ],
  keeping: [["#/packs"], ["#/rules"], ["#/rules/rule/falling"], ["#/characters"], ["#/settings"]],
  "other games": [["#/tools/senses"], ["#/tools/turns"], ["#/tools/hide"], ["#/tools/shocks"]],
  preparing: [["#/prep"], ["#/prep", /(New encounter|Nouvelle rencontre)$/, /^(Save|Enregistrer)$/]],
  trackers: [["#/trackers"], ["#/how-to-play"]],
  vehicles: [
    ["#/vehicles", ADD_A_VEHICLE, /^(Add|Ajouter)\s?: (Light freighter|Cargo léger)/],
    ["#/table", /^(Add|Ajouter)\s?: Kira/, ADD_A_VEHICLE, /^(Add|Ajouter)\s?: (Patrol|Chasseur de patrouille)/],
    ["#/table", /^(Start a chase|Lancer une poursuite)$/, /^(Lay out|Étaler)/],
  ],
};

test.use({
  viewport: { width: 390, height: 664 },
  reducedMotion: "reduce",
  permissions: ["clipboard-read", "clipboard-write"],
});

for (const seed of SEEDS)
  for (const [index, [name, legs]] of Object.entries(WALKS).entries())
    test(`${name}, seed ${seed}: random taps and reloads break nothing`, async ({ page, faults }) => {
      test.setTimeout(test.info().timeout + STEPS * 2000);
      page.on("console", (message) => {
        // A walk may ask to link, and the browser logs that this static host has no relay and that no other answers.
        const isNoRelay =
          message.location().url.endsWith("/relay") || message.text().startsWith("WebSocket connection");
        if (message.type() === "error" && !isNoRelay) faults.push(`Console error: ${message.text()}`);
      });
      const trail: string[] = [];
      const settled = await watchWork(page);
      const { open, step } = walker(page, seed * 100 + index, settled, (taken) => trail.push(taken));
      await seedTheApp(page, seed * 100 + index);
      await preset(page, "language", seed % 2 ? "fr" : "en");
      if ((seed + index) % 4 === 3) await playWithRealDice(page);
      await pickAndStoreKira(page);

      async function check() {
        const found = await faultsNow(page);
        expect([...faults.splice(0), ...found]).toEqual([]);
      }

      try {
        for (const [address, ...taps] of legs) {
          await open(address, ...taps);
          await check();
          for (let taken = 0; taken < STEPS / legs.length; taken++) {
            await step(address);
            await check();
          }
        }
      } catch (cause) {
        const last = trail.map((taken, number) => `${number + 1}. ${taken}`).slice(-STEPS_SHOWN);
        const replay = `RANDOM_SEEDS=${seed} RANDOM_STEPS=${STEPS} npm run test:e2e random-taps`;
        throw new Error([`At ${page.url()}, after:`, ...last, `To replay: ${replay}`].join("\n"), { cause });
      }
    });

test("a walk would report an invalid record and a leaked value", async ({ page }) => {
  const settled = await watchWork(page);
  await pickAndStoreKira(page);
  await settled();
  expect(await faultsNow(page)).toEqual([]);

  const [[key, row]] = Object.entries(await readTable(page, "records"));
  await putRow(page, key, { ...row, state: { ...row.state, wounds: -1 } });
  await page.locator("main").evaluate((main) => main.append(`Parry ${undefined}`));
  expect(await faultsNow(page)).toEqual([
    "In view: Parry undefined",
    expect.stringContaining(`Stored ${key} is damaged at wounds`),
  ]);
});

test("the walks leave out no route", () => {
  const routes = readFileSync(new URL("../../src/app/routes.ts", import.meta.url), "utf8");
  const paths = [...routes.matchAll(/path: "(.+?)"/g)].map(([, path]) => `#${path}`);
  const addresses = Object.values(WALKS).flatMap((legs) => legs.map(([address]) => address));
  expect(paths).toContain("#/settings");
  expect(paths.filter((path) => !addresses.some((address) => address.startsWith(path)))).toEqual([]);
});
