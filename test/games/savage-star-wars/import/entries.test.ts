// @vitest-environment happy-dom
import { describe, expect, it } from "vitest";
import { figuresOf } from "../../../../src/games/savage-star-wars/import/figures";
import { writeStatBlock } from "../../../../src/games/savage-star-wars/import/write";
import { foundryActor, SAVAGED } from "./samples";
import { block, ids, imported, npc } from "./support";

const read = (lines) => imported(block(lines));
const gearOf = (lines) => read(lines).actor.gear;
const namesOf = (lines) => gearOf(lines).map(({ name }) => name);

describe("a weapon", () => {
  it.each([
    "Gear: Rapier - STR(d6)+d4",
    "Gear: Rapier (Str (d6) + d4)",
    "Gear: Rapier d4+Str(d6)",
    "Armes : Rapier : For(d12+1)+d4",
    "Special Abilities:\n• Rapier: Str(d6)+d4.",
  ])("deals Str+d4 in %j", (lines) => {
    const weapon = { skill: "skill/fighting", strength: true, dice: [4], bonus: 0 };
    expect([gearOf(lines), read(lines).unread]).toMatchObject([[{ name: "Rapier", weapon }], []]);
  });

  it("lists a die that may be Strength's or its own", () => {
    const { actor, unread } = read("Gear: Fist - Str(d6)");
    expect([actor.gear, unread]).toMatchObject([[{ weapon: { strength: true, dice: [] } }], ["Fist: d6"]]);
  });

  it.each([
    ["Sling (Range 4/8/16, Damage Str+d4)", "athletics"],
    ["Fronde (4/8/16, For+d4)", "athletics"],
    ["Lance-pierre (4/8/16, For+d4)", "athletics"],
    ["Boulder (10/20/40, Str+d10)", "athletics"],
    ["Axe, Throwing (Str+d6, 3/6/12)", "athletics"],
    ["Axe, Throwing d6 (Str+d6, 3/6/12)", "athletics"],
    ["Hache, de lancer (For+d6, 3/6/12)", "athletics"],
    ["Axe, Battle (Str+d8)", "fighting"],
    ["Spear (Str+d6, 3/6/12)", "fighting"],
    ["Dagger (Str+d4, 3/6/12)", "fighting"],
    ["Bow (Str+d6, 12/24/48)", "shooting"],
  ])("%s is one item, rolled with %s", (item, skill) => {
    const name = item.replace(/( d6)? \(.*/, "");
    expect(gearOf(`Gear: ${item}`)).toMatchObject([{ name, weapon: { skill: `skill/${skill}` } }]);
  });

  it.each([
    "Most carry clubs, which do Str+1 damage",
    "Most carry clubs, though some may have a bow (12/24/48, 2d6)",
    "Ils portent des gourdins, qui infligent For+d4",
  ])("is not made of the sentence %j", (sentence) => {
    const { actor, unread } = read(`Weapons: knife (Str+d4); ${sentence}`);
    expect([actor.gear.map(({ name }) => name), unread]).toEqual([["knife"], [sentence]]);
  });

  it("is read back, though its name is like a sentence or half a name", () => {
    const actor = npc(block("Gear: rope, ‹Throwing› (Str+d4), ‹What is left› (2d6)"));
    expect(npc(writeStatBlock(actor, "en")).gear.map(({ name }) => name)).toEqual(["rope", "Throwing", "What is left"]);
  });
});

describe("entries, one to a line", () => {
  it.each(["Special Abilities:\n", "Toughness: 7\n"])("are abilities after %j", (above) => {
    const { actor, unknown, unread } = read(`${above}Size 2\nResilient: one Wound.\nFearless\nBite: Str+d6`);
    expect(ids(actor.npc.abilities)).toEqual(["creature/resilient", "creature/fearless"]);
    expect(figuresOf(actor)).toMatchObject({ size: 2, woundLimit: 1 });
    expect([actor.gear.map(({ name }) => name), unknown, unread]).toEqual([["Bite"], [], []]);
  });

  it.each([
    ["Armor +2\nConstruct: Made of tin.", ["construct"], []],
    ["• Armor +2: Plates.\nConstruct: Made of tin.", ["construct"], []],
    ["Hardy\nFearless\nKeen Nose", ["hardy", "fearless"], ["Keen Nose"]],
    ["Bite: Str+d6\nHardy\nKeen Nose: Smells all.", ["hardy"], ["Keen Nose"]],
    ["Hardy\nShrugs it all off.\nFearless", ["hardy", "fearless"], []],
    ["Fearless: Ignores taunts and\nFear\nHardy: Laughs at\nFear.", ["fearless", "hardy"], []],
    ["Hardy: Tough.\nLow Light\nVision: Sees far.", ["hardy", "low-light-vision"], []],
    ["Hardy, Low Light\nVision", ["hardy", "low-light-vision"], []],
  ])("are the abilities of %j", (lines, known, others) => {
    const { actor, unknown, unread } = read(`Special Abilities:\n${lines}`);
    expect(ids(actor.npc.abilities).filter((id) => !id.includes("custom"))).toEqual(
      known.map((id) => `creature/${id}`),
    );
    expect([unknown, unread]).toEqual([others, []]);
  });

  it("lists a name that is run into a figure", () => {
    expect(read("Special Abilities: Armor +2 Construct: Tin.").unread).toEqual(["Armor +2 Construct: Tin."]);
  });

  it.each([
    ["\nVest (+2)\nRope\nKnife (Str+d4)", ["Vest", "Rope", "Knife"]],
    ["\nvest (+2)\nrope\nknife (Str+d4)", ["vest", "rope", "knife"]],
    [" Rope\nForce pike\n(Str+d8)\n2 ration packs", ["Rope", "Force pike", "2 ration packs"]],
    ["\nCoat - Armor +3, covers T, L, A\nRope", ["Coat", "Rope"]],
    [" Vest (+2), Laser\nSword (Str+d8)", ["Vest", "Laser Sword"]],
    [" Rope, Medical\nKit", ["Rope", "Medical Kit"]],
    [" Coil of\nRope\nShock\npike (Str+d8)", ["Coil of Rope", "Shock pike"]],
  ])("are the gear of %j", (lines, names) => expect(namesOf(`Gear:${lines}`)).toEqual(names));

  it("keep a remark on its own weapon", () => {
    const { actor, unread } = read("Gear:\nPistol - 5/10/20; 2d6+1; 2 actions to reload\nDagger - 3/6/12; STR(d6)+d4");
    expect(actor.gear).toMatchObject([
      { name: "Pistol", quantity: 1, weapon: { dice: [6, 6], bonus: 1 } },
      { name: "Dagger", quantity: 1, weapon: { strength: true, dice: [4] } },
    ]);
    expect(unread).toEqual(["Pistol: 2 actions to reload"]);
  });

  it.each([
    ["\nQuick\nLevel Headed", ["edge/quick", "edge/level-headed"]],
    [" Level\nHeaded", ["edge/level-headed"]],
    ["\nQuick\nLevel\nHeaded\nLuck", ["edge/quick", "edge/level-headed", "edge/luck"]],
  ])("are the Edges of %j", (lines, edges) => expect(ids(read(`Edges:${lines}`).actor.edges)).toEqual(edges));

  it("are powers, of which one may take two lines", () => {
    const { actor, unknown } = read("Powers:\nBolt\nMind\nReading\nZap\nFizz");
    expect(actor.powers.map(({ preset, name }) => preset ?? name)).toEqual([
      "power/bolt",
      "power/mind-reading",
      "Zap",
      "Fizz",
    ]);
    expect(unknown).toEqual(["Zap", "Fizz"]);
  });

  it("are powers under “Arcane Powers”, each with its text", () => {
    const { actor, unread } = read(
      "Special Abilities:\n• Hardy\n\nArcane Powers:\n• Armor: A shell\n• Bolt: 2d6; or more, at a cost",
    );
    expect(actor.powers.map(({ notes }) => notes)).toEqual(["A shell", "2d6; or more, at a cost"]);
    expect([actor.powers[1].preset, actor.gear, unread]).toEqual(["power/bolt", [], []]);
    expect(read("Arcane Powers: bolt").actor.powers).toMatchObject([{ preset: "power/bolt" }]);
  });
});

it.each([
  ["Toughness: 8\nGear: vest (+2)\nSpecial Abilities:\n• Armor +2", { toughness: 4, armour: 4 }, []],
  ["Gear: vest (+2), coat (+1)\nSpecial Abilities:\n• Armor +2", { toughness: 5, armour: 4 }, []],
  ["Toughness: 8\nGear: helmet (+3, head only), jacket (+1)", { toughness: 7, armour: 1 }, ["helmet: +3, head only"]],
  ["Toughness: 8\nGear: casque (+3), veste (+1)", { toughness: 7, armour: 1 }, ["casque: +3"]],
  ["Toughness: 8\nGear: guards (+3, arms and legs)", { toughness: 8, armour: 0 }, ["guards: +3, arms and legs"]],
  ["Toughness: 8\nGear: mail (+3, torso and arms)", { toughness: 5, armour: 3 }, ["mail: torso and arms"]],
  ["Toughness: 8\nGear: plate and helmet (+3)", { toughness: 5, armour: 3 }, []],
  ["Toughness: 4\nGear: plate (+4)", { toughness: 4, armour: 0 }, ["Armor +4"]],
  ["Toughness: 8; Size: Normal (3)", { size: 3 }, []],
  ["Size: Small (−2)", { size: -2 }, []],
  ["Pace: 2½", { pace: 2 }, ["Pace: 2½"]],
])("reads the figures of %j", (lines, figures, listed) => {
  const { actor, unread } = read(lines);
  expect(figuresOf(actor)).toMatchObject(figures);
  expect(unread).toEqual(listed);
});

it("keeps fractions and signs as they were written, and undoes ligatures", () => {
  const { actor } = read("Skills: \ufb01ghting d8\nSpecial Abilities:\n• Size 2: 2½ m, 6″, 3 m², Tin™…");
  expect([actor.notes, actor.skills["skill/fighting"].die]).toEqual(["Size 2: 2½ m, 6″, 3 m², Tin™…", "d8"]);
});

it("skips the nameless rows of an export that hold nothing", () => {
  const foundry = foundryActor();
  const withItems = (...items) => imported(JSON.stringify({ ...foundry, items: [...foundry.items, ...items] }));
  const blanks = ["edge", "hindrance", "ability", "power", "weapon", "gear"].map((type) => ({ type, data: {} }));
  expect(withItems(...blanks, { type: "gear", system: { quantity: 1, description: "<p></p>" } })).toEqual(withItems());
  expect(withItems({ type: "edge", data: { description: "Never lost." } }).actor.custom[1].text).toBe("Never lost.");
  const savaged = { ...SAVAGED, edges: [...SAVAGED.edges, {}], gear: [...SAVAGED.gear, { name: "" }] };
  expect(imported(JSON.stringify(savaged))).toEqual(imported(JSON.stringify(SAVAGED)));
});
