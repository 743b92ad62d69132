import { expect, it } from "vitest";
import { totalOf } from "../../../src/chance/lines";
import { undoStepOf } from "../../../src/games/savage-star-wars/play/sequence";
import { MOVE_TYPES, actorPipeline } from "../../../src/games/savage-star-wars/play/moves";
import { profileOf } from "../../../src/games/savage-star-wars/rules/character/profile";
import { paceLines, parryLines, toughnessLines } from "../../../src/games/savage-star-wars/rules/character/stats";
import { characterFrom } from "../../../src/games/savage-star-wars/rules/format/character";
import { takeBackFromAllies } from "../../../src/games/savage-star-wars/rules/open-rolls/ally-outcomes";
import { takeBack } from "../../../src/games/savage-star-wars/rules/open-rolls/outcomes";
import { oddsOf, planTrait } from "../../../src/games/savage-star-wars/rules/rolls/plan";
import { DEFAULT_OPTIONS as options } from "../../../src/games/savage-star-wars/rules/format/house-options";
import { convalesced } from "../../../src/games/savage-star-wars/rules/time/convalescence";
import { characterKind } from "../../../src/games/savage-star-wars/state/character-kind";
import { lastingPart } from "../../../src/storage/entry";
import { checkState, readDocument, writeRecordDocument } from "../../../src/storage/transfer/documents";
import { label, openPage, reopen, useEmptyDevice } from "../../storage/helpers";
import { seededChance } from "../../support/seeded";
import { attempt } from "./play/support";
import { randomArguments, startingCharacters } from "./random-actions";

const STEPS = 400;

useEmptyDevice();

/** As JSON would keep it: an absent field and an undefined one are the same. */
const plain = (state) => JSON.parse(JSON.stringify(state));

function expectSound(character) {
  const profile = profileOf(character);
  const odds = oddsOf(planTrait({ profile, options }, { kind: "trait", trait: "skill/fighting" }));
  expect(Object.values(character.points).reduce((sum, count) => sum + count)).toBeLessThanOrEqual(5);
  expect(character.wounds).toBeLessThanOrEqual(6);
  expect(character.fatigue).toBeLessThanOrEqual(3);
  expect(new Set(character.dissonanceDeck).size).toBe(character.dissonanceDeck.length);
  expect(totalOf(paceLines(profile))).toBeGreaterThanOrEqual(1);
  expect([parryLines, toughnessLines].every((lines) => Number.isInteger(totalOf(lines(profile))))).toBe(true);
  expect(odds.raise >= 0 && odds.raise <= odds.success && odds.success < 1).toBe(true);
}

const lasting = (character) => plain(lastingPart(character, characterKind.inProgress));

it("has random arguments for every kind of move", () =>
  expect(Object.keys(randomArguments(startingCharacters[0], seededChance(1))).sort()).toEqual(MOVE_TYPES.toSorted()));

it.each([1, 2, 3, 4, 5, 6, 7, 8])(
  `keeps a character whole through ${STEPS} random moves, undos, redos, reloads and exports (seed %i)`,
  async (seed) => {
    const chance = seededChance(seed);
    let page = await openPage();
    let id = "first";
    let record = page.createRecord(
      characterKind,
      id,
      startingCharacters[seed % startingCharacters.length],
      label("Created"),
    );
    // The model: the character before each entry that undo can still reach.
    let before = new Map();
    const mergeKeys = new Map();
    const done = new Set();

    for (let step = 0; step < STEPS; step++) {
      const state = record.state.value;
      const entry = record.lastChange.value?.id;
      const kind = chance.die(40);
      if (kind <= 6 && entry) {
        record.undo();
        expect(lasting(record.state.value)).toEqual(before.get(entry));
        if (kind <= 4) {
          record.redo();
          expect(plain(record.state.value)).toEqual(plain(state));
        }
        done.add(kind <= 4 ? "redo" : "undo");
      } else if (kind === 7 || kind === 8) {
        ({ page, hero: record } = await reopen(characterKind, id));
        expect(plain(record.state.value)).toEqual(plain(state));
        done.add("reload");
      } else if (kind === 9) {
        const imported = checkState(characterKind, await readDocument(writeRecordDocument(characterKind, id, state)));
        expect(plain(imported)).toEqual(plain(state));
        id = `copy ${step}`;
        record = page.createRecord(characterKind, id, imported, label("Imported"));
        before = new Map();
        done.add("export");
      } else {
        const type = kind === 10 ? "edit" : MOVE_TYPES[chance.die(MOVE_TYPES.length) - 1];
        const { move, sent, ...played } = attempt(state, type, randomArguments(state, chance)[type](), chance);
        // What a reload leaves of the character and of the move must play the same.
        expect(plain(actorPipeline.apply(characterFrom(plain(state)), plain(move))), type).toEqual(plain(played));
        if ("refusal" in played) continue;
        const line = undoStepOf(move, played.state);
        record.play(move, actorPipeline.apply, { label: label(type), ...line });
        expect(plain(record.state.value), type).toMatchObject(plain(played.state));
        const newest = record.lastChange.value?.id;
        // A modifier added to a roll joins that roll's entry, which takes its id: undo takes back both.
        const joined = line.merge && line.merge === mergeKeys.get(entry);
        if (newest && !before.has(newest)) before.set(newest, joined ? before.get(entry) : lasting(state));
        mergeKeys.set(move.id, line.merge);
        done.add(type);
      }
      await page.whenSaved();
      expectSound(record.state.value);
    }
    expect([...done]).toEqual(expect.arrayContaining(["undo", "redo", "reload", "export", "edit"]));
    expect(done.size).toBeGreaterThan(MOVE_TYPES.length / 2);
  },
);

it("lists every consequence of a roll, so that taking them all back leaves the character as it was", () => {
  const chance = seededChance(9);
  const free = [
    "roll-trait",
    "roll-request",
    "roll-named",
    "attack",
    "first-aid",
    "natural-healing",
    "meditate",
    "roll-injury",
    "run",
  ];
  const inAnyOrder = (actor) => ({
    ...lasting(actor),
    conditions: new Set(actor.conditions),
    stances: new Set(actor.stances),
  });
  let checked = 0;
  for (let character of startingCharacters) {
    for (let step = 0; step < 900; step++) {
      const type = MOVE_TYPES[chance.die(MOVE_TYPES.length) - 1];
      const { move, state } = attempt(character, type, randomArguments(character, chance)[type](), chance);
      if (state && free.includes(type) && state.rolls[move.id].applied.length > 0) {
        // An action begins the turn whatever the dice say, so no reroll takes that back.
        const begins = ["turn", "yetToAct"].some((key) => state.fight?.[key] !== character.fight?.[key]);
        const begun = begins ? attempt(character, "begin-turn").state : character;
        // Nor the days that a healing roll waits for.
        const before = type === "natural-healing" && !state.fight ? convalesced(character) : begun;
        const { paid, applied, appliedToAllies } = state.rolls[move.id];
        expect(inAnyOrder(takeBack(takeBack(takeBackFromAllies(state, appliedToAllies), applied), paid)), type).toEqual(
          inAnyOrder(before),
        );
        checked++;
      }
      character = state ?? character;
    }
  }
  expect(checked).toBeGreaterThan(50);
});
