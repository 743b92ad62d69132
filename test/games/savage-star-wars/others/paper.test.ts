// Players with a paper sheet, and what else the table keeps by itself. Every figure comes from the rules' texts.
import { describe, expect, it } from "vitest";
import { resized } from "../../../../src/games/savage-star-wars/rules/npc/making";
import { isDown, statesAt } from "../../../../src/games/savage-star-wars/rules/table/company";
import { cardsLeft } from "../../../../src/games/savage-star-wars/rules/table/dealing";
import { placeAt } from "../../../../src/games/savage-star-wars/rules/table/order";
import { paperEffect } from "../../../../src/games/savage-star-wars/rules/table/paper";
import { findCombatant } from "../../../../src/games/savage-star-wars/rules/table/table";
import { taskState } from "../../../../src/games/savage-star-wars/rules/table/task";
import { lastVerdict, onRoll, play, playAtTable } from "../play/support";
import { fighter } from "../rules/fighter";
import {
  act,
  apply,
  at,
  attack,
  body,
  cast,
  caster,
  conditionsOf,
  linesOf,
  npc,
  paper,
  seen,
  shoot,
  tableOf,
  verdict,
} from "./scene";

const deal = (table, ...cards) => playAtTable(table, "deal", { after: table.round }, cards);

describe("a player with a paper sheet", () => {
  const table = tableOf(caster("a"), paper("p", { parry: 6, toughness: 5, armour: 2 }), paper("blank"));
  const ana = (now) => findCombatant(now, "p");
  const note = (now, type, args) => playAtTable(now, type, { id: "p", ...args });
  const take = (now, soaked) => note(now, "paper-take", { waiting: ana(now).hits.length, soaked });
  const harm = (now) => [seen(now, "p").wounds, conditionsOf(now, "p")];
  const rollers = ({ rolls }) => [...new Set(Object.values(rolls).map(({ owner }) => owner))];

  it("is a target, with the conditions that the game master notes", () => {
    const bound = note(note(table, "paper-condition", { condition: "condition/bound", on: true }), "paper-condition", {
      condition: "condition/prone",
      on: true,
    });
    const { plan } = verdict(attack(bound, "a", "unarmed", ["p"], [3, 2]), "a");
    expect([plan.target, linesOf(plan.lines)]).toEqual([4, ["rule/vulnerable-target 2"]]);
  });

  it.each([
    [0, [2, ["shaken"]]],
    [1, [1, ["shaken"]]],
    [2, [0, []]],
    [undefined, [0, []]],
  ])("hit for two Wounds, says that %s are soaked", (soaked, expected) => {
    const after = take(shoot(table, "a", "p", [6, 7]), soaked);
    expect([harm(after), ana(after).hits]).toEqual([expected, []]);
  });

  it("has hits that queue, where Shaken twice is a Wound", () => {
    const twice = shoot(shoot(table, "a", "p", [3, 3]), "a", "p", [3, 3]);
    expect(harm(take(take(twice, 0), 0))).toEqual([1, ["shaken"]]);
    expect(() => note(take(twice, 0), "paper-take", { waiting: 2, soaked: 0 })).toThrow("changed");
  });

  it("has hits that queue while their Toughness is unknown, and count once it is noted", () => {
    const twice = shoot(shoot(table, "a", "blank", [3, 3]), "a", "blank", [3, 3]);
    const one = findCombatant(twice, "blank");
    expect(paperEffect(one, one.hits[0])).toBeUndefined();
    const known = playAtTable(twice, "note-player", { id: "blank", changes: { toughness: 5 } });
    const after = [2, 1].reduce(
      (now, waiting) => playAtTable(now, "paper-take", { id: "blank", waiting, soaked: 0 }),
      known,
    );
    expect(seen(after, "blank").wounds).toBe(1);
  });

  it("is never rolled for, even once Incapacitated", () => {
    const down = take(shoot(table, "a", "p", [8, 7, 7]), 0);
    expect([isDown(ana(down)), seen(down, "p").wounds, rollers(down)]).toEqual([true, 4, ["a"]]);
    expect(() => act(down, "p", "roll-named", { name: "incapacitation" }, [2, 3])).toThrow("gone");
    expect(isDown(ana(note(down, "paper-harm", { wounds: -1 })))).toBe(false);
  });

  it.each([
    ["resisted", []],
    ["lost", ["distracted"]],
    ["lost-by-raise", ["distracted", "shaken"]],
  ])("rolls against a Test, and says that it is %s", (result, conditions) => {
    const args = { purpose: "test", subject: { trait: "skill/taunt" }, against: at(table, "p") };
    const asked = apply(act(table, "a", "roll-for", args, [5, 1]), "a");
    const after = note(asked, "paper-answer", { ask: ana(asked).asked[0].id, result });
    expect([conditionsOf(after, "p"), ana(after).asked, rollers(after)]).toEqual([conditions, [], ["a"]]);
  });

  it.each([
    ["still to come", ["AS", "9S", "2S"], []],
    ["under way", ["9S", "AS", "2S"], ["distracted"]],
  ])("is Distracted until their next turn ends, when this round's is %s", (_, cards, left) => {
    const noted = note(deal(table, ...cards), "paper-condition", { condition: "condition/distracted", on: true });
    const ended = note(noted, "end-turn");
    expect(conditionsOf(ended, "p")).toEqual(left);
    expect(conditionsOf(note(deal(ended, "3S", "4S", "5S"), "end-turn"), "p")).toEqual([]);
  });

  it("bears a power for as long as its caster keeps it up", () => {
    const shielded = apply(cast(table, "a", "protection", ["p"], [5, 1]), "a");
    const ended = act(shielded, "a", "end-power", { active: body(shielded, "a").activePowers[0].id });
    const afterHit = (now) => ana(note(now, "paper-hit", { blow: { damage: 8, armourPiercing: 0 } })).hits.length;
    expect([shielded, ended].map(afterHit)).toEqual([0, 1]);
  });
});

