import { cpSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { gameData } from "../../src/games/game-data";
import { effectSchema } from "../../src/games/savage-star-wars/data/schema/effect";
import { savageEntry } from "../../src/games/savage-star-wars/data/schema/entry";
import { requirementSchema } from "../../src/games/savage-star-wars/data/schema/requirement";
import { compile } from "../../src/reference/build/compile";
import { summary } from "../../src/reference/markup";
import { DATA, folderWith, proseIn } from "../reference/build/project";
import { blocksIn, codeIn, read, rowsIn, section } from "./pages";

const PAGE = "docs/rule-data.md";

const exampleIn = (heading: string) => blocksIn(section(PAGE, heading))[0];
const entryIn = (file: string, name: string) => parse(read(`${DATA}/${file}`)).find((one) => one.name.en === name);

it("the Edge that the page adds is valid beside the real data", () => {
  const root = folderWith({ [`${DATA}/edges/house.yaml`]: exampleIn("Add an Edge") });
  cpSync(DATA, join(root, DATA), { recursive: true });
  const { problems, modules } = compile(root, gameData);
  expect(problems).toEqual([]);
  expect(summary(proseIn(modules, "edge/dune-walker", "en").text)).toBe("+2 to Survival and Stealth among dunes.");
});

it("the number to change and the power's forms are where the page says", () => {
  const { effects } = entryIn("edges/force-power.yaml", "Wellspring");
  expect(parse(exampleIn("Change a number")).effects).toEqual([{ ...effects[0], add: 3 }]);
  expect(parse(exampleIn("Powers")).forms).toMatchObject([
    { ...entryIn("powers.yaml", "Protection").forms[0], options: expect.anything() },
  ]);
});

function fieldsOf(schema): string[] {
  const inner = [schema.wrapped, schema.item, schema.value, ...(schema.options ?? [])];
  const entries = Object.entries(schema.entries ?? {});
  return [
    ...entries.map(([name]) => name),
    ...[...inner, ...entries.map(([, field]) => field)].filter((one) => one?.kind === "schema").flatMap(fieldsOf),
  ];
}

it("the page names every field of an entry, however deep", () => {
  const text = read(PAGE);
  const named = new Set([...codeIn(text), ...blocksIn(text)].join(" ").match(/\w+/g));
  expect([...new Set(fieldsOf(savageEntry))].filter((field) => !named.has(field))).toEqual([]);
});

it("the page lists every effect with its own fields", () => {
  const rows = rowsIn(section(PAGE, "Effects")).map(([type, , fields]) => [codeIn(type)[0], codeIn(fields).sort()]);
  const effects = effectSchema.options.map(({ entries: { type, on, when, unless, ...own } }) => [
    type.literal,
    Object.keys(own).sort(),
  ]);
  expect(Object.fromEntries(rows)).toEqual(Object.fromEntries(effects));
});

it.each(rowsIn(section(PAGE, "Prerequisites")).map(([written]) => codeIn(written)[0]))(
  "%s is a prerequisite",
  (written) => expect(v.is(requirementSchema, parse(written))).toBe(true),
);
