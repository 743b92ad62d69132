import { expect, test } from "vitest";
import { tokensChargedTo } from "../../../../src/games/savage-star-wars/rules/rolls/follow-ups";
import { costOfBreakingCode } from "../../../../src/games/savage-star-wars/rules/tokens/points";
import { fighter } from "../rules/fighter";
import { lastRoll, onRoll, play } from "./support";

const SENSITIVE = { edges: ["force-sensitive"] };

test.each([
  ["a Force point to swap", {}, { hero: 2, force: 1 }, { lost: "force", gained: "villain" }],
  ["none, and room", {}, { hero: 2 }, { gained: "villain" }],
  ["none, and the Force", SENSITIVE, { hero: 2 }, { gained: "darkSide" }],
  ["none, the Force and no room", SENSITIVE, { hero: 3, villain: 2 }, { lost: "hero", gained: "darkSide" }],
  ["no Hero point either", SENSITIVE, { villain: 3, darkSide: 2 }, { lost: "villain", gained: "darkSide" }],
  ["none, and no room", {}, { hero: 2, villain: 2, darkSide: 1 }, { choices: ["hero", "darkSide"] }],
  ["only Villain points", {}, { villain: 5 }, {}],
])("with %s, what is announced is what happens", (_, who, points, cost) => {
  const before = fighter({ ...who, points });
  expect(costOfBreakingCode(before)).toEqual({ choices: [], ...cost });
  const expected = { ...before.points };
  if (cost.lost) expected[cost.lost]--;
  if (cost.gained) expected[cost.gained]++;
  expect(play(before, "break-code").points).toEqual(expected);
});

test("a token that rerolled an attack is answered for there, and not again on its damage", () => {
  const swung = play(fighter({ tokens: { blue: 1, red: 1 } }), "attack", { item: "unarmed" }, [3, 2]);
  const attack = onRoll(onRoll(swung, "reroll", { payment: { token: "blue" } }, [5, 2]), "revise", {
    changes: { target: 4 },
  });
  const damage = play(attack, "damage", { attack: lastRoll(attack).id, hit: "1 0" }, [2]);
  const again = onRoll(damage, "reroll", { payment: { token: "red" } }, [3]);
  expect([attack, damage, again].map((one) => tokensChargedTo(lastRoll(one).thrown))).toEqual([["blue"], [], ["red"]]);
});
