import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import { createNodeResolver, importX } from "eslint-plugin-import-x";
import { readdirSync } from "node:fs";
import typescript from "typescript-eslint";

const games = readdirSync(new URL("src/games", import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);

const words = (text) => text.split(/\s+/);

const SOURCES = [".ts", ".tsx"];
const WHY = "See docs/architecture.md.";

const SHARED = ["patches", "chance", "i18n", "storage", "ui", "reference", "link"];
const PURE_TEXT = ["i18n/localized.ts", "i18n/fold.ts"];
const PURE_READING = ["storage/transfer/import-error.ts", "storage/transfer/find-json.ts"];
const INTERFACE = ["preact", "@preact/*", "lucide-preact", "idb"];
const IMPURE = words(`window self globalThis document navigator location history localStorage sessionStorage indexedDB
  DOMParser fetch crypto Date performance setTimeout setInterval`);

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

const belowRules = (game) => [`games/${game}/data`, "chance", "patches", "reference/library.ts"];

function gameParts(game) {
  const own = (folder) => `games/${game}/${folder}`;
  return [
    part(`games/${game}`, SHARED, { game }),
    purePart(own("rules"), belowRules(game), game),
    // Sample actors are written in the stored format.
    purePart(own("data"), [own("rules/format"), "reference/entry-schema.ts", "reference/build/game-data.ts"], game),
  ];
}

const MAIN_GAME = "savage-star-wars";
const main = (path) => `games/${MAIN_GAME}/${path}`;

// In each of these three lists, a folder may import only those before it.
const LAYERS = words("rules import migrations play state words dispatch parts screens");
const RULES =
  words(`format character gear tokens rolls harm force combat npc time vehicles open-rolls diary others table chase link build packs
  copies`);
const FEATURES = words(`welcome import journal roll dice yard packs characters gear force combat builder diary
  tokens npc vehicles chase reference trackers primer link table prep sheet print fleet`);

/** The paths of an ordered list of folders, each with those before it. A folder that the list leaves out is an error. */
function ordered(parent, names) {
  const folders = readdirSync(new URL(`src/${main(parent)}`, import.meta.url), { withFileTypes: true });
  const unlisted = folders.find((entry) => entry.isDirectory() && ![...names, "data"].includes(entry.name));
  if (unlisted) throw new Error(`Give ${main(parent)}${unlisted.name} its place in eslint.config.js. ${WHY}`);
  const paths = names.map((name) => main(parent + name));
  return paths.map((path, place) => [path, paths.slice(0, place)]);
}

function mainGameParts() {
  const game = MAIN_GAME;
  const layers = ordered("", LAYERS).slice(LAYERS.indexOf("state"));
  const [, belowScreens] = layers.at(-1);
  const above = (lower) => [...SHARED, main("data"), ...lower];
  return [
    ...ordered("rules/", RULES).map(([path, lower]) => purePart(path, [...belowRules(game), ...lower], game)),
    // The schema of a stored roll checks only its outline, and takes its type from the rules that write it.
    purePart(
      main("rules/format/rolls.ts"),
      [...belowRules(game), main("rules/format"), main("rules/open-rolls")],
      game,
    ),
    purePart(main("import"), [...belowRules(game), main("rules"), ...PURE_READING], game),
    purePart(main("migrations"), [...belowRules(game), main("rules"), main("import")], game),
    purePart(main("play"), [...belowRules(game), main("rules")], game),
    ...layers.map(([path, lower]) => part(path, above(lower), { game })),
    ...ordered("screens/", FEATURES).map(([path, lower]) => part(path, above([...belowScreens, ...lower]), { game })),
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
  ...mainGameParts(),
  part("app", [...SHARED, "games"]),
  part("link", ["storage"]),
  part("cli", ["link/wire.ts"]),
  {
    files: ["src/games/savage-star-wars/{state,words,parts,screens}/**"],
    rules: {
      "no-restricted-properties": [
        "error",
        ...["change", "play"].map((property) => ({
          property,
          message: "Only dispatch/ writes a record: use `dispatch`, or `saveForm` for a form.",
        })),
      ],
    },
  },
);
