// The samples were written by the last version whose characters were of format 1. The figures are those that it showed.
import { describe, expect, it, vi } from "vitest";
import { KINDS } from "../../src/app/backup/kinds";
import { totalOf } from "../../src/chance/lines";
import { reviewAdvances } from "../../src/games/savage-star-wars/rules/build/advances";
import { dieAt } from "../../src/games/savage-star-wars/rules/character/die-steps";
import { profileOf } from "../../src/games/savage-star-wars/rules/character/profile";
import * as stats from "../../src/games/savage-star-wars/rules/character/stats";
import { traitStep } from "../../src/games/savage-star-wars/rules/character/traits";
import { catchUp } from "../../src/games/savage-star-wars/rules/packs/catch-up";
import { asSent } from "../../src/games/savage-star-wars/rules/packs/pack";
import { DEFAULT_OPTIONS } from "../../src/games/savage-star-wars/rules/format/house-options";
import { advancesDue } from "../../src/games/savage-star-wars/rules/diary/diary";
import { pastSessionsOf } from "../../src/games/savage-star-wars/rules/diary/story";
import { withLacks } from "../../src/games/savage-star-wars/screens/characters/share-link";
import { readPack } from "../../src/games/savage-star-wars/state/pack-file";
import { nameAt } from "../../src/games/savage-star-wars/rules/table/company";
import { characterKind } from "../../src/games/savage-star-wars/state/character-kind";
import { checkState, readDocument } from "../../src/storage/transfer/documents";
import { label, labels, loadDatabase, logged, openPage, sample, useEmptyDevice, withDatabase } from "./helpers";
import { open, waysToLoad } from "./samples";

useEmptyDevice();

const DAX = "187o6b3ql2678ugc";
const device = sample("format-2-campaign/database");
const backup = sample("format-2-campaign/backup");
const written = (kind, id) => backup.records.find((one) => one.kind === kind && (!id || one.id === id)).state;

const figures = (actor) =>
  [stats.parryLines, stats.toughnessLines, stats.armourLines, stats.paceLines].map((of) =>
    totalOf(of(profileOf(actor))),
  );

function expectDax(dax) {
  expect(dax).toMatchObject(written("character", DAX));
  expect([...figures(dax), advancesDue(dax), dax.credits]).toEqual([2, 5, 2, 5, 1, 1020]);
  expect(dieAt(traitStep(profileOf(dax), "skill/shooting"))).toBe("d8");
  const costs = reviewAdvances(dax, DEFAULT_OPTIONS).map(({ gains }) => gains.map(({ cost }) => cost));
  expect([costs, dax.advances[0].gains[0].die]).toEqual([[[2], [2], [1, 1], [2]], "d10"]);
}

describe.each(waysToLoad("format-2-campaign"))("a campaign's %s", (_, load) => {
  it("gives its character whole, with its allies, diary and past sessions", async () => {
    await load();
    const { record } = await open("character", DAX);
    expectDax(record.state.value);
    const { pastSessions } = await import("../../src/storage/past-sessions");
    const story = pastSessionsOf(record.state.value, await pastSessions(record));
    expect(story.map(({ number, page, sheet }) => [number, page.summary, sheet.state.session])).toEqual([
      [2, "We left Ord Vell in a hurry.", 2],
      [1, "The contact waits at dock 12.", 1],
    ]);
  });

  it.each(backup.records)(
    "gives $kind/$id a format that older versions leave alone, and its whole journal",
    async (saved) => {
      await load();
      const { page, kind, record } = await open(saved.kind, saved.id);
      const row = await withDatabase((database) => database.get("records", `${saved.kind}/${saved.id}`));
      expect([row.format, row.format > saved.format, row.updatedAt]).toEqual([kind.format, true, saved.updatedAt]);
      expect(await labels(record)).toEqual(saved.journal.map((entry) => entry.label.en).reverse());

      const present = record.state.value;
      const undoable = saved.journal.filter(({ format }) => format > 0).length;
      for (const step of ["undo", "redo"]) {
        for (let taps = 0; taps < undoable; taps++) record[step]();
        await page.whenSaved();
        if (step === "undo") expect(record.lastChange.value).toBeUndefined();
      }
      // An own pack's version rises with every undo and redo.
      expect([{ ...record.state.value, version: present.version }, page.refusals.value]).toEqual([present, []]);
    },
  );

  it.each(["senses", "hide", "turns", "shocks"])("gives the %s tool as it was", async (kind) => {
    await load();
    expect((await open(kind, "table")).record.state.value).toMatchObject(written(kind));
  });

  it("gives both packs, and sends nothing that was gathered unasked", async () => {
    await load();
    const own = (await open("pack", "own")).record.state.value;
    const names = (pack) => [pack.entries, pack.powers, pack.gear, pack.pages].flat().map(({ name }) => name);
    expect(names(own)).toEqual([
      "Dune Walker",
      "Secret Informer",
      "Spark",
      "Blast vest",
      "Scatter gun",
      "Docking fees",
    ]);
    expect(names(asSent(own))).toEqual(["Blast vest", "Docking fees"]);
    const rim = (await open("pack", "received-rim")).record.state.value;
    expect([rim.version, rim.powers[0].points, rim.gear[0].cost]).toEqual([2, 3, 80]);

    const kira = (await open("character", "mqfracd64q8p3q4e")).record.state.value;
    const third = { ...rim, version: 3, gear: [{ ...rim.gear[0], cost: 95 }] };
    expect(catchUp(catchUp(kira, [rim]), [third]).gear.find(({ origin }) => origin === "gaffi").cost).toBe(95);
  });

  it("gives the table in mid-fight, and the library", async () => {
    await load();
    const table = (await open("gm-table", "table")).record.state.value;
    expect([table.round, table.reds, ...table.combatants.map((one) => `${nameAt(one)} ${one.card}`).sort()]).toEqual([
      1,
      1,
      "Brann Tollo AS",
      "Gate Sentry 5S",
      "Kira Vost 9S",
      "Troopers KS",
    ]);
    const brann = table.combatants.find(({ actor }) => actor?.name === "Brann Tollo").actor;
    expect([...figures(brann).slice(0, 3), brann.wounds, brann.tokens.red]).toEqual([6, 6, 2, 1, 1]);
    const sentry = table.combatants.find(({ actor }) => actor?.name === "Gate Sentry").actor;
    expect([figures(sentry).slice(1, 3), brann.powers[0].nameOnly]).toEqual([[6, 3], true]);
    expect(brann.gear.map(({ weapon }) => weapon?.skill)).toEqual(["skill/athletics", "skill/shooting", undefined]);
    expect(table.rolls).toEqual(written("gm-table").rolls);
    const { npcs, encounters } = (await open("gm-library", "library")).record.state.value;
    expect([npcs.map(({ actor }) => actor.name), encounters.map(({ name, actors }) => [name, actors.length])]).toEqual([
      ["Brann Tollo"],
      [
        ["East gate", 3],
        ["East gate, after the volley", 3],
      ],
    ]);
  });
});

