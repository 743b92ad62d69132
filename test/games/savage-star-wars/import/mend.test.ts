import { expect, it } from "vitest";
import { figuresOf } from "../../../../src/games/savage-star-wars/import/figures";
import { mendImportedNpc } from "../../../../src/games/savage-star-wars/migrations/imported-npcs";
import { characterFrom } from "../../../../src/games/savage-star-wars/rules/format/character";

/** Its Vigor of d8 gives a Toughness of 6. */
const stored = (fields) =>
  characterFrom({ name: "Guard", species: "", attributes: { "attribute/vigor": "d8" }, npc: {}, ...fields });
const withItem = (item, npc = {}) => stored({ gear: [{ id: "item-1", name: "Thing", kind: "item", ...item }], npc });

const PLATE = { kind: "armour", armour: 3, equipped: true };
const GRENADE = {
  name: "grenade",
  kind: "weapon",
  weapon: { skill: "skill/shooting", dice: [6, 6, 6], range: [5, 10, 20] },
};
const FIREBALL = {
  id: "power-1",
  name: "Fireball",
  domain: "energy",
  tier: "generic",
  side: "neutral",
  rank: "novice",
  points: 1,
  duration: 5,
};

it("parts worn armour from a Toughness that holds it", () => {
  expect(figuresOf(mendImportedNpc(withItem(PLATE, { toughness: 9, armour: 0 })))).toMatchObject({
    toughness: 6,
    armour: 3,
  });
});

it("has a grenade thrown", () => {
  expect(mendImportedNpc(withItem(GRENADE)).gear[0].weapon).toMatchObject({
    skill: "skill/athletics",
    specialisation: "throwing",
  });
});

it.each([
  [
    { name: "Sabre laser (Fo+2d6)" },
    { name: "Sabre laser", weapon: { skill: "skill/fighting", strength: true, dice: [6, 6] } },
  ],
  [{ name: "shotgun (Damage 1-3d6)" }, { notes: "Damage 1-3d6", weapon: { skill: "skill/shooting", dice: [6, 6, 6] } }],
  [
    { kind: "weapon", weapon: { skill: "skill/shooting" }, notes: "2d6+1<sup>US</sup>" },
    { weapon: { dice: [6, 6], bonus: 1 } },
  ],
])("gives %j the attack that its own text holds", (item, mended) => {
  const once = mendImportedNpc(withItem(item));
  expect(once.gear).toMatchObject([mended]);
  expect(mendImportedNpc(once)).toEqual(characterFrom(once));
});

it("leaves an unknown power its name only", () => {
  expect(mendImportedNpc(stored({ powers: [FIREBALL] })).powers).toMatchObject([{ name: "Fireball", nameOnly: true }]);
});

it.each([
  ["a Toughness that is the body's alone", withItem(PLATE, { toughness: 6, armour: 0 })],
  ["armour that was given a figure", withItem(PLATE, { toughness: 9, armour: 1 })],
  ["armour that is not worn", withItem({ ...PLATE, equipped: false }, { toughness: 9, armour: 0 })],
  ["armour that was added by hand", withItem({ ...PLATE, id: "k3x9" }, { toughness: 9, armour: 0 })],
  ["a grenade that was made by hand", withItem({ ...GRENADE, id: "k3x9" })],
  ["a grenade launcher", withItem({ ...GRENADE, name: "grenade launcher" })],
  ["an item whose dice are not damage", withItem({ name: "smoke pot (2d6 rounds)" })],
  ["a power that was given figures", stored({ powers: [{ ...FIREBALL, points: 3 }] })],
  ["a power that was made by hand", stored({ powers: [{ ...FIREBALL, id: "k3x9" }] })],
  ["a power of this game", stored({ powers: [{ ...FIREBALL, preset: "power/protection" }] })],
  ["a player character", stored({ npc: undefined, powers: [FIREBALL] })],
])("leaves %s", (_, actor) => expect(mendImportedNpc(actor)).toEqual(actor));
