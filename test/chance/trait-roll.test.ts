import { describe, expect, it } from "vitest";
import { scriptedChance } from "../../src/chance/scripted";
import { judge, rollTraitDice } from "../../src/chance/trait-roll";

const WILD_CARD = { sides: 8, count: 1, wildSides: 6 };
const EXTRA = { sides: 6, count: 1, confirmSides: 6 };

const results = (pool, faces, target = 4) =>
  judge(rollTraitDice(pool, scriptedChance(faces)), { modifier: 0, target, raiseStep: 4 }).map(
    ({ total, outcome, raises }) => [total, outcome, raises],
  );

describe("a trait roll", () => {
  it("lets the Wild Die ace", () => expect(results(WILD_CARD, [2, 6, 3])).toEqual([[9, "success", 1]]));

  it("is not critical unless the Wild Die shows 1", () =>
    expect(results({ ...WILD_CARD, count: 2 }, [1, 1, 2])).toEqual([
      [2, "failure", 0],
      [1, "failure", 0],
    ]));

  it("is critical for every die when the Wild Die and most dice show 1", () =>
    expect(results({ ...WILD_CARD, count: 2 }, [7, 1, 1]).map(([, outcome]) => outcome)).toEqual([
      "critical-failure",
      "critical-failure",
    ]));

  it("is not critical when only half of the dice show 1", () =>
    expect(results({ ...WILD_CARD, count: 3 }, [7, 5, 1, 1]).map(([, outcome]) => outcome)).toEqual([
      "success",
      "success",
      "failure",
    ]));

  it("judges each die alone", () =>
    expect(results({ ...WILD_CARD, sides: 10, count: 2 }, [7, 8, 2], 9)).toEqual([
      [7, "failure", 0],
      [8, "failure", 0],
    ]));

  it("confirms an Extra's 1 with another die", () => {
    expect(results(EXTRA, [1, 1])).toEqual([[1, "critical-failure", 0]]);
    expect(results(EXTRA, [1, 2])).toEqual([[1, "failure", 0]]);
    expect(results(EXTRA, [5])).toEqual([[5, "success", 0]]);
  });
});
