import { IDBFactory } from "fake-indexeddb";
import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { applyAction, stepOn } from "../../src/storage/history";
import { applyMove, playerKind } from "./helpers";
import { label, labels, newPlayer, play, playerPage, set, useEmptyDevice, withDatabase, zoe } from "./helpers";

useEmptyDevice();

const row = () => withDatabase((database) => database.get("records", "hero/zoe"));

describe("a move", () => {
  it("is refused in view when another tab has taken what it needs, and so is the next", async () => {
    const a = await newPlayer();
    const b = await playerPage();
    play(a.hero, "All", { spend: 3 });
    await a.page.whenSaved();
    play(b.hero, "One", { spend: 1 });
    play(b.hero, "Two", { spend: 2 });
    await b.page.whenSaved();
    const refused = [
      { label: label("One"), reason: "no-token" },
      { label: label("Two"), reason: "no-token" },
    ];
    expect(b.page.refusals.value).toMatchObject(refused);
    expect(await labels(b.hero)).toEqual(["All", "Created"]);

    const { page } = await playerPage();
    expect(page.refusals.value).toMatchObject(refused);
    page.dismissRefusals();
    expect((await playerPage()).page.refusals.value).toEqual([]);
  });

  it("costs under 1 kB of journal, beside 300 items and 100 kB of notes", async () => {
    const items = Array.from({ length: 300 }, (_, n) => ({ id: `${n}`, name: `Thing ${n}`, inHand: false }));
    const notes = Array.from({ length: 12_000 }, (_, n) => `word${n}`).join(" ");
    const { page, hero } = await newPlayer({ ...zoe, items, notes });
    for (let tap = 1; tap <= 7; tap++) {
      play(hero, "In hand", { set: { items: items.map((item, n) => ({ ...item, inHand: n < tap })) } });
      play(hero, "Notes", { set: { notes: notes.replace(`word${tap}000 `, "edited ") } });
    }
    await page.whenSaved();
    const entries = await withDatabase((database) => database.getAll("journal"));
    expect(entries.map((entry) => JSON.stringify(entry).length < 1000)).toEqual(Array(15).fill(true));
    const journal = await hero.journal(99);
    expect(journal.at(-1).after).toEqual({ ...zoe, items, notes });
    expect(journal[0].before.items).toBe(journal[0].after.items);
  });
});

describe("undo and redo", () => {
  it("all work in a quick row, across a reload", async () => {
    const first = await newPlayer({ ...zoe, tokens: 40 });
    for (let count = 0; count < 40; count++) play(first.hero, "Spend", { spend: 1 });
    await first.page.whenSaved();
    for (let taps = 0; taps < 30; taps++) first.hero.undo();
    await first.page.whenSaved();
    expect(first.hero.state.value.tokens).toBe(30);

    const { page, hero } = await playerPage();
    for (let taps = 0; taps < 35; taps++) hero.redo();
    await page.whenSaved();
    expect([hero.state.value.tokens, hero.nextChange.value, page.refusals.value]).toEqual([0, undefined, []]);
    expect(await hero.journal(99)).toHaveLength(41);
  });

  it("are refused in view when another tab has changed the top of the journal", async () => {
    const a = await newPlayer();
    const id = play(a.hero, "Mine", { spend: 1 }, { subject: "tokens" });
    await a.page.whenSaved();
    const b = await playerPage();
    expect(b.hero.lastChange.value).toMatchObject({ id, label: label("Mine"), subject: "tokens" });
    play(b.hero, "Theirs", { set: { name: "Zed" } });
    await b.page.whenSaved();
    a.hero.undo();
    await a.page.whenSaved();
    expect(a.page.refusals.value).toMatchObject([{ label: label("Mine"), step: "undo", cause: "conflict" }]);
    expect(a.hero.state.value).toEqual({ name: "Zed", tokens: 2 });
  });

  it("lose the way forward to a new entry, and to nothing else", async () => {
    const { page, hero } = await newPlayer();
    for (let count = 0; count < 9; count++) play(hero, `${count}`, { set: { notes: `${count}` } });
    for (let count = 0; count < 9; count++) hero.undo();
    await page.whenSaved();
    play(hero, "Roll", { roll: { a: 4 } });
    await page.whenSaved();
    expect([hero.nextChange.value.label.en, (await row()).journal.undone]).toEqual(["0", 9]);
    play(hero, "Spend", { spend: 1 });
    await page.whenSaved();
    expect((await playerPage()).hero.nextChange.value).toBeUndefined();
    expect(await withDatabase((database) => database.count("journal"))).toBe(2);
  });
});

