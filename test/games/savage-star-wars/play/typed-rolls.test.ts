import { describe, expect, it } from "vitest";
import { looseRows } from "../../../../src/games/savage-star-wars/rules/rolls/loose";
import { rollResult, rollTitle } from "../../../../src/games/savage-star-wars/words/describe-roll";
import { dealt, fighter } from "../rules/fighter";
import { lastRoll, lastVerdict, onRoll, play } from "./support";

const typed = (actor, notation, faces, withState = false) =>
  play(actor, "roll-notation", { notation, withState }, faces);
const titleOf = (actor) => rollTitle(lastRoll(actor), actor);
const resultOf = (actor) => rollResult(lastRoll(actor));
const linesOf = (actor) => lastVerdict(actor).lines.map(({ source, value }) => [source, value]);

describe("a typed roll's title", () => {
  it("is its label, also after a change", () => {
    expect(titleOf(typed(fighter(), "notice s6", [2, 3]))).toBe("notice");
    expect(titleOf(onRoll(typed(fighter(), "d20 # loot", [7]), "revise-loose", { modifier: 1 }))).toBe("loot");
  });

  it("shows the modifier as it stands", () => {
    const rolled = typed(fighter(), "2d6!+2", [3, 4]);
    expect([titleOf(rolled), resultOf(rolled)]).toMatchObject(["2d6!+2", { totals: [9], modifier: 2 }]);
    expect(titleOf(onRoll(rolled, "nudge", { by: -3 }))).toBe("2d6!−1");
  });
});

describe("repeated rolls", () => {
  it("each have their Wild Die and their verdict, also once stored", () => {
    const { intent } = JSON.parse(JSON.stringify(lastRoll(typed(fighter(), "3xs10+1", [2, 5, 1, 1, 7, 2]))));
    expect(looseRows(intent).map(({ total, score, dice }) => [total, score.outcome, dice[0].wild])).toEqual([
      [6, "success", true],
      [2, "critical-failure", false],
      [8, "success", false],
    ]);
  });

  it("of damage stop at 0, and of plain dice do not", () => {
    expect(resultOf(typed(fighter(), "2xd6!-4", [1, 6, 3])).totals).toEqual([0, 5]);
    expect(resultOf(typed(fighter(), "2xd6-4", [1, 6])).totals).toEqual([-3, 2]);
  });
});

describe("the character's state", () => {
  const hurt = fighter({ wounds: 2, fatigue: 1 });

  it("counts only when asked, and Wounds only on a Wild Card's trait roll", () => {
    expect(resultOf(typed(hurt, "s8", [7, 2])).totals).toEqual([7]);
    expect(resultOf(typed(hurt, "s8+1", [7, 2], true)).totals).toEqual([5]);
    expect(resultOf(typed(hurt, "2xs8", [7, 2, 3, 5], true)).totals).toEqual([4, 2]);
    expect(resultOf(typed(hurt, "e8", [7], true)).totals).toEqual([7]);
    expect(resultOf(typed(hurt, "d8!", [7], true)).totals).toEqual([7]);
  });

  it("has all that any trait roll has, such as Distracted, and nothing that only an action has", () => {
    const distracted = play(hurt, "condition", { id: "condition/distracted", on: true });
    const expected = [
      ["rule/wounds", -2],
      ["rule/fatigue", -1],
      ["condition/distracted", -2],
    ];
    expect(linesOf(play(distracted, "roll-trait", { trait: "attribute/spirit" }, [3, 2]))).toEqual(expected);
    expect(linesOf(typed(distracted, "s6", [3, 2], true))).toEqual(expected);
    const running = play(distracted, "switch", { id: "running", on: true });
    expect(linesOf(typed(running, "s6", [3, 2], true))).toEqual(expected);
  });

  it("spares the Wounds that an Edge ignores", () =>
    expect(linesOf(typed(fighter({ wounds: 2, edges: ["nerves-of-steel"] }), "s8", [7, 2], true))).toEqual([
      ["rule/wounds", -2],
      ["edge/nerves-of-steel", 1],
    ]));

  it("gives damage +2 for a Joker and for each black token, none for a blue one, and counts a reroll's once", () => {
    const spend = (actor, token) => play(actor, "spend-token", { token, use: "spent" });
    const joker = dealt({ ...hurt, tokens: { ...hurt.tokens, blue: 1, black: 2 } }, "red-joker");
    const inRound = spend(spend(joker, "blue"), "black");
    expect(resultOf(typed(inRound, "2d6!", [3, 4])).totals).toEqual([7]);
    expect(resultOf(typed(inRound, "2d6", [3, 4], true)).totals).toEqual([7]);
    expect(resultOf(typed(inRound, "2xd6!", [3, 4], true)).totals).toEqual([7, 8]);
    const own = typed(inRound, "2d6!", [3, 4], true);
    expect(linesOf(own)).toEqual([
      ["rule/joker-card", 2],
      ["rule/black-token", 2],
    ]);
    expect(resultOf(onRoll(own, "reroll", { payment: { token: "black" } }, [3, 4])).totals).toEqual([13]);
  });

  it("brings the round's bonuses as the sheet does, through a reroll too", () => {
    const agility = (actor) => play(actor, "roll-trait", { trait: "attribute/agility" }, [7, 2]);
    const reroll = (actor, token) => onRoll(actor, "reroll", { payment: { token } }, [7, 2]);
    const inRound = reroll(agility(dealt({ ...hurt, tokens: { ...hurt.tokens, blue: 2 } }, "red-joker")), "blue");
    const own = typed(inRound, "s8", [7, 2], true);
    expect(linesOf(own)).toEqual([
      ["rule/wounds", -2],
      ["rule/fatigue", -1],
      ["rule/joker-card", 2],
      ["rule/blue-token", 2],
    ]);
    expect(resultOf(reroll(own, "blue")).totals).toEqual(resultOf(reroll(agility(inRound), "blue")).totals);
  });
});
