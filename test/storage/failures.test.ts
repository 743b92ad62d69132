import { openDB } from "idb";
import * as v from "valibot";
import { describe, expect, it, vi } from "vitest";
import { dump, failWrites, heroKind, label, openPage, pageWithZoe, reopen, set, spend } from "./helpers";
import { useEmptyDevice, withDatabase, zoe } from "./helpers";

useEmptyDevice();

const editRow = (edit) =>
  withDatabase(async (database) =>
    database.put("records", edit(await database.get("records", "hero/zoe")), "hero/zoe"),
  );

describe("a failed write", () => {
  it("stores nothing, keeps the change in memory as unsaved, and tries again by itself", async () => {
    const { page, hero } = await pageWithZoe();
    const before = await dump();
    const failure = failWrites("summaries");
    hero.change(label("Spend"), spend);
    await hero.settled();
    expect([page.saveProblem.value, hero.state.value.tokens]).toEqual(["quota", 2]);
    expect(await dump()).toEqual(before);

    failure.mockRestore();
    vi.advanceTimersByTime(5000);
    await page.whenSaved();
    expect(page.saveProblem.value).toBeUndefined();
    expect((await reopen()).hero.state.value.tokens).toBe(2);
  });

  it("is recovered by the next page, and not applied twice if the first one is still there", async () => {
    const first = await pageWithZoe();
    const failure = failWrites("records", "UnknownError");
    first.hero.change(label("Spend"), spend);
    first.hero.change(label("Oops"), set({ name: "Oops" }));
    first.hero.undo();
    first.page.createRecord(heroKind, "new", { name: "New", tokens: 0 }, label("Created"));
    await first.hero.settled();
    failure.mockRestore();

    const { hero } = await reopen();
    expect([hero.state.value, hero.lastChange.value.label.en]).toEqual([{ ...zoe, tokens: 2 }, "Spend"]);
    expect((await reopen(heroKind, "new")).hero.state.value.name).toBe("New");
    first.page.retry();
    await first.page.whenSaved();
    expect(first.hero.state.value.tokens).toBe(2);
    expect(Object.keys(localStorage).filter((key) => key.includes("pending"))).toEqual([]);
  });
});

describe("without a usable database", () => {
  it("works in memory and says so", async () => {
    vi.stubGlobal("indexedDB", undefined);
    const { page, hero } = await pageWithZoe();
    hero.change(label("Spend"), spend);
    expect(await hero.journal(9)).toHaveLength(2);
    expect([page.saveProblem.value, hero.state.value.tokens]).toEqual(["unavailable", 2]);
  });

  it("leaves the database of a newer app alone", async () => {
    (await openDB("savage-datapad", 2)).close();
    const { page } = await pageWithZoe();
    expect(page.saveProblem.value).toBe("newer");
    expect(await dump()).toEqual([]);
  });
});

describe.each([
  ["damaged", (row) => ({ ...row, state: { name: 7 } })],
  ["damaged", () => "garbage"],
  ["newer", (row) => ({ ...row, format: 2 })],
])("a %s record", (status, edit) => {
  it("is never overwritten, blocks no other, and is listed as set aside", async () => {
    await pageWithZoe();
    await editRow(edit);
    const before = await dump();
    const { page, hero } = await reopen();
    hero.change(label("Spend"), spend);
    hero.undo();
    page.createRecord(heroKind, "zoe", zoe, label("Again"));
    await page.whenSaved();
    expect([hero.status.value, page.refusals.value[0].cause]).toEqual([status, status]);
    expect(await dump()).toEqual(before);

    page.createRecord(heroKind, "other", zoe, label("Created"));
    await page.whenSaved();
    const { findSetAside } = await import("../../src/storage/catalogue");
    expect(await findSetAside([heroKind])).toMatchObject([{ key: "hero/zoe", status }]);
    expect((await reopen(heroKind, "other")).hero.state.value).toEqual(zoe);
  });
});

describe("migration", () => {
  const format3 = {
    kind: "hero",
    format: 3,
    schema: v.looseObject({ name: v.string(), pool: v.looseObject({ white: v.number() }) }),
    migrations: {
      1: ({ tokens, ...hero }) => ({ ...hero, pool: tokens }),
      2: (hero) => ({ ...hero, pool: { white: hero.pool } }),
    },
  };

  it("leaves the old data whole when it is interrupted, and runs again", async () => {
    await pageWithZoe();
    const before = await dump();
    const failure = failWrites("summaries", "AbortError");
    const interrupted = await reopen(format3);
    await interrupted.hero.settled();
    expect(interrupted.page.saveProblem.value).toBe("failed");
    expect(await dump()).toEqual(before);

    failure.mockRestore();
    const { page } = await reopen(format3);
    await page.whenSaved();
    const { format, state } = await withDatabase((database) => database.get("records", "hero/zoe"));
    expect([format, state]).toEqual([3, { name: zoe.name, pool: { white: 3 } }]);
  });

  it("takes the whole journal along, so that undo and redo go on", async () => {
    const old = await pageWithZoe();
    for (let tokens = 4; tokens <= 24; tokens++) old.hero.change(label(`${tokens}`), set({ tokens }));
    for (let taps = 0; taps < 8; taps++) {
      await old.page.whenSaved();
      old.hero.undo();
    }
    await old.page.whenSaved();
    const { page, hero } = await reopen(format3);
    const whiteAfter = async (step, taps) => {
      for (let tap = 0; tap < taps; tap++) hero[step]();
      await page.whenSaved();
      return hero.state.value.pool.white;
    };
    expect([await whiteAfter("redo", 8), await whiteAfter("undo", 21)]).toEqual([24, 3]);
    expect([hero.state.value, hero.lastChange.value]).toEqual([{ name: zoe.name, pool: { white: 3 } }, undefined]);
  });
});

describe("a setting", () => {
  const volume = async () => (await openPage()).defineSetting("volume", v.number(), 5);

  it("survives a reload", async () => {
    (await volume()).value = 7;
    expect((await volume()).value).toBe(7);
  });

  it("falls back when what is stored is invalid", async () => {
    localStorage.setItem("savage-datapad:setting:volume", '"loud"');
    expect((await volume()).value).toBe(5);
  });

  it("lasts for the page when localStorage is blocked", async () => {
    vi.stubGlobal("localStorage", undefined);
    const page = await openPage();
    const setting = page.defineSetting("volume", v.number(), 5);
    setting.value = 7;
    page.reloadSettings();
    expect(setting.value).toBe(7);
  });
});
