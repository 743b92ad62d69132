import { readdirSync, readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { describe, expect, it } from "vitest";

// npm runs scripts from the project's root; INIT_CWD is where the command was typed.
const folder = process.env.EXAMPLES_DIR
  ? resolve(process.env.INIT_CWD ?? ".", process.env.EXAMPLES_DIR)
  : import.meta.dirname;
const adapters = import.meta.glob<(given: unknown) => Record<string, unknown>>("./adapters/*.ts", {
  import: "default",
});
const files = readdirSync(folder).filter((name) => name.toLowerCase().endsWith(".json"));

/** Chances are given to six places. */
const expected = (value: unknown) =>
  typeof value === "number" && !Number.isInteger(value) ? expect.closeTo(value, 5.9) : value;
const withoutMinusZero = (value: unknown) => (value === 0 ? 0 : value);

it(`finds examples in ${folder}`, () => expect(files).not.toEqual([]));

describe.each(files)("%s", (file) => {
  const cases = JSON.parse(readFileSync(join(folder, file), "utf8").replace(/^\ufeff/, ""));
  const load = adapters[`./adapters/${basename(file, ".json")}.ts`];

  it("is a known kind of example", () => expect(load, `no adapter reads ${file}`).toBeDefined());

  if (!load) return;
  it.each(cases)("$name", async (example) => {
    const actual = (await load())(example.given);
    const keys = Object.keys(example.expect);
    expect(keys).not.toEqual([]);
    expect(Object.fromEntries(keys.map((key) => [key, withoutMinusZero(actual[key])]))).toEqual(
      Object.fromEntries(keys.map((key) => [key, expected(example.expect[key])])),
    );
  });
});