describe("passing fields", () => {
  it("are stored with no entry, no new date and no need of a backup", async () => {
    const { page, hero } = await newPlayer();
    const { updatedAt } = await row();
    page.changedSince.value = null;
    vi.advanceTimersByTime(60_000);
    play(hero, "Roll", { roll: { a: 4 } }, { merge: "a" });
    await page.whenSaved();
    expect(await row()).toMatchObject({ updatedAt, state: { rolls: { a: 4 } } });
    expect([await labels(hero), page.changedSince.value]).toEqual([["Created"], null]);
  });

  it("join the entry of their roll, which goes when nothing lasting is left in it", async () => {
    const { hero } = await newPlayer();
    play(hero, "Shot: 4", { roll: { a: 4 }, spend: 1 }, { merge: "a" });
    play(hero, "Shot: 6", { roll: { a: 6 } }, { merge: "a" });
    expect(await labels(hero)).toEqual(["Shot: 6", "Created"]);
    play(hero, "No shot", { roll: { a: 2 }, spend: -1 }, { merge: "a" });
    expect([await labels(hero), hero.state.value.rolls]).toEqual([["Created"], { a: 2 }]);

    play(hero, "Reroll: 5", { roll: { a: 5 } }, { merge: "a", undoable: true });
    play(hero, "Reroll: 7", { roll: { a: 7 } }, { merge: "a" });
    expect(await labels(hero)).toEqual(["Reroll: 7", "Created"]);
    hero.undo();
    expect(hero.state.value.rolls).toEqual({ a: 2 });
  });

  it("are undone member by member, whatever came since, and redone exactly", async () => {
    const { page, hero } = await newPlayer();
    play(hero, "Roll", { roll: { a: 2 } });
    play(hero, "Reroll", { roll: { a: 11 }, spend: 1 });
    play(hero, "Close it and roll again", { roll: { a: undefined, b: 5 } });
    hero.undo();
    expect(hero.state.value).toStrictEqual({ ...zoe, rolls: { a: 2, b: 5 } });
    await page.whenSaved();

    const again = (await playerPage()).hero;
    again.redo();
    expect(again.state.value).toStrictEqual({ ...zoe, tokens: 2, rolls: { b: 5 } });
  });

  it("show in the journal as their entry left them, and do not count when a state is restored", async () => {
    const { hero } = await newPlayer();
    const { restoreTo } = await import("../../src/storage/restore");
    play(hero, "Shot", { roll: { a: 4 }, spend: 1 });
    play(hero, "Close", { roll: { a: undefined } });
    hero.change(label("Rename"), set({ name: "Zed" }));
    hero.change(label("Rename back"), set({ name: zoe.name }));
    const [, , shot, created] = await hero.journal(9);
    expect([shot.before, shot.after]).toEqual([zoe, { ...zoe, tokens: 2, rolls: { a: 4 } }]);
    expect([await restoreTo(hero, shot), hero.lastChange.value.label.en]).toEqual(["already", "Rename back"]);
    expect([await restoreTo(hero, created), hero.state.value]).toEqual(["restored", zoe]);
  });
});

it("the database, a few entries at a time, gives what the pure core gives with the whole journal", async () => {
  const move = fc.record({
    spend: fc.constantFrom(0, 0, 1, -1),
    roll: fc.dictionary(fc.constantFrom("a", "b"), fc.constantFrom(1, 2, undefined)),
    merge: fc.constantFrom(undefined, undefined, "a", "b"),
    undoable: fc.constantFrom(false, false, true),
  });
  const steps = fc.record({ type: fc.constantFrom("undo", "redo"), times: fc.integer({ min: 1, max: 9 }) });
  const turn = fc.oneof(fc.array(move, { minLength: 1, maxLength: 9 }), steps, fc.constant("reload"));
  const run = async (turns) => {
    vi.stubGlobal("indexedDB", new IDBFactory());
    const start = { ...zoe, tokens: 50 };
    let { page, hero } = await newPlayer(start);
    let core = { status: "ready", state: start, entries: [] };
    const take = (type) => {
      const step = stepOn(playerKind, core, type, { id: "step", at: Date.now() });
      return step ? applyAction(playerKind, core, step) : core;
    };
    for (const turn of turns) {
      if (turn === "reload") ({ page, hero } = await playerPage());
      for (const { merge, undoable, ...move } of Array.isArray(turn) ? turn : []) {
        const id = play(hero, "Move", move, { merge, undoable });
        const action = { type: "move", id, at: Date.now(), label: label("Move"), merge, undoable };
        core = applyAction(playerKind, core, { ...action, move, apply: applyMove });
      }
      for (let count = 0; count < turn.times; count++) {
        hero[turn.type]();
        const before = core;
        core = take(turn.type);
        if (turn.type === "undo" && core !== before) expect(take("redo").state).toEqual(before.state);
      }
      await page.whenSaved();
      expect([hero.state.value, hero.nextChange.value?.id]).toEqual([core.state, core.undone?.[0]?.id]);
    }
    const ids = (await hero.journal(999)).map(({ id }) => id).reverse();
    expect([ids.slice(1), page.refusals.value]).toEqual([core.entries.map(({ id }) => id), []]);
    const stored = await withDatabase((database) => database.count("journal"));
    expect(stored).toBe(ids.length + (core.undone?.length ?? 0));
  };
  await fc.assert(fc.asyncProperty(fc.array(turn, { minLength: 8, maxLength: 16 }), run), { seed: 10, numRuns: 40 });
});
