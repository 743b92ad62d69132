import { IDBFactory } from "fake-indexeddb";
import fc from "fast-check";
import { readFileSync } from "node:fs";
import { describe, expect, it, vi } from "vitest";
import { actorPipeline } from "../../../src/games/savage-star-wars/play/moves";
import { goBack, keepWritings } from "../../../src/games/savage-star-wars/rules/copies/merge";
import { characterFrom, PARTS } from "../../../src/games/savage-star-wars/rules/format/character";
import { catchUp } from "../../../src/games/savage-star-wars/rules/packs/catch-up";
import { entryCopy, itemCopy } from "../../../src/games/savage-star-wars/rules/packs/copies";
import { emptyPack } from "../../../src/games/savage-star-wars/rules/packs/pack";
import { advancesDue } from "../../../src/games/savage-star-wars/rules/diary/diary";
import { characterDifferences } from "../../../src/games/savage-star-wars/screens/characters/differences";
import { shareLink, withLacks } from "../../../src/games/savage-star-wars/screens/characters/share-link";
import { characterKind } from "../../../src/games/savage-star-wars/state/character-kind";
import { lastingPart } from "../../../src/storage/entry";
import { checkState, readDocument, writeRecordDocument } from "../../../src/storage/transfer/documents";
import { label, labels, openPage, set, useEmptyDevice } from "../../storage/helpers";

useEmptyDevice();

const backupText = readFileSync(new URL("../../fixtures/format-2-campaign/backup.json", import.meta.url), "utf8");
const DAX = "187o6b3ql2678ugc";
const savedDax = JSON.parse(backupText).records.find(({ id }) => id === DAX);
const dax = checkState(characterKind, savedDax);
const lasting = (character) => lastingPart(character, characterKind.inProgress);

/** A phone of its own: its modules keep their connection to its database. */
async function newDevice() {
  vi.stubGlobal("indexedDB", new IDBFactory());
  const page = await openPage();
  const { writeBackup } = await import("../../../src/storage/transfer/export-backup");
  const { importRecord, restoreBackup } = await import("../../../src/storage/transfer/import-records");
  const { planRestore } = await import("../../../src/storage/transfer/restore-plan");
  const record = page.openRecord(characterKind, DAX);
  await record.loaded;
  const settled = async () => (await page.whenSaved(), record.settled());
  const shared = () => ({ id: DAX, character: record.state.value, updatedAt: record.updatedAt });
  return {
    record,
    link: async (parts, capacity = 4000) => (await shareLink("", { ...shared(), parts }, capacity)).url,
    file: async () => writeRecordDocument(characterKind, DAX, record.state.value, { updatedAt: record.updatedAt }),
    backup: async () => (await writeBackup([characterKind])).parts[0],
    async change(apply) {
      vi.advanceTimersByTime(60_000);
      record.change(label(`Change at ${Date.now()}`), apply);
      await settled();
      expect(page.refusals.value).toEqual([]);
    },
    async replace(text) {
      const document = await readDocument(text);
      const state = withLacks(checkState(characterKind, document), document);
      await importRecord(characterKind, { id: DAX, state, updatedAt: document.updatedAt }, label("Imported"));
      await settled();
    },
    /** With the choices that the preview opens on. */
    async restore(text) {
      const document = await readDocument(text);
      const backup = { ...document, settings: {}, records: document.records.filter(({ id }) => id === DAX) };
      const [planned] = (await planRestore([characterKind], backup)).records;
      await restoreBackup([characterKind], backup, label("Restored"), planned.isSuggested ? [] : [planned.key]);
      await settled();
      return planned;
    },
  };
}

const PORTRAIT = `data:image/png;base64,${btoa(Array.from({ length: 3000 }, (_, n) => (n ** 3).toString(36)).join(""))}`;

async function oldAndNewPhone() {
  vi.setSystemTime(savedDax.updatedAt + 86_400_000);
  const old = await newDevice();
  await old.restore(backupText);
  await old.change(set({ portrait: PORTRAIT }));
  vi.advanceTimersByTime(60_000);
  return [old, await newDevice()];
}

const moved = (type, args, id) => (character) =>
  actorPipeline.apply(character, { type, args, id, at: Date.now() }).state ?? character;

