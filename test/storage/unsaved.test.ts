import fc from "fast-check";
import { IDBFactory } from "fake-indexeddb";
import { describe, expect, it, vi } from "vitest";
import { failWrites, killPages, label, labels, logged, newPlayer, openPage, play } from "./helpers";
import { playerKind, playerPage, set, useEmptyDevice, withDatabase, zoe } from "./helpers";

useEmptyDevice();

const storedState = async () => (await withDatabase((database) => database.get("records", "hero/zoe"))).state;

async function restart() {
  killPages();
  const opened = await playerPage();
  await opened.hero.settled();
  return opened;
}

describe("on a full device", () => {
  it("play stays on screen and under its warning across reloads, then is stored in order", async () => {
    const first = await newPlayer();
    const full = failWrites("records");
    play(first.hero, "Spend", { spend: 1 });
    first.hero.change(label("Old notes"), set({ notes: "old" }));
    await first.hero.settled();

    const second = await restart();
    expect([second.page.storageState.value, second.hero.state.value]).toEqual([
      "unsaved",
      { ...zoe, tokens: 2, notes: "old" },
    ]);
    second.hero.change(label("New notes"), set({ notes: "new" }));
    play(second.hero, "Oops", { spend: 2 });
    second.hero.undo();
    expect(await labels(second.hero)).toEqual(["New notes", "Old notes", "Spend", "Created"]);

    full.mockRestore();
    const { page, hero } = await restart();
    expect([await storedState(), page.storageState.value]).toEqual([{ ...zoe, tokens: 2, notes: "new" }, "saved"]);
    expect(await labels(hero)).toEqual(["New notes", "Old notes", "Spend", "Created"]);
    expect([hero.nextChange.value.label.en, logged(), page.refusals.value]).toEqual(["Oops", [], []]);
  });

  it("records that are not open stay in lists, and cannot be binned with play unsaved", async () => {
    const first = await newPlayer();
    failWrites("records");
    play(first.hero, "Rename", { set: { name: "Zed" } });
    first.page.createRecord(playerKind, "new", { name: "New", tokens: 0 }, label("Created"));
    await first.hero.settled();
    killPages();

    const page = await openPage();
    const { listRecords } = await import("../../src/storage/catalogue");
    expect((await listRecords(playerKind)).map(({ summary }) => summary.name).sort()).toEqual(["New", "Zed"]);
    expect(page.storageState.value).toBe("unsaved");
    const { moveToBin } = await import("../../src/storage/bin");
    await expect(moveToBin(playerKind, "new")).rejects.toMatchObject({ name: "QuotaExceededError" });
  });

  it("lists are told of each unsaved change, and not of each attempt to store it", async () => {
    const { page, hero } = await newPlayer();
    failWrites("records");
    const start = page.storeRevision.value;
    for (const name of ["Zed", "Zoltan"]) {
      play(hero, "Rename", { set: { name } });
      await hero.settled();
      page.retry();
      await hero.settled();
    }
    expect(page.storeRevision.value - start).toBe(2);
  });

  it("a token spent unsaved in one tab and another spent in a second are both spent", async () => {
    const a = await newPlayer();
    const b = await playerPage();
    const full = failWrites("records");
    play(a.hero, "White", { spend: 1 });
    await a.hero.settled();
    full.mockRestore();
    play(b.hero, "Red", { spend: 1 });
    await b.page.whenSaved();
    a.page.retry();
    await a.page.whenSaved();
    expect([a.hero.state.value.tokens, await labels(a.hero)]).toEqual([1, ["Red", "White", "Created"]]);
  });

  it("a move that localStorage refuses too is not passed over by another tab", async () => {
    const a = await newPlayer();
    const full = failWrites("records");
    const local = Object.getPrototypeOf(localStorage);
    const { setItem } = local;
    vi.spyOn(local, "setItem").mockImplementation((key, text) => {
      if (text.length > 2000) throw new DOMException("Full", "QuotaExceededError");
      setItem(key, text);
    });
    play(a.hero, "Large", { set: { notes: "x".repeat(5000) } });
    play(a.hero, "Small", { spend: 1 });
    await a.hero.settled();
    full.mockRestore();
    await (await playerPage()).hero.settled();
    a.page.retry();
    await a.page.whenSaved();
    expect(await labels(a.hero)).toEqual(["Small", "Large", "Created"]);
  });
});

