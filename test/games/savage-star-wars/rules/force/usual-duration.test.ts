import { expect, test } from "vitest";
import {
  hasUsualDuration,
  withUsualDuration,
} from "../../../../../src/games/savage-star-wars/rules/force/usual-duration";

const damage = { dice: [6, 6] };
const effects = [{ type: "stat", stat: "armour", add: 2 }];

test.each([
  ["damage", { success: { damage } }, 0],
  ["damage on a raise", { success: {}, raise: { damage } }, 0],
  ["damage and effects", { success: { damage, effects } }, 0],
  ["healing", { success: { heals: 1 } }, 0],
  ["relief", { success: { relieves: 1 } }, 0],
  ["a condition ended", { success: { ends: ["condition/shaken"] } }, 0],
  ["a condition inflicted", { success: { inflicts: ["condition/stunned"] } }, 0],
  ["effects", { success: { effects } }, 5],
  ["healing and effects", { success: { heals: 1, effects } }, 5],
  ["words alone", { success: { heals: 0, inflicts: [] } }, 5],
])("the usual duration of %s", (_, results, rounds) =>
  expect(withUsualDuration({ id: "own", rounds: 3, ...results }).rounds).toBe(rounds),
);

test("tells a duration that the player gave from the usual one", () => {
  const durations = [{}, { rounds: 0 }, { rounds: 5 }, { rounds: 0, minutes: 10 }];
  const usual = durations.map((duration) => hasUsualDuration({ id: "own", success: { damage }, ...duration }));
  expect(usual).toEqual([true, true, false, false]);
});
