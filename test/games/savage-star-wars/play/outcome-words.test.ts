import { expect, it } from "vitest";
import { describeOutcomes } from "../../../../src/games/savage-star-wars/words/moves/outcomes";
import { fighter } from "../rules/fighter";

it("a switch that replaces another reads as one change, and not as a sum", () => {
  const declared = (member, on) => ({ kind: "declared", member, on });
  const told = (...marks) => describeOutcomes(marks, fighter()).map((line) => line.replace(/\s/g, " "));
  expect(told(declared("three-actions", true), declared("two-actions", false))).toEqual(["2 actions → 3 actions"]);
  expect(told(declared("two-actions", true))).toEqual(["+ 2 actions"]);
});
