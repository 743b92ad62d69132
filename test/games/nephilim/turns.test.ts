import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { scriptedChance } from "../../../src/chance/scripted";
import { fitsInTurn } from "../../../src/games/nephilim/rules/actions";
import { changeFighter, elapsed, newFight, nextTurn, play, stepsLeft } from "../../../src/games/nephilim/rules/fight";
import {
  actingOrder,
  canWaitFor,
  declaringOrder,
  mustReroll,
  needsRoll,
  newFighter,
  openTies,
  rollInitiative,
  scoreOf,
  settleTie,
  shifted,
  withRoll,
} from "../../../src/games/nephilim/rules/initiative";

const fighter = (name, agility, seduction, die) => newFighter(name, { name, agility, seduction, die });
const [A, B, C, D] = [fighter("A", 4, 3, 6), fighter("B", 3, 5, 5), fighter("C", 2, 2, 4), fighter("D", 4, 4, 5)];
const names = (fighters) => fighters.map(({ name }) => name).join("");
const fightOf = (...fighters) => ({ fighters, turn: 1, played: [] });
const left = (fight) => stepsLeft(fight).map(({ phase, fighter }) => `${phase} ${fighter.name}`);
const after = (count, fight) => play(fight, stepsLeft(fight).slice(0, count));

describe("initiative", () => {
  test("is Agility + Seduction + the die", () => {
    expect([A, B, C].map(scoreOf)).toEqual([13, 13, 8]);
  });

  test("acts from the highest, Agility breaking ties, and declares in reverse", () => {
    expect(names(actingOrder([C, B, A]))).toBe("ABC");
    expect(names(declaringOrder([B, A, C]))).toBe("CBA");
    expect(openTies([A, B, C])).toEqual([]);
  });

  test("leaves the same score and Agility to the GM", () => {
    expect(openTies([A, B, D]).map(names)).toEqual(["AD"]);
    const settled = settleTie([A, B, D], "D");
    expect(openTies(settled)).toEqual([]);
    expect(names(actingOrder(settled))).toBe("DAB");
  });

  test("asks twice about a tie of three", () => {
    const once = settleTie([A, D, fighter("E", 4, 1, 8)], "E");
    expect(openTies(once).map(names)).toEqual(["AD"]);
    expect(names(actingOrder(settleTie(once, "D")))).toBe("EDA");
  });

  test("asks again when a newcomer ties with someone already placed", () => {
    const [placed] = settleTie([A, D], "A");
    expect(openTies([placed, fighter("E", 4, 1, 8)]).map(names)).toEqual(["AE"]);
  });

  test.each([
    [-7, 1, "AC", false],
    [-8, 0, "A", true],
    [-9, -1, "A", true],
  ])("8 shifted by %i is %i", (by, score, order, reroll) => {
    const moved = shifted(C, by);
    expect([scoreOf(moved), names(actingOrder([A, moved])), mustReroll(moved)]).toEqual([score, order, reroll]);
  });

  test("a reroll gives a fresh score but not the lost turn", () => {
    const fight = fightOf(A, withRoll(shifted(C, -8), 10));
    expect(names(actingOrder(fight.fighters))).toBe("A");
    expect(actingOrder(nextTurn(fight, false).fighters).map(scoreOf)).toEqual([14, 13]);
  });

  test("putting off the reroll does not cost a second turn", () => {
    const [waiting] = nextTurn(fightOf(shifted(C, -8)), false).fighters;
    expect(needsRoll(waiting)).toBe(true);
    expect(names(actingOrder([withRoll(waiting, 1)]))).toBe("C");
  });

  test("the die explodes only if the table says so", () => {
    expect(rollInitiative(10, false, scriptedChance([10, 3]))).toBe(10);
    expect(rollInitiative(10, true, scriptedChance([10, 3]))).toBe(13);
  });
});

describe("delaying", () => {
  const waiting = { ...A, waitsFor: "B" };

  test("moves the character and keeps their score", () => {
    expect(actingOrder([waiting, B, C]).map((one) => one.name + scoreOf(one))).toEqual(["B13", "A13", "C8"]);
  });

  test("follows someone who delays in turn, who cannot wait back", () => {
    expect(names(canWaitFor(B, [waiting, B, C]))).toBe("C");
    expect(names(actingOrder([waiting, { ...B, waitsFor: "C" }, C]))).toBe("CBA");
  });

  test("lasts beyond the turn only if the table says so", () => {
    const order = (keep) => names(actingOrder(nextTurn(fightOf(waiting, B, C), keep).fighters));
    expect([order(false), order(true)]).toEqual(["ABC", "BAC"]);
  });

  test("never drops or repeats anyone, whoever waits for whom", () => {
    const targets = fc.array(fc.constantFrom("A", "B", "C", "D", "gone", undefined), { minLength: 4, maxLength: 4 });
    const everyoneOnce = fc.property(targets, (waits) => {
      const order = actingOrder([A, B, C, D].map((one, index) => ({ ...one, waitsFor: waits[index] })));
      expect([...names(order)].sort().join("")).toBe("ABCD");
    });
    fc.assert(everyoneOnce, { seed: 1 });
  });
});

describe("a turn", () => {
  test("ends with occult actions, unless they went on a dodge", () => {
    expect(left(fightOf({ ...A, extras: 1 }, C))).toEqual(["declare C", "declare A", "act A", "act C", "occult A"]);
    expect(left(after(2, fightOf({ ...A, extras: 1, dodges: 1 }, C)))).toEqual(["act A", "act C"]);
  });

  test("gives nobody a second action when the order changes", () => {
    const fight = changeFighter(after(4, fightOf(A, B, C)), "A", (one) => shifted(one, -10));
    expect(left(fight)).toEqual(["act B", "act C"]);
  });

  test("keeps scores for the next, and forgets confusion and dodges", () => {
    const fight = after(2, fightOf({ ...A, extras: 1, dodges: 1, confused: true }));
    expect(nextTurn(fight, false)).toEqual({ ...fightOf({ ...A, extras: 1 }), turn: 2 });
    expect(newFight({ ...fight, turn: 5 })).toEqual(fightOf({ ...A, extras: 1, die: undefined }));
  });

  test.each([{ free: 3 }, { simple: 1, free: 1 }, { complex: 1 }])("holds %o", (plan) => {
    expect(fitsInTurn(plan, false)).toBe(true);
  });

  test.each([{ free: 4 }, { simple: 1, free: 2 }, { simple: 2 }, { complex: 1, free: 1 }])("refuses %o", (plan) => {
    expect(fitsInTurn(plan, false)).toBe(false);
  });

  test("holds no attack and no occult action for a confused character", () => {
    expect(fitsInTurn({ simple: 1 }, true)).toBe(false);
    expect(left(fightOf({ ...A, extras: 1, confused: true }))).not.toContain("occult A");
  });

  test.each([
    [1, 0, 3],
    [20, 1, 0],
    [21, 1, 3],
  ])("%i completed make %i min %i s", (turns, minutes, seconds) => {
    expect(elapsed(turns)).toEqual({ minutes, seconds });
  });
});
