import { expect, test } from "vitest";
import { totalOf } from "../../../../src/chance/lines";
import { capability, profileOf } from "../../../../src/games/savage-star-wars/rules/character/profile";
import * as stats from "../../../../src/games/savage-star-wars/rules/character/stats";
import { characterFrom } from "../../../../src/games/savage-star-wars/rules/format/character";
import { bareHands, damageOf } from "../../../../src/games/savage-star-wars/rules/gear/weapons";
import { effectOf } from "../../../../src/games/savage-star-wars/rules/harm/hit";
import { planTrait } from "../../../../src/games/savage-star-wars/rules/rolls/plan";
import { DEFAULT_OPTIONS } from "../../../../src/games/savage-star-wars/rules/format/house-options";

const npc = (npc, fields = {}) => profileOf(characterFrom({ name: "Foe", species: "", npc, ...fields }));
const plan = (profile, subject) => planTrait({ profile, options: DEFAULT_OPTIONS }, { kind: "trait", ...subject });
const figures = (profile) =>
  [stats.parryLines, stats.toughnessLines, stats.armourLines, stats.paceLines].map((lines) => totalOf(lines(profile)));

const PRINTED = { parry: 9, toughness: 7, armour: 3, pace: 8 };
const BUILD = { edges: [{ id: "edge/block" }], attributes: { "attribute/vigor": "d6" } };

test("printed figures win over computed ones, and already count the Edges", () => {
  expect(figures(npc({}, BUILD))).toEqual([3, 5, 0, 6]);
  expect(figures(npc(PRINTED, BUILD))).toEqual([9, 7, 3, 8]);
});

test("printed figures follow Wounds, conditions and powers", () => {
  const effects = [
    { type: "stat", stat: "armour", add: 2 },
    { type: "die-step", on: ["attribute/vigor"], steps: 1 },
  ];
  const inPlay = { wounds: 1, conditions: [{ id: "condition/prone" }], received: [{ id: "a", name: "", effects }] };
  expect(figures(npc(PRINTED, { ...BUILD, ...inPlay }))).toEqual([7, 8, 5, 7]);
});

test.each([
  [{ members: [{}] }, 0],
  [{ members: [{}], abilities: [{ id: "creature/resilient" }] }, 1],
  [{ members: [{}], abilities: [{ id: "creature/very-resilient" }], size: 8 }, 4],
  [{ size: 3 }, 3],
  [{ size: 4 }, 4],
  [{ size: 12 }, 6],
  [{ size: 12, woundLimit: 2 }, 2],
])("%j bears %i Wounds", (fields, limit) => expect(stats.woundLimit(npc(fields))).toBe(limit));

test("a flat modifier counts in rolls and in Strength damage", () => {
  const beast = npc(
    { modifiers: { "attribute/strength": 8, "attribute/smarts": -1 } },
    { attributes: { "attribute/strength": "d12", "attribute/smarts": "d6" } },
  );
  expect(plan(beast, { trait: "attribute/strength" })).toMatchObject({ pool: { sides: 12 }, modifier: 8 });
  expect(plan(beast, { trait: "attribute/smarts" })).toMatchObject({ pool: { sides: 6 }, modifier: -1 });
  expect(totalOf(damageOf(beast, bareHands(beast)).lines)).toBe(8);
});

test("an NPC needs no specialisation, and no Edge to use the Force", () => {
  const skills = { "skill/fighting": { die: "d8" }, "skill/force-mastery": { die: "d8" } };
  const melee = { trait: "skill/fighting", specialisation: "other" };
  expect(plan(npc({}, { skills }), melee).modifier).toBe(0);
  expect(plan(npc(undefined, { skills }), melee).modifier).toBeLessThan(0);
  expect(capability(npc({}, { skills }), "force")).toBeDefined();
  expect(capability(npc({}), "force")).toBeUndefined();
});

test("a Hardy creature takes no Wound for being Shaken again", () => {
  const wounds = (abilities) =>
    effectOf(npc({ toughness: 5, abilities }, { conditions: [{ id: "condition/shaken" }] }), {
      damage: 6,
      armourPiercing: 0,
    }).wounds;
  expect([wounds([]), wounds([{ id: "creature/hardy" }])]).toEqual([1, 0]);
});
