import type { BrowserContext } from "@playwright/test";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const face = (family: string, weight: string, file: string) => ({
  family,
  weight,
  base64: readFileSync(createRequire(import.meta.url).resolve(file), "base64"),
});

/** DejaVu has the suits, arrows and signs that this cut of Noto lacks. Arimo stands for the paper sheet's Arial. */
const FACES = [
  face("Test text", "100 900", "@fontsource-variable/noto-sans/files/noto-sans-latin-wght-normal.woff2"),
  face("Test print", "400 700", "@fontsource-variable/arimo/files/arimo-latin-wght-normal.woff2"),
  face("Test signs", "400", "@fontsource/dejavu-sans/files/dejavu-sans-latin-400-normal.woff2"),
];

const STYLE = `* { text-rendering: geometricPrecision }
  html, code, pre, kbd { font-family: "Test text", "Test signs" !important }
  html { --display: Oxanium, "Test text", "Test signs" !important }
  @media print { * { font-family: "Test print", "Test signs" !important } }`;

/**
 * The app takes the device's font, so a layout would pass on one machine and fail on another. Here the same fonts,
 * unhinted, stand for it; the display face is the app's own. They are handed over as bytes, which needs no server and is
 * ready before the first layout.
 */
export const useTestFonts = (context: BrowserContext) =>
  context.addInitScript(`{
    for (const { family, weight, base64 } of ${JSON.stringify(FACES)}) {
      const text = atob(base64);
      const bytes = new Uint8Array(text.length);
      for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
      document.fonts.add(new FontFace(family, bytes, { weight }));
    }
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(${JSON.stringify(STYLE)});
    document.adoptedStyleSheets = [sheet];
  }`);
