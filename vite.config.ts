import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { defineConfig } from "vitest/config";
import { classicScripts } from "./src/app/build/classic-scripts.ts";
import { devRelay } from "./src/cli/relay/plugin.ts";
import { emblemSprite } from "./src/games/emblem-sprite.ts";
import { gameData } from "./src/games/game-data.ts";
import { ruleData } from "./src/reference/build/plugin.ts";

const read = (file: string): string => readFileSync(new URL(file, import.meta.url), "utf8");

const POLICY = [
  "default-src 'self'",
  // A linked table's relay may be anywhere.
  "connect-src 'self' ws: wss:",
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
  strategies: "injectManifest",
  srcDir: "src/app/pwa",
  filename: "sw.ts",
  injectManifest: {
    rollupFormat: "iife",
    // The worker's own build does not inherit the log level.
    buildPlugins: { vite: [{ name: "quiet", config: () => ({ logLevel: "warn" }) }] },
    globPatterns: ["**/*"],
    // The plugin lists the manifest itself. Only a browser's install dialog asks for the screenshots.
    globIgnores: ["manifest.webmanifest", "screenshots/**"],
  },
});

const chunk = (name: string, folders: RegExp): { name: string; test: (id: string) => boolean } => ({
  name,
  test: (id) => folders.test(id.replaceAll("\\", "/")),
});

/**
 * Left alone, the bundler makes a hundred small files, which compress badly. A chunk takes its folders and all that
 * they import, less what a chunk above it has. What is left, such as each language's prose, gets a file each.
 */
const CHUNKS = [
  { name: "start", tags: ["$initial" as const] },
  chunk("arrival", /src\/app\/pwa\/|screens\/welcome\/(?!add-ready-made)/),
  chunk("interface", /src\/(ui|i18n|chance)\/|src\/storage\/[^/]+$|lucide-preact\/.*icons\/(?!index)/),
  chunk(
    "rolling",
    /wars\/(play\/(?!table|players|master|errands|chase|vehicle)|dispatch\/(carry-out|forms|rehearse)|screens\/(play-panels|roll\/))/,
  ),
  chunk("rules", /wars\/rules\/(?!(link|table|chase|vehicles)\/|others\/vehicle|build\/(concept|first-powers|way))/),
  chunk(
    "playing",
    /wars\/(parts|screens\/(sheet|combat|gear|force|tokens|trackers|primer|journal|diary|dice))\/|npc\/waiting-under/,
  ),
  chunk("designs", /wars\/(data\/sample-vehicles|rules\/vehicles\/designs)/),
  chunk("reference", /wars\/screens\/reference\//),
  chunk("hosting", /wars\/dispatch\/postman/),
  chunk("building", /wars\/screens\/builder\//),
  chunk("tool-records", /games\/(d20|nephilim|shocks|starfinder)\/.*record\./),
  chunk("keeping", /src\/(app\/(backup|settings)|storage\/(ui|transfer))\/|screens\/(characters|packs)\//),
  chunk("crewing", /wars\/screens\/(vehicles|chase)\//),
  chunk("mastering", /wars\/(import|screens\/(import|table|npc|prep))\//),
  chunk("tools", /games\/(d20|nephilim|shocks|starfinder)\//),
  chunk("link-relay", /src\/link\/connection/),
  chunk("link", /src\/link\/|wars\/(rules|dispatch|screens)\/link\//),
];

export default defineConfig({
  base: "./",
  define: {
    __APP_VERSION__: JSON.stringify(process.env.APP_VERSION ?? JSON.parse(read("package.json")).version),
    __RELAY_URL__: JSON.stringify(process.env.RELAY_URL ?? ""),
  },
  plugins: [ruleData(gameData), emblemSprite, contentSecurityPolicy, classicScripts, offline, devRelay],
  build: {
    // `index.html` and the README name these versions.
    target: ["safari16.4", "ios16.4", "chrome111", "edge111", "firefox121"],
    cssCodeSplit: false,
    rolldownOptions: { output: { codeSplitting: { groups: CHUNKS } } },
  },
  test: {
    include: ["test/**/*.test.ts"],
    alias: [{ find: /^detect-file-encoding-and-language$/, replacement: "/test/support/detect-encoding.ts" }],
    // By default one core is left idle, which is half of a small machine.
    maxWorkers: "100%",
    // No test is timed: this only stops one that hangs, however slow the machine.
    testTimeout: 60_000,
  },
});
