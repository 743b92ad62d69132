import { describe, expect, test } from "vitest";
import { totalOf } from "../../../src/chance/lines";
import { scriptedChance } from "../../../src/chance/scripted";
import { diversionReach, judgeAttempt, paceFor } from "../../../src/games/d20/rules/attempt";
import { oddsOfHiding, rollContest, spotModifier } from "../../../src/games/d20/rules/contest";
import { hideLines } from "../../../src/games/d20/rules/modifier";

const BASE = { ranks: 5, dexterity: 3, armour: -1, size: "medium", stealthy: false, rangerLevel: 0 } as const;
const IN_COVER = { pace: "slow", cover: "partial" } as const;

const attempt = (situation, hider = {}) => judgeAttempt({ ...BASE, ...hider }, { ...IN_COVER, ...situation });

/** The modifier, or the reason why there is no check. */
function answer(situation, hider = {}) {
  const { status, obstacles } = attempt(situation, hider);
  if (status !== "possible") return obstacles.join() || status;
  return totalOf(hideLines({ ...BASE, ...hider }, { ...IN_COVER, ...situation }));
}

describe("the modifier", () => {
  test("moving more than half one's speed costs 5", () => {
    expect([4.5, 6, 9].map((metres) => answer({ pace: paceFor(metres, 9) }))).toEqual([7, 2, 2]);
  });

  test("running costs 20, not 25", () => expect(answer({ pace: "running" })).toBe(-13));

  test("the nine sizes", () => {
    const sizes = ["fine", "diminutive", "tiny", "small", "medium", "large", "huge", "gargantuan", "colossal"];
    expect(sizes.map((size) => answer({}, { size }))).toEqual([23, 19, 15, 11, 7, 3, -1, -5, -9]);
  });

  test("size, feat and pace add up", () => {
    expect(answer({ pace: paceFor(6, 9) }, { size: "small", stealthy: true })).toBe(8);
  });

  test("invisibility: still, slow, running", () => {
    expect(["still", "slow", "running"].map((pace) => answer({ invisible: true, pace }))).toEqual([47, 27, 7]);
  });

  test("attacking is not added to a charge or to sniping", () => {
    const situations = [{}, { pace: "running" }, { sniping: true, alreadyHidden: true }];
    expect(situations.map((rest) => answer({ attacking: true, ...rest }))).toEqual([-13, -13, -13]);
  });
});

describe("whether one can hide", () => {
  test("no cover forbids it, total cover makes the check needless", () => {
    expect([answer({ cover: "none" }), answer({ cover: "total" })]).toEqual(["no-cover", "needless"]);
  });

  test("invisibility stands in for cover and still calls for a check", () => {
    expect(["none", "total"].map((cover) => answer({ cover, invisible: true }))).toEqual([27, 27]);
  });

  test("an observed character needs a diversion", () => {
    expect(answer({ observed: true })).toBe("observed");
    expect(answer({ observed: true, diversion: true, hidingPlace: 120 })).toBe(-3);
  });

  test("ducking out of sight works, but the area is known", () => {
    expect(attempt({ observed: true, cover: "total" })).toMatchObject({ status: "needless", remarks: ["area-known"] });
  });

  test("the table chooses whether pace adds to a diversion", () => {
    const hurried = { observed: true, diversion: true, pace: "fast" };
    expect([answer(hurried), answer({ ...hurried, hasteCoversPace: true })]).toEqual([-8, -3]);
  });

  test("a hiding place at 30 cm per rank or more warns without blocking", () => {
    expect([diversionReach(BASE), diversionReach({ ...BASE, ranks: 0 })]).toEqual([150, 0]);
    expect([149, 150].map((hidingPlace) => attempt({ observed: true, diversion: true, hidingPlace }))).toMatchObject([
      { status: "possible", remarks: [] },
      { status: "possible", remarks: ["too-far"] },
    ]);
  });

  test("a sniper is already hidden, 3 m away or more, and spends a move action", () => {
    const sniper = { sniping: true, alreadyHidden: true, targetDistance: 3 };
    expect([answer(sniper), attempt(sniper).moveAction, attempt({}).moveAction]).toEqual([-13, true, false]);
    expect(answer({ ...sniper, targetDistance: 2.9 })).toBe("too-close");
    expect(answer({ ...sniper, alreadyHidden: false })).toBe("not-hidden");
  });

  test("from level 13 a ranger needs no cover in natural terrain", () => {
    const ranger = (rangerLevel, naturalTerrain) => answer({ cover: "none", naturalTerrain }, { rangerLevel });
    expect([ranger(12, true), ranger(13, true), ranger(13, false)]).toEqual(["no-cover", 7, "no-cover"]);
  });

  test("from level 17 a ranger hides while observed, with no penalty for a diversion", () => {
    const ranger = (rangerLevel, naturalTerrain) => answer({ observed: true, naturalTerrain }, { rangerLevel });
    expect([ranger(16, true), ranger(17, true), ranger(17, false)]).toEqual(["observed", 7, "observed"]);
    expect(answer({ observed: true, naturalTerrain: true, diversion: true }, { rangerLevel: 17 })).toBe(7);
  });
});

describe("against observers", () => {
  const outcomes = (modifier, spots, faces, taking = false) =>
    rollContest(modifier, spots, scriptedChance(faces), taking).outcomes.map(({ hidden, tie }) => [hidden, tie]);

  test("one total of 19 against 18, 20 and 19", () => {
    expect(outcomes(7, [4, 4, 4], [12, 14, 16, 15])).toEqual([
      [true, undefined],
      [false, undefined],
      [true, "modifier"],
    ]);
  });

  test("a tie goes to the higher modifier, or is rolled again until it breaks", () => {
    expect(outcomes(7, [4, 9, 7], [12, 15, 10, 12, 5, 5, 3, 4])).toEqual([
      [true, "modifier"],
      [false, "modifier"],
      [false, "reroll"],
    ]);
  });

  test("a natural 1 or 20 is nothing special", () => expect(outcomes(47, [5], [1, 20])).toEqual([[true, undefined]]));

  test("taking 10 rolls only the observers' dice", () => {
    expect(outcomes(7, [0, 0], [16, 18], true).map(([hidden]) => hidden)).toEqual([true, false]);
  });

  test("Spot loses 1 per full 3 m and 5 when distracted, unless the table says not", () => {
    expect([2.9, 3, 8.9, 9].map((distance) => spotModifier({ spot: 0, distance }, true))).toEqual([0, -1, -2, -3]);
    expect([true, false].map((on) => spotModifier({ spot: 0, distance: 9, distracted: true }, on))).toEqual([-8, 0]);
  });

  test("odds against one observer", () => {
    expect(oddsOfHiding(7, [7])).toBeCloseTo(0.5, 12);
    // Three points ahead, the hider loses only to a die 4 or more higher: 16 + 15 + … + 1 of the 400 pairs.
    expect(oddsOfHiding(7, [4])).toBeCloseTo(1 - 136 / 400, 12);
    expect([oddsOfHiding(19, [0]), oddsOfHiding(0, [19])]).toEqual([1, 0]);
  });

  test("odds against two observers match every roll of the three dice", () => {
    const faces = Array.from({ length: 20 }, (_, index) => index + 1);
    const rolls = faces.flatMap((a) => faces.flatMap((b) => faces.map((c) => [a, b, c])));
    const escapes = rolls.filter((roll) => outcomes(7, [4, 9], roll).every(([hidden]) => hidden));
    expect(oddsOfHiding(7, [4, 9])).toBeCloseTo(escapes.length / rolls.length, 12);
  });
});
