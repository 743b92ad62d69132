import { describe, expect, it } from "vitest";
import { conditionsOf, dealt, fighter } from "../rules/fighter";
import { lastVerdict, onRoll, play, playAs, reloaded } from "./support";

const SHAKEN = "condition/shaken";
const hitFor = (actor, damage) => play(actor, "note-hit", { damage });
const setShaken = (actor, on) => play(actor, "condition", { id: SHAKEN, on });
const take = (actor) => play(reloaded(actor), "take-hit");
const boost = (stat) => ({ name: "Protection", effects: [{ type: "stat", stat, add: 2 }], roundsLeft: 1 });

describe("a waiting hit is judged as it struck", () => {
  it.each(["armour", "toughness"])("when +2 %s lapses, or comes too late", (stat) => {
    const lapsed = dealt(hitFor(play(dealt(fighter(), "5C"), "receive", boost(stat)), 9), "6C");
    expect([lapsed.received ?? [], take(lapsed).wounds]).toEqual([[], 0]);
    expect(take(play(hitFor(fighter(), 9), "receive", boost(stat))).wounds).toBe(1);
  });

  it("when Shaken ends, or begins", () => {
    expect(take(setShaken(hitFor(setShaken(fighter(), true), 6), false)).wounds).toBe(1);
    expect(take(setShaken(hitFor(fighter(), 6), true)).wounds).toBe(0);
  });

  it("when its figures are typed again", () => {
    const lapsed = play(hitFor(play(fighter(), "receive", boost("armour")), 1), "count-down");
    const retyped = hitFor(hitFor(lapsed, null), 9);
    expect([retyped, play(retyped, "note-hit", { armourPiercing: 2 })].map((one) => take(one).wounds)).toEqual([0, 1]);
  });

  it("through a soak and its reroll", () => {
    const failed = play(hitFor(play(fighter(), "receive", boost("armour")), 13), "soak", { token: "white" }, [2, 1]);
    const lapsed = reloaded(play(failed, "count-down"));
    const rerolled = onRoll(lapsed, "reroll", { payment: { token: "white" } }, [5, 1]);
    expect([take(lapsed).wounds, take(rerolled).wounds]).toEqual([1, 0]);
  });

  it("so that soaking it whole does nothing for being Shaken afterwards", () => {
    const soaked = play(setShaken(hitFor(fighter(), 9), true), "soak", { token: "white" }, [5, 1]);
    expect([take(soaked).wounds, conditionsOf(take(soaked))]).toEqual([0, ["shaken"]]);
  });

  it("for one Extra of a group", () => {
    const group = fighter({ npc: { members: [{}, { conditions: [{ id: SHAKEN }] }] } });
    const recovered = playAs(playAs(group, 1, "note-hit", { damage: 6 }), 1, "condition", { id: SHAKEN, on: false });
    expect(playAs(reloaded(recovered), 1, "take-hit").npc.members.map(({ wounds }) => wounds)).toEqual([0, 1]);
  });

  it("and the next hit as that one left the target", () => {
    const blow = { damage: 6, armourPiercing: 0 };
    expect(take(take(play(hitFor(fighter(), 6), "add-hit", blow))).wounds).toBe(1);
  });
});

describe("seven Wounds' worth of damage", () => {
  const blow = { damage: 5 + 7 * 4 };

  it("deals a Wild Card four", () =>
    expect(take(play(fighter({ npc: { woundLimit: 9 } }), "note-hit", blow)).wounds).toBe(4));

  it.each([
    [9, 7],
    [4, 5],
  ])("is not capped for an Extra who can bear %i", (woundLimit, wounds) => {
    const hit = playAs(fighter({ npc: { woundLimit, members: [{}] } }), 0, "note-hit", blow);
    expect(playAs(hit, 0, "take-hit").npc.members[0].wounds).toBe(wounds);
  });
});

it("stopping a friend's bleeding takes the penalties of first aid: their 4 Wounds, and 2 for no supplies", () => {
  const healer = play(fighter(), "situation", { patientWounds: 4, healingKit: false });
  const { lines } = lastVerdict(play(healer, "stabilise-other", {}, [2, 3]));
  expect(lines.filter(({ source }) => source === "rule/first-aid").map(({ value }) => value)).toEqual([-4, -2]);
});
