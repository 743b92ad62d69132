// The samples were written by the app and are frozen. Each log was left while every write to its database failed.
import { describe, expect, it } from "vitest";
import { characterKind } from "../../src/games/savage-star-wars/state/character-kind";
import { label, labels, loadDatabase, logged, openPage, reopen, sample, set, useEmptyDevice } from "./helpers";

useEmptyDevice();

const { tables } = sample("format-1/database");
const KIRA = "shr97ji34j2su0la";
const written = tables.records[`character/${KIRA}`].state;
// Her advances gain what each bought and cost.
const kira = {
  ...written,
  advances: written.advances.map((advance) => ({
    ...advance,
    gains: advance.gains.map((gain) => expect.objectContaining(gain)),
  })),
};

async function openKira({ name, tables } = sample("format-1/database")) {
  await loadDatabase({ name, tables });
  const opened = await reopen(characterKind, KIRA);
  await opened.page.whenSaved();
  await opened.hero.settled();
  return opened;
}

const leaveLog = () => Object.assign(localStorage, sample("format-1-unsaved/local-storage"));

describe("a journal of whole fields", () => {
  it("is undone to its start and redone to its end, through the states that it lists", async () => {
    const { page, hero } = await openKira();
    const journal = await hero.journal(99);
    expect(journal).toHaveLength(18);
    for (const [place, entry] of journal.slice(0, -1).entries()) {
      expect(hero.state.value).toEqual(entry.after);
      hero.undo();
      await page.whenSaved();
      expect(hero.state.value).toMatchObject(tables.journal[`character/${KIRA}/${18 - place}`].before);
    }
    for (let taps = 0; taps < 17; taps++) hero.redo();
    await page.whenSaved();
    expect([hero.state.value, page.refusals.value]).toEqual([kira, []]);
  });

  it("gives back an earlier state from under new entries", async () => {
    const { hero } = await openKira();
    const created = (await hero.journal(99)).at(-1).after;
    hero.change(label("Rich"), set({ credits: 9000 }));
    const { restoreTo } = await import("../../src/storage/restore");
    expect(await restoreTo(hero, (await hero.journal(99)).at(-1))).toBe("restored");
    expect([hero.state.value, created.wounds, created.portrait]).toEqual([created, 0, undefined]);
  });
});

describe("a log of whole fields", () => {
  it("is stored with its undo, and with a character that the database never got", async () => {
    leaveLog();
    const { page, hero } = await openKira();
    expect(hero.state.value).toEqual({ ...kira, tokens: { ...kira.tokens, white: 0 }, notes: "Older notes" });
    expect((await labels(hero)).slice(0, 2)).toEqual(["Notes", "White token spent"]);
    const { listRecords } = await import("../../src/storage/catalogue");
    expect((await listRecords(characterKind)).map(({ summary }) => summary.name)).toContain("Kira’s twin");
    expect([logged(), page.refusals.value]).toEqual([[], []]);
  });

  it("overwrites nothing that was saved since", async () => {
    const first = await openKira();
    first.hero.change(label("Newer"), set({ notes: "Newer notes", tokens: { ...kira.tokens, blue: 0 } }));
    await first.page.whenSaved();
    leaveLog();
    const { page, hero } = await openKira();
    expect(hero.state.value).toEqual({ ...kira, tokens: { ...kira.tokens, white: 0, blue: 0 }, notes: "Newer notes" });
    expect(page.refusals.value).toMatchObject([{ label: { en: "Notes" }, cause: "conflict" }]);
  });
});

describe("format 2", () => {
  const backup = sample("format-2/backup");
  const played = backup.records.find(({ id }) => id === KIRA);

  async function expectWhole({ page, hero }) {
    expect(hero.state.value).toMatchObject({ ...played.state, wounds: 2, session: 3 });
    const { pastSessions } = await import("../../src/storage/past-sessions");
    expect((await pastSessions(hero)).map(({ state }) => [state.session, state.notes, state.portrait])).toEqual([
      [2, played.state.notes, kira.portrait],
      [1, kira.notes, kira.portrait],
    ]);
    for (let taps = 18; taps < played.journal.length; taps++) hero.undo();
    await page.whenSaved();
    const { rolls, ...lasting } = hero.state.value;
    expect([lasting, page.refusals.value]).toEqual([kira, []]);
  }

  it("opens whole from a database and its log", async () => {
    const device = sample("format-2/database");
    Object.assign(localStorage, device.localStorage);
    await expectWhole(await openKira(device));
  });

  it("opens whole from a backup", async () => {
    await openPage();
    const { readDocument } = await import("../../src/storage/transfer/documents");
    const { restoreBackup } = await import("../../src/storage/transfer/import-records");
    await restoreBackup([characterKind], await readDocument(JSON.stringify(backup)), label("Restored"));
    await expectWhole(await reopen(characterKind, KIRA));
  });
});
