import { describe, expect, it } from "vitest";
import { scriptedChance } from "../../../../src/chance/scripted";
import { profileOf } from "../../../../src/games/savage-star-wars/rules/character/profile";
import { characterFrom } from "../../../../src/games/savage-star-wars/rules/format/character";
import { hasCondition, INCAPACITATED } from "../../../../src/games/savage-star-wars/rules/character/conditions";
import { resolveDamage } from "../../../../src/games/savage-star-wars/rules/harm/damage";
import { firstAidRequest, heal, healingDays } from "../../../../src/games/savage-star-wars/rules/harm/healing";
import {
  maySoak,
  noteHit,
  settleSoak,
  soakRequest,
  takeHit,
} from "../../../../src/games/savage-star-wars/rules/harm/hit";
import {
  die,
  INCAPACITATION_REQUEST,
  rollInjury,
  settleCheatDeath,
  settleIncapacitation,
  sufferInjury,
} from "../../../../src/games/savage-star-wars/rules/harm/incapacitation";
import {
  BLEEDING_REQUEST,
  settleBleeding,
  settleUnstun,
  UNSTUN_REQUEST,
} from "../../../../src/games/savage-star-wars/rules/harm/turn-rolls";
import { onRoll, play } from "../play/support";
import { conditionsOf, dealt, fighter, judged } from "./fighter";

const suffering = (...ids) => ids.map((id) => ({ id: `condition/${id}` }));

it.each([
  [4, false, 0, false],
  [5, false, 0, true],
  [8, false, 0, true],
  [9, false, 1, true],
  [4, true, 0, false],
  [5, true, 1, true],
  [12, true, 1, true],
  [13, true, 2, true],
  [99, false, 4, true],
])("damage %i against Toughness 5, already Shaken: %s", (damage, alreadyShaken, wounds, shaken) =>
  expect(resolveDamage({ damage, toughness: 5, armour: 0, armourPiercing: 3, alreadyShaken })).toMatchObject({
    wounds,
    shaken,
  }),
);

describe("a hit", () => {
  const soaked = (character, ...faces) => settleSoak(character, judged(character, soakRequest("white"), ...faces));

  it("is soaked once, with the old Wounds as a penalty and not the new", () => {
    const hit = noteHit(fighter({ wounds: 1 }), { damage: 13 });
    const rolled = soaked(hit, 5, 1);
    expect([hit, rolled].map((character) => maySoak(profileOf(character), character.hit))).toEqual([true, false]);
    expect(takeHit(rolled)).toMatchObject({ wounds: 2, conditions: suffering("shaken"), owedRolls: [] });
    expect(takeHit(rolled).hit).toBeUndefined();
  });

  it("follows a better reroll of the soak, even once the character has been stored", () => {
    const failed = play(noteHit(fighter(), { damage: 9 }), "soak", { token: "white" }, [2, 1]);
    const rerolled = onRoll(characterFrom(failed), "reroll", { payment: { token: "white" } }, [5, 1]);
    expect(rerolled.hit.soaked).toBe(1);
  });

  it("is capped before the soak", () =>
    expect(takeHit(soaked(noteHit(fighter(), { damage: 60 }), 4, 1)).wounds).toBe(3));

  it("ends an earlier Shaken when every Wound is soaked, and wakes no rage", () => {
    const hit = noteHit(fighter({ edges: ["berserk"], conditions: suffering("shaken") }), { damage: 6 });
    expect(takeHit(soaked(hit, 4, 1))).toMatchObject({ wounds: 0, conditions: [], owedRolls: [] });
  });

  it("calls for the rage roll, then the Incapacitation roll", () => {
    const { owedRolls } = takeHit(noteHit(fighter({ edges: ["berserk"], wounds: 3 }), { damage: 9 }));
    expect(owedRolls).toEqual([{ roll: "rage" }, { roll: "incapacitation" }]);
  });
});