describe("a database that cannot be read", () => {
  it("is not taken for empty while it fails to open, and is tried again", async () => {
    await newPlayer();
    const broken = vi.spyOn(indexedDB, "open").mockImplementation(() => {
      throw new DOMException("Lost", "UnknownError");
    });
    const page = await openPage();
    expect(page.storageState.value).toBe("loading");
    const hero = page.openRecord(playerKind, "zoe");
    await vi.advanceTimersByTimeAsync(1500);
    expect([page.storageState.value, hero.status.value]).toEqual(["unreadable", "loading"]);
    const { listRecords } = await import("../../src/storage/catalogue");
    await expect(listRecords(playerKind)).rejects.toThrow("Lost");

    broken.mockRestore();
    await vi.advanceTimersByTimeAsync(5000);
    await page.whenSaved();
    expect([page.storageState.value, hero.state.value]).toEqual(["saved", zoe]);
  });

  it.each([
    ["open", () => vi.spyOn(indexedDB, "open").mockImplementation(() => new IDBOpenDBRequest())],
    ["a read", () => vi.spyOn(IDBObjectStore.prototype, "get").mockImplementation(() => new IDBRequest())],
  ])("is reported within ten seconds when %s never answers", async (_, silence) => {
    await newPlayer();
    const silent = silence();
    const page = await openPage();
    page.openRecord(playerKind, "zoe");
    while (silent.mock.calls.length === 0) await new Promise(setImmediate);
    await vi.advanceTimersByTimeAsync(9000);
    expect(page.storageState.value).toBe("unreadable");
  });
});

it("with two tabs, failing writes and restarts, every move shown is applied once and in order, or refused in view", async () => {
  const tab = fc.constantFrom(0, 1);
  const step = fc.oneof(
    { weight: 6, arbitrary: fc.record({ tab, spend: fc.constantFrom(0, 1, 2, -1), waits: fc.boolean() }) },
    { weight: 2, arbitrary: fc.record({ fails: fc.constantFrom("records", "summaries", "journal", "") }) },
    { weight: 2, arbitrary: fc.record({ tab, restarts: fc.constantFrom("cleanly", "before its log is cleared") }) },
    fc.record({ tab, retries: fc.constant(true) }),
  );
  const totals = { applied: 0, refused: 0 };
  const run = async (steps) => {
    vi.stubGlobal("indexedDB", new IDBFactory());
    for (const key of Object.keys(localStorage)) localStorage.removeItem(key);
    const tabs = [await newPlayer(), await playerPage()];
    const [shown, refused] = [new Map(), new Set()];
    const look = () => tabs.forEach(({ page }) => page.refusals.value.forEach(({ id }) => id && refused.add(id)));
    let failure;
    for (const { tab, ...step } of steps) {
      if ("fails" in step) {
        failure?.mockRestore();
        failure = step.fails ? failWrites(step.fails) : undefined;
      } else if (step.retries) {
        tabs[tab].page.retry();
      } else if (step.restarts) {
        const log = logged().map((key) => [key, localStorage.getItem(key)]);
        await tabs[tab].hero.settled();
        if (step.restarts !== "cleanly") for (const [key, text] of log) localStorage.setItem(key, text);
        tabs[tab] = await playerPage();
      } else {
        const { hero } = tabs[tab];
        const id = play(hero, "Mark", { mark: true, spend: step.spend });
        if (hero.state.value.marks?.includes(id)) shown.set(id, step.spend);
        if (step.waits) await hero.settled();
      }
    }
    await Promise.all(tabs.map(({ hero }) => hero.settled()));
    failure?.mockRestore();
    // The first tab is killed as it is; the second lives on.
    tabs[0] = await restart();
    tabs[1].page.retry();
    await Promise.all(tabs.map(({ page }) => page.whenSaved()));
    look();

    const { marks = [], tokens } = await storedState();
    expect(marks).toEqual([...shown.keys()].filter((id) => !refused.has(id)));
    expect(tokens).toBe(marks.reduce((left, id) => left - shown.get(id), zoe.tokens));
    expect([await labels(tabs[0].hero), logged()]).toEqual([[...marks.map(() => "Mark"), "Created"], []]);
    totals.applied += marks.length;
    totals.refused += refused.size;
  };
  await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 25 }), run), { seed: 11, numRuns: 40 });
  expect(Math.min(totals.applied, totals.refused)).toBeGreaterThan(0);
});