it("a wounded Wild Card edited into Extras leaves none of them its harm", () => {
  const hurt = act(tableOf(npc("b", { wounds: 2, conditions: ["shaken"] })), "b", "add-hit", {
    damage: 9,
    armourPiercing: 0,
  });
  const after = playAtTable(hurt, "amend", { id: "b", changes: { npc: resized(body(hurt, "b").npc, 2) } });
  expect([body(after, "b").wounds, body(after, "b").conditions, body(after, "b").hit]).toEqual([0, [], undefined]);
  expect(statesAt(findCombatant(after, "b"))).toEqual(["up", "up"]);
});

it("a Resilient Extra's Wound is its own", () => {
  const group = npc("g", { size: 2, npc: { abilities: [{ id: "creature/resilient" }] } });
  const hurt = shoot(tableOf(npc("a"), group), "a", "g 1", [4, 5]);
  const penalty = (who) => verdict(act(hurt, who, "roll-trait", { trait: "skill/notice" }, [3]), who).plan.modifier;
  expect([seen(hurt, "g").wounds, penalty("g 0"), penalty("g 1")]).toEqual([0, 0, -1]);
});

it("the end of a fight shuffles the deck only after a Joker", () => {
  const ended = (card) => playAtTable(deal(tableOf(npc("a"), npc("b")), "2S", card), "end-fight");
  expect([ended("3S"), ended("red-joker"), playAtTable(ended("3S"), "shuffle")].map(cardsLeft)).toEqual([52, 54, 54]);
  expect(cardsLeft(deal(ended("3S"), "4S", "5S"))).toBe(50);
});

describe("a dramatic task", () => {
  const started = playAtTable(tableOf({ ...paper("p"), character: "hero" }), "start-task", { goal: 4, rounds: 2 });

  it("that runs out of rounds is lost, and no later mark wins it", () => {
    const over = deal(playAtTable(deal(deal(started, "2S"), "3S"), "track-task", { marks: 3 }), "4S");
    expect(taskState(over.task)).toBe("lost");
    expect(() => playAtTable(over, "track-task", { marks: 1 })).toThrow("changed");
    expect(deal(over, "5S").task).toEqual(over.task);
  });

  it("puts the roll of a hero who holds a Club at −2, and no other", () => {
    const following = (table) => play(fighter(), "follow-table", { place: placeAt(table, "hero") });
    const roll = (table) => play(following(table), "roll-trait", { trait: "attribute/agility" }, [3, 2]);
    const lines = (sheet) => linesOf(lastVerdict(sheet).lines);
    const club = deal(started, "2C");
    expect([club, deal(started, "2S"), playAtTable(club, "end-task")].map(roll).map(lines)).toEqual([
      ["rule/dramatic-tasks -2"],
      [],
      [],
    ]);
    expect(lines(onRoll(roll(club), "switch-roll", { id: "task-roll", on: false }))).toEqual([]);
    expect(lines(play(following(club), "roll-named", { name: "fear" }, [3, 2]))).toEqual([]);
  });
});
