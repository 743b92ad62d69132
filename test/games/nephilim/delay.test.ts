import { expect, test } from "vitest";
import { delay, hasActed, play, stepsLeft } from "../../../src/games/nephilim/rules/fight";
import { newFighter } from "../../../src/games/nephilim/rules/initiative";

const [A, B, C] = [..."ABC"].map((name, place) => newFighter(name, { name, agility: 3, seduction: 3, die: 9 - place }));
const start = { fighters: [A, B, C], turn: 1, played: [] };
const after = (steps) => play(start, stepsLeft(start).slice(0, steps));

test("to have declared is not to have acted", () =>
  expect([3, 4].map((steps) => hasActed(after(steps), A))).toEqual([false, true]));

test("whoever is delayed after being marked as played is called again, in their new place", () => {
  const left = stepsLeft(delay(after(4), A, B.id));
  expect(left.map(({ phase, fighter }) => `${phase} ${fighter.name}`)).toEqual(["act B", "act A", "act C"]);
});
