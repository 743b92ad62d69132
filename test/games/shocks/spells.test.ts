import { expect, test } from "vitest";
import {
  modifierOf,
  needsConcentration,
  SPELLS,
  spellWithId,
  valueAfter,
} from "../../../src/games/shocks/rules/spells";

const spell = (slug) => spellWithId(`shocks/${slug}`);

test.each([
  ["healing", 4, 3, 1],
  ["cure-disease", 2, 1, 0],
  ["increase-strength", 3, 4, 6],
  ["stasis", 2, 3, 5],
])("%s takes %i to %i, or %i on a critical", (slug, before, ...after) => {
  expect([false, true].map((critical) => valueAfter(spell(slug), { critical, before }))).toEqual(after);
});

test("Camouflage gives 1 per PM, halved on the move without rounding", () => {
  const bonus = (pm, moving) => modifierOf(spell("camouflage"), { critical: false, pm }, moving);
  expect([bonus(4, false), bonus(4, true), bonus(3, true), bonus(undefined, false)]).toEqual([4, 2, 1.5, undefined]);
});

test("a critical Camouflage waits for the table's final bonus", () => {
  const bonus = (asked) => modifierOf(spell("camouflage"), { critical: true, pm: 4, asked });
  expect([bonus(undefined), bonus(7)]).toEqual([undefined, 7]);
});

test("Magic Focus waits for its sign, and for Dd on a critical", () => {
  const castings = [
    { critical: false },
    { critical: false, sign: 1 },
    { critical: false, sign: -1 },
    { critical: true, sign: -1 },
    { critical: true, sign: -1, asked: 4 },
  ];
  expect(castings.map((casting) => modifierOf(spell("magic-focus"), casting))).toEqual([
    undefined,
    1,
    -1,
    undefined,
    -4,
  ]);
});

test("two of the seven spells need concentration", () => {
  expect(SPELLS).toHaveLength(7);
  expect(SPELLS.filter(needsConcentration).map(({ id }) => id)).toEqual(["shocks/increase-strength", "shocks/stasis"]);
});
