import fc from "fast-check";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { READY_MADE } from "../../../../../src/games/savage-star-wars/data/ready-made";
import { profileOf } from "../../../../../src/games/savage-star-wars/rules/character/profile";
import { readyToPlay } from "../../../../../src/games/savage-star-wars/rules/build/ready-made";
import { paceLines, parryLines, toughnessLines } from "../../../../../src/games/savage-star-wars/rules/character/stats";
import { keepWritings } from "../../../../../src/games/savage-star-wars/rules/copies/merge";
import { characterFrom, PARTS } from "../../../../../src/games/savage-star-wars/rules/format/character";
import { advancesDue } from "../../../../../src/games/savage-star-wars/rules/diary/diary";
import { pageOf } from "../../../../../src/games/savage-star-wars/rules/diary/pages";
import { shareLink, withLacks } from "../../../../../src/games/savage-star-wars/screens/characters/share-link";
import { characterKind } from "../../../../../src/games/savage-star-wars/state/character-kind";
import { checkState, readDocument, writeRecordDocument } from "../../../../../src/storage/transfer/documents";
import { lastingPart } from "../../../../../src/storage/entry";
import { findLink, unpackText } from "../../../../../src/storage/transfer/link";
import { ImportError } from "../../../../../src/storage/transfer/import-error";
import { QR_CAPACITY } from "../../../../../src/storage/ui/qr-code";
import { play } from "../../play/support";

const APP = "https://example.org/savage-datapad/";
const read = async (text) => checkState(characterKind, await readDocument(text));

/** 4,000 characters that do not compress. */
const noise = (seed) => createHash("shake256", { outputLength: 3000 }).update(seed).digest("base64");

const page = { session: 1, at: 1, summary: noise("diary") };
const laden = characterFrom({
  ...readyToPlay(READY_MADE[0]),
  portrait: `data:image/jpeg;base64,${noise("portrait")}`,
  diary: [page],
  notes: noise("notes"),
  custom: [{ id: "edge/own", name: "Own", text: noise("text") }],
});

const campaign = readFileSync(
  new URL("../../../../fixtures/format-2-campaign/character.json", import.meta.url),
  "utf8",
);
const dax = await read(campaign);

const linkOf = (character, parts, capacity = Infinity) => shareLink(APP, { id: "id", character, parts }, capacity);
const receive = async ({ url }) => withLacks(await read(url), await readDocument(url));
const textOf = ({ url }) => unpackText(findLink(url));

it.each(READY_MADE)("$id fits a QR code whole", async (readyMade) => {
  const character = readyToPlay(readyMade);
  const { url, leftOut } = await linkOf(character, PARTS, QR_CAPACITY);
  expect(url.length).toBeLessThanOrEqual(QR_CAPACITY);
  expect([await read(url), leftOut]).toEqual([character, []]);
});

it("with every part ticked, holds all of a played character but what is in progress", async () => {
  expect(await receive(await linkOf(dax, PARTS))).toEqual(lastingPart(dax, characterKind.inProgress));
});

it.each([
  [20_000, []],
  [15_000, ["portrait"]],
  [11_000, ["portrait", "diary"]],
  [7000, ["portrait", "diary", "notes"]],
  [3000, ["portrait", "diary", "notes", "descriptions"]],
])("within %i characters, leaves out %j, which the copy knows and never wipes", async (capacity, expected) => {
  const link = await linkOf(laden, PARTS, capacity);
  const copy = await receive(link);
  expect([link.leftOut, copy.lacks ?? []]).toEqual([expected, expected]);
  expect(link.url.length).toBeLessThanOrEqual(capacity);
  const sentBack = await receive(await linkOf(copy, PARTS));
  expect(sentBack.lacks ?? []).toEqual(expected);
  expect(lastingPart(keepWritings(sentBack, laden, 0), characterKind.inProgress)).toEqual(laden);
});

it("sends the notes without the diary, and the diary without the notes", async () => {
  const written = [
    "safe’s code",
    "harbour master’s locker",
    "from the hermit",
    "reports to the Empire",
    "routes to the Hutts",
  ];
  const inDiary = ["dock 12", "A stowaway", "Bribe"];
  const found = async (parts) => {
    const text = await textOf(await linkOf(dax, parts));
    return [...written, ...inDiary].filter((words) => text.includes(words));
  };
  expect([await found(undefined), await found(["notes"]), await found(["diary"])]).toEqual([[], written, inDiary]);
});

