// Renders the PNG icons from public/icons/icon.svg.
import { chromium } from "@playwright/test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { ensureChromium } from "./lib/browsers.js";
import { ROOT } from "./lib/run.js";

const FOLDER = join(ROOT, "public", "icons");

/** The system cuts its own shape out of these, so the plate fills the square and the motif keeps clear of the edge. */
const fullBleed = (/** @type {number} */ scale) =>
  `#plate { rx: 0 } #motif { transform-origin: center; scale: ${scale} }`;

/** The large icons are shown scaled down, where smoothed edges add only bytes. */
const CRISP = "svg { shape-rendering: crispEdges }";

const ICONS = [
  { file: "icon-192.png", size: 192, style: "" },
  { file: "icon-512.png", size: 512, style: CRISP },
  { file: "maskable-512.png", size: 512, style: CRISP + fullBleed(0.76) },
  { file: "apple-touch-icon.png", size: 180, style: fullBleed(0.9) },
];

const svg = readFileSync(join(FOLDER, "icon.svg"), "utf8");
const browser = await chromium.launch({ executablePath: await ensureChromium() });
for (const { file, size, style } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<style>body { margin: 0 } svg { display: block } ${style}</style>${svg}`);
  // The motif has few colours, and a palette makes the files a quarter of the size.
  await sharp(await page.screenshot({ omitBackground: true }))
    .png({ colours: 16, dither: 0, compressionLevel: 9 })
    .toFile(join(FOLDER, file));
  console.log(`public/icons/${file}`);
}
await browser.close();
