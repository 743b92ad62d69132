// @vitest-environment happy-dom
import { describe, expect, it } from "vitest";
import { figuresOf } from "../../../../src/games/savage-star-wars/import/figures";
import { readActors } from "../../../../src/games/savage-star-wars/import/read";
import { foundryActor, SAVAGED } from "./samples";
import { block, imported, refusal } from "./support";

describe("a Foundry actor", () => {
  const foundry = (items, system = {}, more = {}) => {
    const actor = foundryActor();
    return JSON.stringify({ ...actor, system: { ...actor.system, ...system }, items, ...more });
  };
  const item = (type, name, system = {}, effects = []) => ({ type, name, system, effects });
  const armour = (value, fields = {}) =>
    item("armor", "Plate", { armor: value, equipStatus: 3, locations: { torso: true }, ...fields });

  it.each([
    ["worn", [armour(3)], 3],
    ["the best worn", [armour(1), armour(3)], 3],
    ["natural, under what is worn", [armour(2, { isNaturalArmor: true }), armour(3)], 5],
    ["only carried", [armour(3, { equipStatus: 1 })], 0],
    ["on the head", [armour(3, { locations: { torso: false } })], 0],
  ])("has for armour, where 0 is stored, what is %s", (_, items, worn) => {
    const figures = (value) => figuresOf(imported(foundry(items, { stats: { toughness: { value, armor: 0 } } })).actor);
    expect(figures(12)).toMatchObject({ toughness: 12 - worn, armour: worn });
    expect(figures(0)).toMatchObject({ toughness: 7, armour: worn });
  });

  it.each([
    [{ damage: "2d4 +4", actions: { dmgMod: "-1" } }, { dice: [4, 4], bonus: 3 }, []],
    [{ damage: "@Str", actions: { dmgMod: "+1d6" } }, { strength: true, dice: [6] }, []],
    [{ damage: "", range: "@str+d8" }, { strength: true, dice: [8], skill: "skill/fighting" }, []],
    [{ damage: "2d6", actions: { trait: "Shoting" } }, { skill: "skill/shooting" }, ["Arm: Shoting"]],
    [{ damage: "2d6", actions: { dmgMod: "+@rank" } }, { bonus: 0 }, ["Arm: actions.dmgMod +@rank"]],
    [
      { damage: "2d6", actions: { traitMod: "+2" }, bonusDamageDie: 10 },
      { dice: [6, 6] },
      ["Arm: actions.traitMod +2, bonusDamageDie 10"],
    ],
    [{ damage: "", bonusDamageDie: 6 }, undefined, ["Arm"]],
  ])("reads the weapon %j, or lists what it cannot", (fields, weapon, listed) => {
    const { actor, unread } = imported(foundry([item("weapon", "Arm", fields)]));
    expect([actor.gear[0].weapon, unread]).toEqual([weapon && expect.objectContaining(weapon), listed]);
  });

  it("lists a Wild Die that is not a d6, and an effect of its own or of its gear", () => {
    const skill = (name, sides) => item("skill", name, { die: { sides: 8 }, "wild-die": { sides } });
    const effects = [{ name: "Rage", changes: [{ key: "system.stats.parry.modifier", value: "-2" }] }];
    const items = [skill("Notice", 10), skill("Taunt", 6), item("gear", "Charm", {}, effects)];
    expect(imported(foundry(items, {}, { effects })).unread).toEqual([
      "Notice: wild-die.sides 10",
      "Charm: stats.parry.modifier -2",
      "Rage: stats.parry.modifier -2",
    ]);
  });

  const FASTER = [{ changes: [{ key: "system.stats.speed.value", value: "2" }] }];
  it.each([
    [6, item("edge", "Fleet-Footed"), 8, []],
    [6, item("hindrance", "Slow"), 5, []],
    [5, item("edge", "Fleet-Footed", {}, FASTER), 7, []],
    [8, item("edge", "Fleet-Footed"), 8, ["Pace 8: Fleet-Footed?"]],
  ])("moves a stored Pace of %i by %j, or lists the doubt", (value, feature, pace, listed) => {
    const { actor, unread } = imported(foundry([feature], { stats: { speed: { value } } }));
    expect([figuresOf(actor).pace, unread]).toEqual([pace, listed]);
  });

  it("gains or loses a Wild Card's three Wounds with its status", () => {
    const limit = (text, role) => figuresOf(imported(text, role).actor).woundLimit;
    const actor = (wildcard, max) => foundry([], { wildcard, wounds: { max } });
    expect([actor(false, 0), actor(false, 1), block("Wounds: 0")].map((text) => limit(text, "wild-card"))).toEqual([
      3, 4, 3,
    ]);
    expect([actor(true, 3), actor(true, 5), actor(false, 3)].map((text) => limit(text, "extra"))).toEqual([0, 2, 3]);
  });

  it("is never made of a vehicle, even one with attributes", () => {
    expect(refusal(foundry([], {}, { type: "vehicle", name: "Skiff" }))).toBe(
      "“Skiff” is a vehicle, not a creature. Import it with “Add a vehicle”, on the Vehicles screen or at the table.",
    );
  });

  it("tells of the words around it, and of a list that is cut between two actors", () => {
    expect(readActors(`Give him Hardy too:\n\`\`\`json\n${foundry([])}\n\`\`\``).around).toEqual([
      "Give him Hardy too:",
    ]);
    expect(refusal(`[${foundry([])},`)).toBe("truncated");
  });
});

describe("a savaged.us export", () => {
  const hero = (fields, role?) => imported(JSON.stringify({ ...SAVAGED, gear: [], ...fields }), role);

  it("has the excess of a die past d12, but not what an Edge adds to the roll", () => {
    const { actor } = hero({
      attributes: SAVAGED.attributes.map((one) => (one.name === "strength" ? { ...one, dieValue: 12, mod: 2 } : one)),
      skills: [{ name: "Notice", dieValue: 12, mod: 3 }],
      race: "",
    });
    expect([actor.attributes["attribute/strength"], actor.skills["skill/notice"].die]).toEqual(["d12+2", "d12+1"]);
  });

  it("has its weapons as the sheet has them", () => {
    const { actor, unread } = hero({
      abs: [{ powers: [{ name: "Bolt" }] }],
      weapons: [
        { name: "Iron", damage: "2d6+1<sup>US</sup>", range: "12/24/48", weight: 4, quantity: 2 },
        { name: "Pot", damage: "2d4", range: "4/8/16", thrown: true, profiles: [{ skillName: "Shooting" }] },
        { name: "Pike", damage: "Str+d8", range: "Melee", rof: 0, reach: 2, profiles: [{ parry_modifier: 1 }] },
        { name: "Bolt", damage: "2d6", range: "Smarts x2" },
      ],
    });
    expect(actor.gear).toMatchObject([
      { quantity: 2, weight: 2, weapon: { skill: "skill/shooting", dice: [6, 6], bonus: 1 } },
      { weapon: { skill: "skill/athletics", specialisation: "throwing" } },
      { parry: 1, weapon: { skill: "skill/fighting" } },
    ]);
    expect(unread).toEqual(["Iron: 2d6+1 US", "Pike: reach 2"]);
  });

  it("makes no Edge of its languages", () => {
    const { actor } = hero(
      { edges: [], abilities: [{ name: "Languages Known" }], languages: [{ name: "Bocce" }] },
      "player",
    );
    expect([actor.edges, actor.languages]).toEqual([[], ["Bocce"]]);
  });
});
