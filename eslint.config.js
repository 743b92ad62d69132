import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import { createNodeResolver, importX } from "eslint-plugin-import-x";
import { readdirSync } from "node:fs";
import typescript from "typescript-eslint";

const games = readdirSync(new URL("src/games", import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);

const SOURCES = [".ts", ".tsx"];
const WHY = "See docs/architecture.md.";

const SHARED = ["patches", "chance", "i18n", "storage", "ui", "reference"];
const PURE_TEXT = ["i18n/localized.ts", "i18n/fold.ts"];
const PURE_READING = ["storage/transfer/import-error.ts", "storage/transfer/find-json.ts"];
const INTERFACE = ["preact", "@preact/*", "lucide-preact", "idb"];
const IMPURE =
  `window self globalThis document navigator location history localStorage sessionStorage indexedDB DOMParser
  fetch crypto Date performance setTimeout setInterval`.split(/\s+/);

/** What a folder or a file of `src/` may import from there, itself apart. A later part overrides an earlier one. */
function part(path, allowed, { game, packages = [] } = {}) {
  const zones = [
    { target: "src", from: "src", except: [...new Set([path, ...allowed])], message: WHY },
    // It lies inside storage, but is built on the widgets.
    ...(["storage", "ui"].includes(path) ? [{ target: "src", from: "src/storage/ui", message: WHY }] : []),
  ];
  const othersData = games.filter((other) => other !== game).map((other) => `virtual:${other}/*`);
  return {
    files: [path.endsWith(".ts") ? `src/${path}` : `src/${path}/**/*.{ts,tsx}`],
    rules: {
      "import-x/no-restricted-paths": ["error", { basePath: import.meta.dirname, zones }],
      "no-restricted-imports": ["error", { patterns: [{ group: [...othersData, ...packages], message: WHY }] }],
    },
  };
}

/** The same input gives the same result: no interface, browser, clock or randomness of its own. */
function purePart(path, allowed, game) {
  const { files, rules } = part(path, [...PURE_TEXT, ...allowed], { game, packages: INTERFACE });
  return {
    files,
    rules: {
      ...rules,
      "no-restricted-globals": ["error", ...IMPURE],
      "no-restricted-properties": ["error", { object: "Math", property: "random", message: "Take a `Chance`." }],
    },
  };
}

function gameParts(game) {
  const own = (folder) => `games/${game}/${folder}`;
  const belowRules = [own("data"), "chance", "patches", "reference/library.ts"];
  return [
    part(`games/${game}`, SHARED, { game }),
    purePart(own("play"), [own("rules"), ...belowRules], game),
    purePart(own("import"), [own("rules"), ...belowRules, ...PURE_READING], game),
    purePart(own("migrations"), [own("import"), own("rules"), ...belowRules], game),
    purePart(own("rules"), belowRules, game),
    // Sample actors are written in the stored format.
    purePart(own("data"), [own("rules/format"), "reference/entry-schema.ts", "reference/build/game-data.ts"], game),
  ];
}

export default defineConfig(
  { ignores: ["dist/", "bin/", ".types/", "test-results/"] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    rules: {
      eqeqeq: "error",
      "no-undef": "off",
      "@typescript-eslint/consistent-type-imports": "error",
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true }],
    },
  },
  {
    files: ["src/**/*.{ts,tsx}"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  {
    files: ["src/**/*.{ts,tsx}"],
    plugins: { "import-x": importX },
    settings: {
      "import-x/extensions": SOURCES,
      "import-x/parsers": { "@typescript-eslint/parser": SOURCES },
      "import-x/resolver-next": [createNodeResolver({ extensions: SOURCES })],
    },
    // It follows dynamic imports too, and passes over those of types alone.
    rules: { "import-x/no-cycle": ["error", { ignoreExternal: true }] },
  },
  purePart("patches", []),
  purePart("chance", []),
  part("storage", ["patches", ...PURE_TEXT]),
  part("i18n", ["storage/settings.ts"]),
  ...[...PURE_TEXT, ...PURE_READING].map((file) => purePart(file, PURE_READING)),
  part("ui", ["chance", "i18n", "storage"]),
  part("storage/ui", ["i18n", "storage", "ui"]),
  part("reference", SHARED),
  ...games.flatMap(gameParts),
  part("app", [...SHARED, "games"]),
  part("cli", []),
  {
    files: ["src/games/savage-star-wars/screens/**"],
    ignores: [
      "**/screens/{active-character,moves/seats,npc/library,packs/store,packs/own-store,packs/following,table/store}.ts",
    ],
    rules: {
      "no-restricted-properties": [
        "error",
        ...["change", "play"].map((property) => ({
          property,
          message: "A character changes by a move: use `dispatch`, or `editCharacter` for a form.",
        })),
      ],
    },
  },
);
