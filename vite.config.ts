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

const chunk = (name: string, ...paths: RegExp[]): { name: string; test: (id: string) => boolean } => ({
  name,
  test: (id) => paths.some((path) => path.test(id.replaceAll("\\", "/"))),
});

/**
 * Left alone, the bundler makes a hundred small files, which compress badly. A chunk takes what it matches and all
 * that this imports, less what a chunk above it has. The other games' tools get a file each.
 */
const CHUNKS = [
  { name: "start", tags: ["$initial" as const] },
  chunk("arrival", /app\/pwa\/|screens\/welcome/),
  chunk(
    "rolling",
    /screens\/roll\/|catalog-names|ui\/(chance-prompt|unreadable)|app\/menu|storage\/(memory|replay)/,
    /lucide-preact\/.*icons\/(?!index)/,
  ),
  chunk("records", /screens\/(.*\/)?record\.ts|chance\/held-by/),
  // Kept out of `playing`, so that the rules, the files and the game master's screen open without it.
  chunk(
    "common",
    /feature-name|ui\/(file-field|editor-footer)|storage\/(catalogue|ui\/use-stored)/,
    /reference\/(prose\.ts|roll-buttons|describe-|facts|search\/words)|build\/requirements/,
    /roll-notation|notation\/parse|dice\.css|combat\/action-cards|harm\/hit/,
  ),
  chunk("playing", /wars\/screens\/(add-ready-made|(sheet|combat|gear|force|tokens|journal|dice|print)\/)/),
  chunk("keeping", /app\/(backup|settings)\/|screens\/characters\//),
  chunk("reference", /screens\/reference\//),
  chunk("table", /screens\/table\//),
  chunk("building", /screens\/builder\//),
];

/** Has V8 compile these whole as they load, off the page's thread: a slow phone starts about a tenth sooner. */
const compileAhead = ({ name }: { name: string }): string =>
  ["index", "rolling", "common", "playing"].includes(name) ? "//# allFunctionsCalledOnLoad" : "";

export default defineConfig({
  base: "./",
  define: { __APP_VERSION__: JSON.stringify(process.env.APP_VERSION ?? JSON.parse(read("package.json")).version) },
  plugins: [ruleData(gameData), contentSecurityPolicy, offline],
  build: {
    cssCodeSplit: false,
    modulePreload: { polyfill: false },
    rolldownOptions: { output: { codeSplitting: { groups: CHUNKS }, postBanner: compileAhead } },
  },
  test: {
    include: ["test/**/*.test.ts"],
    // No test is timed: this only stops one that hangs, however slow the machine.
    testTimeout: 60_000,
    setupFiles: ["src/games/savage-star-wars/rules/character/catalog-names.ts"],
  },
});
