import { readdirSync } from "node:fs";
import * as v from "valibot";
import { describe, expect, it, vi } from "vitest";
import { KINDS } from "../../src/app/backup/kinds";
import { MOST_IN_A_LIST, sentPackSchema } from "../../src/games/savage-star-wars/rules/packs/pack";
import { LINK_CAPACITY } from "../../src/games/savage-star-wars/screens/characters/share-link";
import { diff } from "../../src/patches/patch";
import { JOURNAL_LIMITS } from "../../src/storage/rows";
import { readDocument } from "../../src/storage/transfer/documents";
import { FRAME_LENGTH, MOST_FRAMES } from "../../src/storage/transfer/frames";
import { IMPORT_LIMITS } from "../../src/storage/transfer/import-error";
import { QR_CAPACITY } from "../../src/storage/ui/qr-code";
import { failWrites, heroKind, label, newPlayer, openPage, pageWithZoe, play, reopen } from "../storage/helpers";
import { set, useEmptyDevice, withDatabase, zoe } from "../storage/helpers";
import { blocksIn, codeIn, figure, read, rowsIn, section } from "./pages";

const PAGE = "docs/storage.md";

it.each([
  ["newest # entries", JOURNAL_LIMITS.entries],
  ["within # characters of JSON", JOURNAL_LIMITS.size],
  ["To fit # characters", LINK_CAPACITY],
  ["or # for a QR code", QR_CAPACITY],
  ["link is over # characters", 2 * FRAME_LENGTH],
  ["of up to # characters", FRAME_LENGTH],
  ["Past # codes", MOST_FRAMES],
  ["up to # members", MOST_IN_A_LIST],
  ["more than # MB", IMPORT_LIMITS.bytes / 1e6],
  ["deeper than #", IMPORT_LIMITS.depth],
])("“%s” is the code's figure", (phrase, value) => expect(figure(PAGE, phrase)).toBe(value));

it("the page lists every kind of record with its format, and every frozen folder", () => {
  const rows = rowsIn(section(PAGE, "Records")).filter((row) => row.length === 3);
  const listed = rows.flatMap(([kinds, format]) => codeIn(kinds).map((kind) => [kind, Number(format)]));
  expect(Object.fromEntries(listed)).toEqual(Object.fromEntries(KINDS.map(({ kind, format }) => [kind, format])));
  const folders = rowsIn(section(PAGE, "Changing a format")).map(([folder]) => codeIn(folder)[0].slice(0, -1));
  expect(folders.sort()).toEqual(readdirSync("test/fixtures").filter((name) => !name.includes(".")));
});

it("the page's files and its pack are read as they stand", async () => {
  const documents = await Promise.all(blocksIn(section(PAGE, "Files")).map(readDocument));
  expect(documents.map(({ type }) => type)).toEqual(["record", "backup"]);
  const pack = { ...JSON.parse(blocksIn(section(PAGE, "Packs"))[0]), id: "a".repeat(figure(PAGE, "Up to # letters")) };
  expect([pack, { ...pack, id: `${pack.id}a` }].map((one) => v.is(sentPackSchema, one))).toEqual([true, false]);
});

it("a patch holds a short text whole, and of a long one what changed and its surroundings", () => {
  const [long, around] = [figure(PAGE, "A text over # characters"), figure(PAGE, "with # characters on each side")];
  const longestRun = (length: number) => {
    const text = (word: string) => ("-".repeat(100) + word).padEnd(length, "-");
    return JSON.stringify(diff(text("a"), text("b"))).match(/-+/)[0].length;
  };
  expect([longestRun(long), longestRun(long + 1)]).toEqual([100, around]);
});

describe("on a device", () => {
  useEmptyDevice();

  it("the database has the page's tables, keys and fields, and localStorage its keys", async () => {
    const { page, hero } = await newPlayer({ ...zoe, session: 1 });
    play(hero, "Roll", { spend: 1, roll: { a: 1 }, set: { session: 2 } }, { merge: "a", subject: "a" });
    expect(Object.keys(localStorage)).toContainEqual(
      expect.stringMatching(/^savage-datapad:pending:\d+:[^:]+:hero\/zoe$/),
    );
    await page.whenSaved();
    const rows = rowsIn(section(PAGE, "Database")).map((row) => row.map(codeIn));
    await withDatabase(async (database) => {
      expect(read(PAGE)).toContain(`\`${database.name}\`, version ${database.version}`);
      expect([...new Set(rows.map(([[table]]) => table))].sort()).toEqual([...database.objectStoreNames]);
      for (const [[table], [key], fields] of rows) {
        const [value] = [await database.get(table, key.replace("kind/id", "hero/zoe").replace("index", "2"))].flat();
        expect(Object.keys(value).sort(), `${table} ${key}`).toEqual(fields.sort());
      }
    });
  });

  it("opening a record reads at most ten entries of its journal", async () => {
    const { page, hero } = await pageWithZoe();
    for (let tokens = 10; tokens < 40; tokens++) hero.change(label("Set"), set({ tokens }));
    for (let step = 0; step < 15; step++) await page.whenSaved().then(() => hero.undo());
    await page.whenSaved();
    const get = vi.spyOn(IDBObjectStore.prototype, "get");
    expect((await reopen()).hero.state.value.tokens).toBe(24);
    expect(get.mock.contexts.filter(({ name }) => name === "journal")).toHaveLength(10);
  });

  it("a failed write is tried again at once on a new connection, then ever later", async () => {
    const { page, hero } = await pageWithZoe();
    const [first, longest] = [figure(PAGE, "after # ms"), figure(PAGE, "at most # seconds") * 1000];
    const open = vi.spyOn(indexedDB, "open");
    failWrites("records");
    hero.change(label("Set"), set({ tokens: 9 }));
    await vi.waitFor(() => expect(page.storageState.value).toBe("unsaved"), { interval: 1 });
    expect(open).toHaveBeenCalled();
    expect([0, 1, 2, 20].map(page.retryDelay)).toEqual([first, 2 * first, 4 * first, longest]);
  });

  it("persistent storage is asked for when a record is created or imported, and not before", async () => {
    const persist = vi.fn(async () => true);
    vi.stubGlobal("navigator", { storage: { persist } });
    await reopen();
    expect(persist).toHaveBeenCalledTimes(0);
    await pageWithZoe();
    expect(persist).toHaveBeenCalledTimes(1);
    const { importRecord } = await import("../../src/storage/transfer/import-records");
    await importRecord(heroKind, { id: "other", state: zoe }, label("Imported"));
    expect(persist).toHaveBeenCalledTimes(2);
  });

  it("the reminder comes, and comes back after Later, on the page's days", async () => {
    const DAY = 86_400_000;
    await pageWithZoe();
    await openPage();
    const { isReminderDue, snoozeReminder } = await import("../../src/app/backup/reminder");
    const comesIn = (days: number) =>
      [days * DAY - 1, 2].map((wait) => (vi.setSystemTime(Date.now() + wait), isReminderDue()));
    expect(comesIn(figure(PAGE, "no backup for # days"))).toEqual([false, true]);
    snoozeReminder();
    expect(comesIn(figure(PAGE, "silences it for # days"))).toEqual([false, true]);
  });
});
