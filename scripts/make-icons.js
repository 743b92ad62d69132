// Renders the PNG icons: the app's from public/icons/icon.svg, and those of the manifest's shortcuts.
import { chromium } from "@playwright/test";
import { Window } from "happy-dom";
import { Pentagon, Search, Swords, UserRound } from "lucide-preact";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { h, render } from "preact";
import sharp from "sharp";
import { ensureChromium } from "./lib/browsers.js";
import { ROOT } from "./lib/run.js";

const FOLDER = join(ROOT, "public", "icons");

/** The system cuts its own shape out of these, so the plate fills the square and the motif keeps clear of the edge. */
const fullBleed = (/** @type {number} */ scale) =>
  `#plate { rx: 0 } #motif { transform-origin: center; scale: ${scale} }`;

/** The large icons are shown scaled down, where smoothed edges add only bytes. */
const CRISP = "svg { shape-rendering: crispEdges }";

/** The glyph of a tab, in the colours of the app's icon. */
function shortcut(/** @type {string} */ name, /** @type {import("lucide-preact").LucideIcon} */ glyph) {
  const host = new Window().document.createElement("div");
  render(h(glyph, { size: 96 }), /** @type {Element} */ (/** @type {unknown} */ (host)));
  const style = "svg { box-sizing: border-box; padding: 22px; color: #5ccff2; background: #0a0e14 }";
  return { file: `shortcut-${name}.png`, size: 96, style, svg: host.innerHTML, colours: 4 };
}

/** @type {{ file: string, size: number, style: string, svg?: string, colours?: number }[]} */
const ICONS = [
  { file: "icon-192.png", size: 192, style: "" },
  { file: "icon-512.png", size: 512, style: CRISP },
  { file: "maskable-512.png", size: 512, style: CRISP + fullBleed(0.76) },
  { file: "apple-touch-icon.png", size: 180, style: fullBleed(0.9) },
  shortcut("dice", Pentagon),
  shortcut("rules", Search),
  shortcut("table", Swords),
  shortcut("sheet", UserRound),
];

const appIcon = readFileSync(join(FOLDER, "icon.svg"), "utf8");
const browser = await chromium.launch({ executablePath: await ensureChromium() });
for (const { file, size, style, svg = appIcon, colours = 16 } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<style>body { margin: 0 } svg { display: block } ${style}</style>${svg}`);
  // The motif has few colours, and a palette makes the files a quarter of the size.
  await sharp(await page.screenshot({ omitBackground: true }))
    .png({ colours, dither: 0, compressionLevel: 9 })
    .toFile(join(FOLDER, file));
  console.log(`public/icons/${file}`);
}
await browser.close();
