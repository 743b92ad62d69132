import { describe, expect, test } from "vitest";
import { totalOf } from "../../../src/chance/lines";
import { scriptedChance } from "../../../src/chance/scripted";
import { awarenessAfter, possibleEvents, search } from "../../../src/games/starfinder/rules/events";
import { viewOf } from "../../../src/games/starfinder/rules/senses";
import { judgeSighting, rollMissChance, stealthBonus } from "../../../src/games/starfinder/rules/sighting";

const sighting = (awareness, rest = {}) => ({ awareness, light: "normal" as const, senses: [], ...rest });
const having = (id, rest = {}) => ({ senses: [{ id, ...rest }] });
const missChance = (awareness, rest = {}) => judgeSighting(sighting(awareness, rest)).missChance;
const stealth = (rest) =>
  [false, true].map((moving) => 7 + totalOf(stealthBonus(sighting("presence", { moving, ...rest }))));

describe("states of awareness", () => {
  test("an unaware observer has no direct attack", () => {
    expect(judgeSighting(sighting("unaware"))).toMatchObject({
      state: { attack: false, target: false, hide: true },
      missChance: undefined,
      offGuard: true,
    });
  });

  test("a failed search leaves only the presence known", () => {
    const { found, awareness } = search(sighting("presence"), { perception: 5, stealth: 7 }, scriptedChance([10, 10]));
    expect([found, awareness]).toEqual([false, "presence"]);
    expect(judgeSighting(sighting(awareness)).state.attack).toBe(false);
  });

  test("an imprecise sense gives the location: attacks at 50%, no effect without a roll", () => {
    expect(judgeSighting(sighting(awarenessAfter("imprecise", sighting("presence"))))).toMatchObject({
      state: { id: "location", attack: true, target: false, hide: true },
      missChance: 50,
    });
  });

  test("a precise sense observes: no miss chance, and the target cannot hide", () => {
    expect(judgeSighting(sighting(awarenessAfter("precise", sighting("presence"))))).toMatchObject({
      state: { id: "observing", attack: true, target: true, hide: false },
      missChance: 0,
      offGuard: false,
    });
  });

  test("a melee attack gives the location away, until the attacker moves", () => {
    const located = awarenessAfter("melee", sighting("unaware", { invisible: true }));
    expect([located, missChance(located)]).toEqual(["location", 50]);
    expect(awarenessAfter("moved", sighting(located))).toBe("presence");
  });

  test("what an unaware observer notices depends on the sense", () => {
    expect(awarenessAfter("imprecise", sighting("unaware"))).toBe("presence");
    expect(awarenessAfter("imprecise", sighting("unaware", having("blindsense")))).toBe("location");
    expect(awarenessAfter("precise", sighting("unaware", { invisible: true, ...having("blindsight") }))).toBe(
      "observing",
    );
  });

  test("only events that change the state are offered", () => {
    expect(possibleEvents(sighting("observing"))).toEqual(["broke-observation"]);
    expect(possibleEvents(sighting("location"))).toEqual(["precise", "moved"]);
    expect(possibleEvents(sighting("presence", { invisible: true }))).toEqual(["imprecise", "melee"]);
  });

  test("a blinded searcher takes −4, unless darkvision or blindsight reaches the target", () => {
    const perception = (rest) =>
      search(sighting("presence", { light: "dark", ...rest }), { perception: 5, stealth: 0 }, scriptedChance([10, 1]))
        .perception.total;
    expect([{}, having("blindsense"), having("darkvision"), having("blindsight")].map(perception)).toEqual([
      11, 11, 15, 15,
    ]);
  });

  test("the searcher wins a tie, 25 against 25", () => {
    const hidden = sighting("presence", { moving: true });
    const roll = (face) => search(hidden, { perception: 10, stealth: 2 }, scriptedChance([face, 3]));
    expect(roll(15)).toMatchObject({ perception: { total: 25 }, stealth: { total: 25 }, awareness: "observing" });
    expect(roll(14).awareness).toBe("presence");
  });
});

describe("unseen creatures", () => {
  test("Stealth +7 becomes +47 still and +27 moving", () => expect(stealth({})).toEqual([47, 27]));

  test("blindsense cancels the bonus, not the miss chance", () => {
    expect(stealth(having("blindsense"))).toEqual([7, 7]);
    expect(missChance("location", having("blindsense"))).toBe(50);
  });

  test.each([{ blocked: true }, { outOfRange: true }])("blindsense is lost when %o", (fault) => {
    expect(stealth(having("blindsense", fault))).toEqual([47, 27]);
  });

  test("the narrow reading keeps the bonus for invisibility and darkness", () => {
    const bonuses = [{}, { invisible: true }, { light: "dark" }].map((rest) =>
      stealth({ bonusNeedsInvisibility: true, ...rest }),
    );
    expect(bonuses.map(([still]) => still)).toEqual([7, 47, 47]);
  });

  test("a target that turns invisible is no longer observed", () => {
    expect(judgeSighting(sighting("observing", { invisible: true }))).toMatchObject({
      state: { id: "location" },
      missChance: 50,
    });
  });
});

describe("light", () => {
  test("dim light conceals from plain sight and blindsense alone", () => {
    const senses = [{}, ...["blindsense", "low-light-vision", "darkvision", "blindsight"].map((id) => having(id))];
    expect(senses.map((rest) => missChance("observing", { light: "dim", ...rest }))).toEqual([20, 20, 0, 0, 0]);
  });

  test("darkness blinds low-light vision", () => {
    expect(viewOf(sighting("observing", { light: "dark", ...having("low-light-vision") }))).toBe("blinded");
  });

  test("darkvision sees in black and white up to its range", () => {
    const at = (distance) =>
      viewOf(sighting("observing", { light: "dark", distance, ...having("darkvision", { range: 18 }) }));
    expect([at(18), at(19.5)]).toEqual(["monochrome", "blinded"]);
  });

  test("darkvision needs eyes", () => {
    expect(viewOf(sighting("observing", { sightless: true, ...having("darkvision") }))).toBe("blinded");
  });

  test.each(["bright", "normal"])("%s light gives no miss chance", (light) => {
    expect(missChance("observing", { light })).toBe(0);
  });

  test("concealments do not add up", () => expect(missChance("location", { light: "dim" })).toBe(50));

  test("blindsight observes in darkness while it works", () => {
    const inTheDark = (blocked) => missChance("observing", { light: "dark", ...having("blindsight", { blocked }) });
    expect([inTheDark(false), inTheDark(true)]).toEqual([0, 50]);
  });
});

test.each([
  [20, 20, true],
  [20, 21, false],
  [50, 50, true],
  [50, 51, false],
])("a miss chance of %i with a d100 of %i: missed is %s", (percentage, face, missed) => {
  expect(rollMissChance(percentage, scriptedChance([face])).missed).toBe(missed);
});
