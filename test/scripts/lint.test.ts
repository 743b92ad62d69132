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
  [`${W}/screens`, "app/routes"],
  [`${W}/screens`, "games/d20/rules/attempt"],
  ["games/d20/screens", `${W}/rules/format/character`],
  ["games/d20/rules", "games/d20/state/character-kind"],
  ["app", "cli/options"],
  ["cli", "app/routes"],
])("the linter refuses that %s import %s, at once or on demand", async (folder, target) => {
  const path = `./${posix.relative(folder, target)}`;
  expect(
    await faultsIn(`${folder}/new.ts`, `export * from "${path}";\nexport const later = import("${path}");`),
  ).toEqual(["import-x/no-restricted-paths", "import-x/no-restricted-paths"]);
});

const PURE = ["chance", "patches", ...["data", "rules", "play", "import"].map((folder) => `${W}/${folder}`)];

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
  expect(await faultsIn(`${W}/screens/words.ts`, code)).toEqual(["no-restricted-properties"]);
});

const DOCUMENTED = rowsIn(section("docs/architecture.md", "Imports")).flatMap(([parts, allowed]) =>
  codeIn(parts).map((part) => [parts.startsWith("A game") ? `${W}/${part}` : part, codeIn(allowed)] as const),
);

it.each(DOCUMENTED)("%s may import what the architecture page says, and no more", async (part, documented) => {
  const { rules } = await eslint.calculateConfigForFile(`src/${part}/new.ts`);
  const [{ except }] = rules["import-x/no-restricted-paths"][1].zones;
  const allowed = except.filter((path) => ![part, W, "i18n/localized.ts", "i18n/fold.ts"].includes(path));
  expect(allowed.map((path) => path.replace(`${W}/`, "")).sort()).toEqual(documented.toSorted());
});