describe("a character taken on a new phone, then the full backup", () => {
  it.each(["link", "file"])("by %s: it has its diary, notes, portrait and journal, with no question", async (way) => {
    const [old, phone] = await oldAndNewPhone();
    await phone.replace(await old[way]());
    expect((await phone.restore(await old.backup())).status).toBe("richer");
    expect(lasting(phone.record.state.value)).toEqual(lasting(old.record.state.value));
    expect(await labels(phone.record)).toEqual(expect.arrayContaining(await labels(old.record)));
    expect((await phone.restore(await old.backup())).status).toBe("same");
  });

  it("keeps the play since, beside all that the backup holds, and undo gives back the copy", async () => {
    const [old, phone] = await oldAndNewPhone();
    await phone.replace(await old.link());
    await phone.change(moved("credits", { by: -20, reason: "Drinks" }, "drinks"));
    const copy = phone.record.state.value;
    const { status, device, backup } = await phone.restore(await old.backup());
    expect([status, characterDifferences(device.state, backup.state)]).toEqual([
      "different",
      [{ label: "Credits", sides: [["1,000"], ["1,020"]] }],
    ]);
    const restored = phone.record.state.value;
    expect(restored).toMatchObject({ credits: 1000, notes: dax.notes, portrait: PORTRAIT, allies: dax.allies });
    expect(restored.diary).toEqual([
      ...dax.diary.slice(0, 2),
      { ...dax.diary[2], money: [{ by: -20, reason: "Drinks" }] },
    ]);
    expect([advancesDue(restored), restored.lacks]).toEqual([1, undefined]);
    phone.record.undo();
    expect(phone.record.state.value).toEqual(copy);
  });

  it("prefers the sessions played to one tap on an old copy, which stays in the journal", async () => {
    const [old, phone] = await oldAndNewPhone();
    await phone.replace(await old.link());
    await old.change(moved("new-session", { after: 3, colours: [] }, "next"));
    await phone.change(set({ credits: 7 }));
    await phone.restore(await old.backup());
    expect(phone.record.state.value).toMatchObject({ session: 4, credits: 1020 });
    expect((await phone.record.journal(99)).map(({ after }) => after.credits)).toContain(7);
  });

  it("keeps in the journal a newer backup's play and the device's own", async () => {
    const [old, phone] = await oldAndNewPhone();
    await phone.restore(await old.backup());
    await phone.change(set({ credits: 7 }));
    await old.change(set({ credits: 9 }));
    await phone.restore(await old.backup());
    const credits = (await phone.record.journal(5)).map(({ after }) => after.credits);
    expect(credits).toEqual([9, 7, 9, 7, 1020]);
  });
});

const withFirst = (list, change) => (character) => ({
  ...character,
  [list]: character[list].map((one, place) => (place ? one : change(one))),
});

/** Each overwrites or adds one text. */
const WRITINGS = [
  (text) => set({ notes: text }),
  (text) => withFirst("gear", (item) => ({ ...item, notes: text })),
  (text) => withFirst("powers", (power) => ({ ...power, notes: text })),
  (text) => withFirst("custom", (entry) => ({ ...entry, text })),
  (text) => withFirst("allies", (ally) => ({ ...ally, actor: { ...ally.actor, notes: text } })),
  (text) => (one) => ({ ...one, gear: [{ id: text, name: "Loot", kind: "item", notes: text }, ...one.gear] }),
  (text) => (one) => ({ ...one, hindrances: [{ id: "hindrance/secret", variant: "minor", detail: text }] }),
  (text) => (one) => ({ ...one, allies: [{ id: text, actor: { name: "Friend", species: "", notes: text } }] }),
  (text) => moved("write-note", { text }, text),
  (text) => moved("end-session", { summary: text, credits: 10 }, text),
  (text) => (one) => moved("new-session", { after: one.session, colours: [] }, text)(one),
];

const textsIn = (character) => [...new Set(JSON.stringify(character).match(/(?<="|\\n)Text \d+\.(?="|\\n)/g))];
const writtenIn = (character) =>
  textsIn(JSON.parse(JSON.stringify(character), (name, value) => (name === "id" ? "" : value)));
const side = fc.nat(1);

