import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { defineConfig } from "vitest/config";
import { gameData } from "./src/games/game-data.ts";
import { ruleData } from "./src/reference/build/plugin.ts";

const read = (file: string): string => readFileSync(new URL(file, import.meta.url), "utf8");

const POLICY = [
  "default-src 'self'",
  "img-src 'self' data: blob:",
  "worker-src 'self'",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** A meta tag, since static hosts set no headers. The dev server injects inline styles, so only builds get it. */
const contentSecurityPolicy: Plugin = {
  name: "content-security-policy",
  apply: "build",
  transformIndexHtml: (html) =>
    html.replace(/<meta charset.*/, `$&\n    <meta http-equiv="Content-Security-Policy" content="${POLICY}" />`),
};

const offline = VitePWA({
  registerType: "prompt",
  injectRegister: false,
  manifest: JSON.parse(read("manifest.webmanifest")),
  includeManifestIcons: false,
  workbox: {
    // Otherwise the first visit has no controller, and never hears of an update.
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    globPatterns: ["**/*"],
    // The plugin lists the manifest itself.
    globIgnores: ["manifest.webmanifest"],
    // Routes live in the fragment: any path but the app's own is another site, or a 404.
    navigateFallback: null,
    // Chat apps add parameters to the links that they open.
    ignoreURLParametersMatching: [/./],
  },
});

export default defineConfig({
  base: "./",
  define: { __APP_VERSION__: JSON.stringify(process.env.APP_VERSION ?? JSON.parse(read("package.json")).version) },
  plugins: [ruleData(gameData), contentSecurityPolicy, offline],
  test: { include: ["test/**/*.test.ts"] },
});