it("what was left to redo in a campaign's database can be redone", async () => {
  await loadDatabase(device);
  const { record } = await open("character", DAX);
  record.redo();
  expect(record.state.value.credits).toBe(1000);
});

it("a campaign's unsaved moves, edit and undo are stored", async () => {
  await loadDatabase(device);
  Object.assign(localStorage, sample("format-2-campaign/local-storage"));
  const { page, record } = await open("character", DAX);
  const { diary, ...dax } = record.state.value;
  expect(dax).toMatchObject({
    wounds: 2,
    fatigue: 0,
    tokens: { white: 1, blue: 2 },
    notes: expect.stringContaining("9902"),
  });
  expect(diary.at(-1).notes.at(-1).text).toBe("Written while the phone was full.");
  expect([record.nextChange.value.label.en, logged(), page.refusals.value]).toEqual(["Fatigue 2", [], []]);
});

it("a campaign's character opens whole from its file, and from its links knows what it lacks", async () => {
  expectDax(checkState(characterKind, sample("format-2-campaign/character")));
  const { character, characterWithNotes } = sample("format-2-campaign/links");
  const [bare, whole] = await Promise.all([character, characterWithNotes].map(readDocument));
  const copies = [bare, whole].map((link) => withLacks(checkState(characterKind, link), link));
  expect(copies.map(({ lacks, diary }) => [lacks, diary?.length])).toEqual([
    [["diary", "notes"], undefined],
    [undefined, 3],
  ]);
  expect(copies.map(figures)).toEqual([
    [2, 5, 2, 5],
    [2, 5, 2, 5],
  ]);
});

it("a campaign's pack opens from its file and from its link", async () => {
  for (const text of [JSON.stringify(sample("format-2-campaign/pack")), sample("format-2-campaign/links").pack]) {
    const { name, version, entries, gear } = readPack(await readDocument(text));
    expect([name, version, entries.length, gear.map((item) => item.name)]).toEqual([
      "Dock Rules",
      6,
      2,
      ["Blast vest", "Scatter gun"],
    ]);
  }
});

describe("a restore over a device that has just been started", () => {
  async function restoreOver(kindName, id, state) {
    vi.setSystemTime(backup.exportedAt + 86_400_000);
    const page = await openPage();
    const record = page.createRecord(
      KINDS.find(({ kind }) => kind === kindName),
      id,
      state,
      label("Started"),
    );
    const { planRestore } = await import("../../src/storage/transfer/restore-plan");
    const { restoreBackup } = await import("../../src/storage/transfer/import-records");
    const document = await readDocument(JSON.stringify(backup));
    const { records } = await planRestore(KINDS, document);
    const deviceFirst = records.filter(({ isSuggested }) => !isSuggested).map(({ key }) => key);
    await restoreBackup(KINDS, document, label("Restored"), deviceFirst);
    await record.settled();
    return record.state.value;
  }
  const names = (members) => members.map((member) => member.name ?? member.actor.name).sort();

  it("merges own packs by entry", async () => {
    const entries = [{ id: "edge/new", name: "New here" }];
    const pack = await restoreOver("pack", "own", { id: "new-phone", own: true, version: 1, entries });
    expect([names(pack.entries), names(pack.pages)]).toEqual([
      ["Dune Walker", "New here", "Secret Informer"],
      ["Docking fees"],
    ]);
  });

  it("merges libraries", async () => {
    const npcs = [{ id: "new", actor: { name: "New here", species: "" } }];
    const library = await restoreOver("gm-library", "library", { npcs });
    expect([names(library.npcs), library.encounters.length]).toEqual([["Brann Tollo", "New here"], 2]);
  });

  it("never keeps an empty table over a fight", async () => {
    expect((await restoreOver("gm-table", "table", { players: 5 })).combatants).toHaveLength(4);
  });

  it("keeps both of a tool's first members", async () => {
    const board = written("senses");
    const observers = [{ ...board.observers[0], name: "New here" }];
    expect(names((await restoreOver("senses", "table", { ...board, observers })).observers)).toEqual([
      "Kira",
      "New here",
    ]);
  });
});