describe("Incapacitation", () => {
  const down = takeHit(noteHit(fighter(), { damage: 21 }));

  it.each([
    [[1, 1], ["shaken", "dead"], undefined],
    [[5, 2], ["shaken", "bleeding-out"], "permanent"],
    [[6, 1, 2], ["shaken"], "until-healed"],
    [[6, 5, 2], ["shaken"], "day"],
  ])("at −3 with %j", (faces, conditions, lasts) => {
    const settled = settleIncapacitation(down, judged(down, INCAPACITATION_REQUEST, ...faces));
    const injured = sufferInjury(settled, rollInjury(scriptedChance([1, 2])));
    expect(conditionsOf(injured)).toEqual(conditions);
    expect(injured).toMatchObject({ injuries: lasts ? [{ id: "injury/arm", lasts }] : [], owedRolls: [] });
  });

  it.each([
    [[1, 1], "groin"],
    [[2, 3, 2], "agility"],
    [[4, 3, 3], "vigor"],
    [[4, 5, 6], "strength"],
    [[5, 6], "leg"],
    [[6, 6, 3], "scar"],
    [[6, 6, 4], "eye"],
    [[6, 6, 6], "smarts"],
  ])("reads %j on the injury table", (faces, injury) =>
    expect(rollInjury(scriptedChance(faces)).id).toBe(`injury/${injury}`),
  );

  it.each([
    [[3, 2], ["dead"]],
    [[4, 2], ["bleeding-out"]],
    [[6, 2, 2], []],
  ])("bleeds out with %j, Hard to Kill ignoring the Wounds", (faces, conditions) => {
    const bleeding = fighter({ edges: ["hard-to-kill"], wounds: 4, conditions: suffering("bleeding-out") });
    expect(conditionsOf(settleBleeding(bleeding, judged(bleeding, BLEEDING_REQUEST, ...faces)))).toEqual(conditions);
  });

  it("lets the Harder to Kill live on an even die, Incapacitated", () => {
    const dead = die(fighter({ edges: ["hard-to-kill", "harder-to-kill"], wounds: 4 }));
    expect(dead.owedRolls).toEqual([{ roll: "cheat-death" }]);
    expect([3, 4].map((face) => conditionsOf(settleCheatDeath(dead, face)))).toEqual([["dead"], []]);
    expect(hasCondition(profileOf(settleCheatDeath(dead, 4)), INCAPACITATED)).toBe(true);
  });
});

it.each([
  [[5, 2], ["stunned"]],
  [
    [6, 1, 2],
    ["prone", "vulnerable"],
  ],
  [[6, 4, 2], ["prone"]],
])("is, a round after rolling %j against Stunned, %j", (faces, conditions) => {
  const stunned = dealt(fighter({ conditions: suffering("stunned") }), "2C");
  expect(conditionsOf(dealt(settleUnstun(stunned, judged(stunned, UNSTUN_REQUEST, ...faces)), "3C"))).toEqual(
    conditions,
  );
});

describe("healing", () => {
  it.each([
    [{ patientWounds: 3, kit: true, self: false }, -5],
    [{ patientWounds: 1, kit: false, self: false }, -5],
    [{ patientWounds: 2, kit: true, self: true }, -2],
  ])("by a healer with two Wounds: %j", (treatment, modifier) =>
    expect(judged(fighter({ wounds: 2 }), firstAidRequest(treatment), 2, 2).plan.modifier).toBe(modifier),
  );

  it("ends Incapacitation with one Wound, and a passing injury with the last", () => {
    const injuries = [
      { id: "injury/arm", lasts: "until-healed" },
      { id: "injury/leg", lasts: "permanent" },
    ];
    const up = heal(fighter({ wounds: 4, injuries, conditions: suffering("bleeding-out") }), 1);
    expect(up).toMatchObject({ wounds: 3, injuries, conditions: [] });
    expect(hasCondition(profileOf(up), INCAPACITATED)).toBe(false);
    expect(heal(up, 3).injuries).toEqual([injuries[1]]);
    expect(heal(up, -1).wounds).toBe(4);
  });

  it("comes every five days, or three for a Fast Healer", () =>
    expect([[], ["fast-healer"]].map((edges) => healingDays(profileOf(fighter({ edges }))))).toEqual([5, 3]));
});