it("keeps a note that strayed into the diary with the notes", async () => {
  const strayed = keepWritings({ ...dax, allies: [] }, dax, 1);
  const holdsIt = async (parts) => (await textOf(await linkOf(strayed, parts))).includes("reports to the Empire");
  expect([await holdsIt(["diary"]), await holdsIt(["diary", "notes"])]).toEqual([false, true]);
});

it("by default, still tells that the session has ended and what it earned", async () => {
  const ended = play(dax, "end-session", { summary: "Dock 9.", credits: 100 });
  const copy = await receive(await linkOf(ended));
  expect([pageOf(copy, 3).ended, pageOf(copy, 3).summary, advancesDue(copy)]).toEqual([true, "", 1]);
  expect(keepWritings(copy, ended, 0).diary).toEqual(ended.diary);
  const movedOn = play(ended, "new-session", { after: 3, colours: [] });
  expect(keepWritings(copy, movedOn, 0).diary).toEqual(ended.diary);
});

it("holds no private text by default, whatever field holds it", () => {
  const PRIVATE = "For my eyes only";
  const isPrivateField = (name) => ["notes", "summary", "reason"].includes(name);
  // These are keyed by id and hold figures alone, which the schema checks.
  const isTable = (name) =>
    ["attributes", "skills", "used", "adjustments", "modifiers", "corrections", "marks"].includes(name);
  const planted = (character, picks, later) => {
    let count = 0;
    return JSON.parse(JSON.stringify(character), (name, value) => {
      if (typeof value === "string") return isPrivateField(name) ? PRIVATE : value;
      const isObject = value && typeof value === "object" && !Array.isArray(value);
      return isObject && !isTable(name) && picks[count++ % picks.length] ? { ...value, ...later } : value;
    });
  };
  const laterField = fc.record({
    name: fc.stringMatching(/^later[A-Z][a-z]{0,6}$/),
    value: fc.constantFrom(PRIVATE, [PRIVATE], { text: PRIVATE }, [{ id: "one", text: PRIVATE }]),
  });
  const secretive = {
    ...dax,
    hindrances: [...dax.hindrances, { id: "hindrance/secret", variant: "major", detail: PRIVATE }],
    abandoned: [{ ...dax.diary[0], notes: [{ id: "note", at: 1, text: PRIVATE }] }],
  };
  const holdsNone = async (character, picks, { name, value }) => {
    const withPrivateText = planted(character, picks, { [name]: value });
    expect(JSON.stringify(withPrivateText)).toContain(PRIVATE);
    expect(await textOf(await linkOf(withPrivateText))).not.toContain(PRIVATE);
  };
  const characters = fc.constantFrom(secretive, ...READY_MADE.map((one) => readyToPlay(one)));
  const picks = fc.array(fc.boolean(), { minLength: 1, maxLength: 5 });
  return fc.assert(fc.asyncProperty(characters, picks, laterField, holdsNone), { seed: 20, numRuns: 150 });
});

it("refuses an export with any value swapped, or gives a character that the rules can compute", () => {
  const text = writeRecordDocument(characterKind, "id", readyToPlay(READY_MADE[0]));
  const odd = fc.constantFrom(null, -1, 0.5, 1e9, "", "d12", "edge/unknown", "constructor", "__proto__", [], {}, true);
  const swap = async (place, value) => {
    let count = 0;
    const values = text.split("\n").length;
    const swapped = JSON.stringify(JSON.parse(text), (_, original) =>
      ++count === 2 + (place % values) ? value : original,
    );
    const character = await read(swapped).catch((error) => expect(error).toBeInstanceOf(ImportError) && undefined);
    if (!character) return;
    const lines = [paceLines, parryLines, toughnessLines].flatMap((stat) => stat(profileOf(character)));
    expect(lines.filter((line) => !Number.isFinite(line.value))).toEqual([]);
  };
  return fc.assert(fc.asyncProperty(fc.nat(), odd, swap), { seed: 6, numRuns: 1500 });
});