it("any order of link, file and backup between two devices loses no text", () => {
  const step = fc.oneof(
    fc.record({ side, writes: fc.nat(WRITINGS.length - 1) }),
    fc.record({
      side,
      way: fc.constantFrom("link", "file", "backup"),
      parts: fc.subarray([...PARTS]),
      isLate: fc.boolean(),
    }),
  );
  const losesNone = async (steps) => {
    const devices = await oldAndNewPhone();
    await devices[1].replace(await devices[0].link());
    const lastSent = [];
    for (const [count, { side, writes, way, parts, isLate }] of steps.entries()) {
      const [from, to] = [devices[side], devices[1 - side]];
      if (!way) {
        await from.change(WRITINGS[writes](`Text ${count}.`));
        continue;
      }
      const fresh = {
        way,
        text: await from[way](parts),
        holds: way === "link" ? [] : writtenIn(from.record.state.value),
      };
      const sent = (isLate && lastSent[side]) || fresh;
      lastSent[side] = fresh;
      const held = writtenIn(to.record.state.value);
      await (sent.way === "backup" ? to.restore(sent.text) : to.replace(sent.text));
      expect(writtenIn(to.record.state.value)).toEqual(expect.arrayContaining([...held, ...sent.holds]));
    }
    const { notes, portrait, diary } = devices[0].record.state.value;
    expect([notes !== "", portrait, diary.slice(0, 2)]).toEqual([true, PORTRAIT, dax.diary.slice(0, 2)]);
  };
  return fc.assert(fc.asyncProperty(fc.array(step, { minLength: 8, maxLength: 14 }), losesNone), {
    seed: 20,
    numRuns: 15,
  });
});

it("any state in the place of any other loses no text, and doing it twice adds nothing", () => {
  const step = fc.record({ from: fc.nat(), writes: fc.nat(WRITINGS.length + 3), other: fc.nat() });
  const losesNone = (steps) => {
    const states = [dax];
    for (const [count, { from, writes, other }] of steps.entries()) {
      vi.advanceTimersByTime(60_000);
      const [present, taken] = [states.at(-1 - (from % Math.min(2, states.length))), states[other % states.length]];
      if (WRITINGS[writes]) {
        states.push(characterFrom(WRITINGS[writes](`Text ${count}.`)(present)));
        continue;
      }
      const merged = characterFrom(
        writes % 2 ? goBack(present, taken, Date.now()) : keepWritings(taken, present, Date.now()),
      );
      expect(writtenIn(merged)).toEqual(expect.arrayContaining([...writtenIn(present), ...writtenIn(taken)]));
      expect(merged).toMatchObject({ credits: taken.credits, session: taken.session });
      expect(merged.diary.filter(({ session }) => session > merged.session)).toEqual([]);
      expect(keepWritings(merged, present, Date.now())).toEqual(merged);
      states.push(merged);
    }
  };
  fc.assert(fc.property(fc.array(step, { minLength: 15, maxLength: 30 }), losesNone), { seed: 20, numRuns: 100 });
});

it("two versions of a pack's description are not blended, and a link's gap is filled from the pack", () => {
  const packSaying = (version, text) => ({
    ...emptyPack(),
    id: "rim",
    version,
    entries: [{ id: "edge/dune", name: "Dune", text, effects: [] }],
  });
  const [first, second] = [packSaying(1, "On sand."), packSaying(2, "On scree.")];
  const old = { ...dax, custom: [entryCopy({ pack: first, member: first.entries[0] })] };
  const updated = catchUp(old, [second]);
  expect(keepWritings(updated, old, 0).custom[0].text).toBe("On scree.");
  expect(catchUp(goBack(updated, old, 0), [second]).custom[0].text).toBe("On scree.");
  expect(catchUp({ ...updated, custom: [{ ...updated.custom[0], text: "" }] }, [second]).custom[0].text).toBe(
    "On scree.",
  );
});

it("an item that came by link without its notes gets its pack's description back", () => {
  const { quantity, equipped, ...design } = { ...dax.gear[1], notes: "Kicks like a bantha." };
  const pack = { ...emptyPack(), id: "rim", version: 1, gear: [design] };
  const bare = { ...dax, gear: [{ ...itemCopy({ pack, member: design }), notes: "" }] };
  const notesOf = (character) => catchUp(character, [pack]).gear[0].notes;
  expect([notesOf({ ...bare, lacks: ["notes"] }), notesOf(bare)]).toEqual(["Kicks like a bantha.", ""]);
});
