import { ESLint } from "eslint";
import { posix } from "node:path";
import { expect, it } from "vitest";
import { codeIn, rowsIn, section } from "../docs/pages";

const W = "games/savage-star-wars";

const eslint = new ESLint();
// Looking for circles reads all that a file imports, which is slow.
const quick = new ESLint({ ruleFilter: ({ ruleId }) => ruleId !== "import-x/no-cycle" });

const faultsIn = async (file: string, code: string, linter = quick) =>
  (await linter.lintText(code, { filePath: `src/${file}` })).flatMap(({ messages }) =>
    messages.map(({ ruleId }) => ruleId),
  );

// chance/sum.ts imports chance/dice.ts.
it.each(['export { rollSum } from "./sum";', 'export const later = import("./sum");'])(
  "the linter refuses the circle %s",
  async (code) => expect(await faultsIn("chance/dice.ts", code, eslint)).toEqual(["import-x/no-cycle"]),
);

it.each([
  ["patches", "chance/dice"],
  ["chance", `${W}/rules/format/character`],
  ["chance", "i18n/language"],
  ["storage", `${W}/rules/format/character`],
  ["storage", "ui/panels"],
  ["storage/transfer", "storage/ui/problem-text"],
  ["storage/ui", `${W}/state/character-kind`],
  ["i18n", "ui/panels"],
  ["ui", "app/routes"],
  ["ui", `${W}/rules/format/character`],
  ["ui", "reference/books"],
  ["ui", "storage/ui/problem-text"],
  ["reference/screens", "app/routes"],
  ["reference/build", "games/game-data"],
  [`${W}/data`, `${W}/rules/character/catalog`],
  [`${W}/rules`, `${W}/play/move`],
  [`${W}/rules`, "i18n/language"],
  [`${W}/rules`, "storage/settings"],
  [`${W}/play`, `${W}/dispatch/dispatch`],
  [`${W}/play`, `${W}/import/read`],
  [`${W}/import`, `${W}/play/move`],
  [`${W}/import`, "storage/transfer/import-records"],
  [`${W}/rules/character`, `${W}/rules/gear/items`],
  [`${W}/state`, `${W}/words/names`],
  [`${W}/words`, `${W}/dispatch/dispatch`],
  [`${W}/dispatch`, `${W}/parts/run-button`],
  [`${W}/parts`, `${W}/screens/roll/roll-panel`],
  [`${W}/screens/combat`, `${W}/screens/sheet/traits`],
  [`${W}/screens/roll`, `${W}/screens/roll-views`],
  [`${W}/screens`, "app/routes"],
  [`${W}/screens`, "games/d20/rules/attempt"],
  ["games/d20/screens", `${W}/rules/format/character`],
  ["games/d20/rules", "games/d20/screens/record"],
  ["app", "cli/options"],
  ["cli", "app/routes"],
])("the linter refuses that %s import %s, at once or on demand", async (folder, target) => {
  const path = `./${posix.relative(folder, target)}`;
  expect(
    await faultsIn(`${folder}/new.ts`, `export * from "${path}";\nexport const later = import("${path}");`),
  ).toEqual(["import-x/no-restricted-paths", "import-x/no-restricted-paths"]);
});

const PURE = [
  "chance",
  "patches",
  ...["data", "rules", "play", "import", "migrations"].map((folder) => `${W}/${folder}`),
];

it.each([...PURE.map((folder) => `${folder}/new.ts`), "storage/transfer/find-json.ts", "i18n/fold.ts"])(
  "the linter keeps %s pure",
  async (file) => {
    const code = 'export * from "preact/hooks";\nexport const impure = [document.title, Date.now(), Math.random()];';
    expect(await faultsIn(file, code)).toEqual([
      "no-restricted-imports",
      "no-restricted-globals",
      "no-restricted-globals",
      "no-restricted-properties",
    ]);
  },
);

it.each(["storage", "ui", "reference", "games/d20/screens"])(
  "the linter keeps a game's data from %s",
  async (folder) => {
    const code = 'export * from "virtual:savage-star-wars/catalog";';
    expect(await faultsIn(`${folder}/new.ts`, code)).toEqual(["no-restricted-imports"]);
  },
);

it("the linter refuses a screen that writes a character itself", async () => {
  const code = "declare const record: { change(): void };\nrecord.change();";
  expect(await faultsIn(`${W}/screens/warm-up.ts`, code)).toEqual(["no-restricted-properties"]);
});

const ORDERS = rowsIn(section("docs/architecture.md", "The order of folders")).map((row) => row.map(codeIn));

it.each(ORDERS)(
  "a folder of %s may import those that the architecture page puts before it, and no other",
  async ([parent], names) => {
    for (const [place, name] of names.entries()) {
      const { rules } = await eslint.calculateConfigForFile(`src/${W}/${parent}${name}/new.ts`);
      const [{ except }] = rules["import-x/no-restricted-paths"][1].zones;
      const siblings = except.filter((path) => path.startsWith(`${W}/${parent}`)).map((path) => posix.basename(path));
      expect(siblings).toEqual([name, ...names.slice(0, place)]);
    }
  },
);
