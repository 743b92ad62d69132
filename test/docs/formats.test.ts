import { readdirSync } from "node:fs";
import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { KINDS } from "../../src/app/backup/kinds";
import { sentPackSchema } from "../../src/games/savage-star-wars/rules/packs/pack";
import { readDocument } from "../../src/storage/transfer/documents";
import { newPlayer, play, useEmptyDevice, withDatabase, zoe } from "../storage/helpers";
import { blocksIn, codeIn, read, rowsIn, section } from "./pages";

const PAGE = "docs/formats.md";

it("the page lists every kind of record with its format, and every frozen folder", () => {
  const rows = rowsIn(section(PAGE, "Kinds of record")).filter((row) => row.length === 3);
  const listed = rows.flatMap(([kinds, format]) => codeIn(kinds).map((kind) => [kind, Number(format)]));
  expect(Object.fromEntries(listed)).toEqual(Object.fromEntries(KINDS.map(({ kind, format }) => [kind, format])));
  const folders = rowsIn(section(PAGE, "Changing a format")).flatMap(([cell]) => /^`(.+)\/`$/.exec(cell)?.[1] ?? []);
  expect(folders.sort()).toEqual(readdirSync("test/fixtures").filter((name) => !name.includes(".")));
});

it("the page's files and its pack are read as they stand", async () => {
  const documents = await Promise.all(blocksIn(section(PAGE, "Files")).map(readDocument));
  expect(documents.map(({ type }) => type)).toEqual(["record", "backup"]);
  const pack = { ...JSON.parse(blocksIn(section(PAGE, "Packs"))[0]), id: "a".repeat(100) };
  expect([pack, { ...pack, id: `${pack.id}a` }].map((one) => v.is(sentPackSchema, one))).toEqual([true, false]);
});

describe("on a device", () => {
  useEmptyDevice();

  it("the database has the page's tables, keys and fields, and localStorage its keys", async () => {
    const { page, hero } = await newPlayer({ ...zoe, session: 1 });
    play(hero, "Roll", { spend: 1, roll: { a: 1 }, set: { session: 2 } }, { merge: "a", subject: "a" });
    play(hero, "Upkeep", { spend: 1 }, { quiet: true });
    expect(Object.keys(localStorage)).toContainEqual(
      expect.stringMatching(/^savage-datapad:pending:\d+:[^:]+:hero\/zoe$/),
    );
    await page.whenSaved();
    const rows = rowsIn(section(PAGE, "Database"))
      .filter((row) => row.length === 3)
      .map((row) => row.map(codeIn));
    await withDatabase(async (database) => {
      expect(read(PAGE)).toContain(`\`${database.name}\`, version ${database.version}`);
      expect([...new Set(rows.map(([[table]]) => table))].sort()).toEqual([...database.objectStoreNames]);
      for (const [[table], [key], fields] of rows) {
        const [value] = [await database.get(table, key.replace("kind/id", "hero/zoe").replace("index", "2"))].flat();
        expect(Object.keys(value).sort(), `${table} ${key}`).toEqual(fields.sort());
      }
    });
  });
});
