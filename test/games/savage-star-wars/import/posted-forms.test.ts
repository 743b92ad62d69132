// @vitest-environment happy-dom
import { describe, expect, it } from "vitest";
import { figuresOf } from "../../../../src/games/savage-star-wars/import/figures";
import { readActors } from "../../../../src/games/savage-star-wars/import/read";
import { ATTRIBUTE_LINE, block, ids, imported, names, npc, refusal } from "./support";

const weaponsOf = (text) => npc(text).gear.flatMap(({ name, weapon }) => (weapon ? { name, ...weapon } : []));
const diceOf = ({ attributes, skills }) => ({
  ...attributes,
  ...Object.fromEntries(Object.entries(skills).map(([id, { die }]) => [id, die])),
});

describe("labels and markup", () => {
  const LINES = [ATTRIBUTE_LINE, "Skills: Fighting d8", "Pace: 7; Parry: 6; Toughness: 7 (2)", "Gear: club (Str+d4)"];
  const row = (line) => line.replace(/^(.*?): (.*)/, "| **$1** | $2 |");
  const rows = LINES.flatMap((line) => line.split("; "));

  it.each([
    ...["•", "-", "*", "–", "\u0084", "\uf0b7"].map((sign) => ["Thug", ...LINES].map((line) => `${sign} ${line}`)),
    ["== Thug ==", ...LINES.map((line) => `* ${line.replace(/(\w+):/g, "'''$1''':")}`)],
    ["*Thug*", ...LINES.map((line) => `> ${line.replace(/(\w+):/g, "_$1:_")}`)],
    ["# Thug", ...rows.map((line) => line.replace(/^(.*?): /, "### $1\n\n"))],
    ["## Thug", ...rows.map(row)],
    ["Thug", ...rows.map((line) => line.replace(": ", "\t"))],
    [
      "<h2>Thug</h2><table>",
      ...rows.map((line) => line.replace(/^(.*?): (.*)/, "<tr><th>$1</th><td>$2</td></tr>")),
      "</table>",
    ],
  ])("reads all of a block that begins %j, then %j", (...lines) => {
    const { actor, unknown, unread } = imported(lines.join("\n"));
    expect([actor.name, actor.skills["skill/fighting"].die, unknown, unread]).toEqual(["Thug", "d8", [], []]);
    expect(figuresOf(actor)).toMatchObject({ pace: 7, parry: 6, toughness: 5, armour: 2, woundLimit: 0 });
    expect(actor.gear).toMatchObject([{ name: "club", weapon: { strength: true, dice: [4] } }]);
  });

  it("reads one figure to a row, and lists a further column", () => {
    const { actor, unread } = imported(
      "Thug\n| Agility | d8 | quick |\n| Smarts | d4 |\n| Spirit | d6 | calm |\n| Strength | d10 |\n| Vigor | d6 |\n\n" +
        "| Pace | 7 | long legs |\n| Toughness | 9 (2) |\n\n| Skill | Die |\n|---|---|\n| Fighting | d8 |\n| Notice | d6 |",
    );
    expect(diceOf(actor)).toMatchObject({
      "attribute/smarts": "d4",
      "attribute/strength": "d10",
      "skill/notice": "d6",
    });
    expect([figuresOf(actor).pace, figuresOf(actor).armour, actor.gear]).toEqual([7, 2, []]);
    expect(unread).toEqual(["quick", "calm", "Pace: 7; long legs", "Skill: Die"]);
  });

  it.each([
    "Attributes: Agi d8, Sma d4, Spi d10, Str d6, Vig d12",
    "Attributes: Agility d8, Smart d4, Spirits d10, Strengths d6, Vigour d12",
    "Agilité d8, Âme d10, Force d6, Intellect d4, Vigueur d12",
    "Force : d6\nAgilité : d8\nVigueur : d12\nIntellect : d4\nAme : d10",
    "| Agi | Sma | Spi | Str | Vig |\n|---|---|---|---|---|\n| d8 | d4 | d10 | d6 | d12 |",
  ])("reads the attributes of %j", (line) => {
    const { actor, unread } = imported(`Thug\n${line}`);
    expect([actor.name, unread]).toEqual(["Thug", []]);
    expect(actor.attributes).toEqual({
      "attribute/agility": "d8",
      "attribute/smarts": "d4",
      "attribute/spirit": "d10",
      "attribute/strength": "d6",
      "attribute/vigor": "d12",
    });
  });

  it.each([
    ["Thug\nWild Card", true],
    ["Wild Card\nThug", true],
    ["Thug – Wild Card", true],
    ["Thug - Extra", false],
    ["## Thug\n*Extra*", false],
    ["• Thug", undefined],
    ["Thug\nHe obeys their leader (Wild Card) in all things.", undefined],
  ])("takes the status of %j", (title, wildCard) => {
    const [outline] = readActors(block("", title)).outlines;
    expect([outline.name, outline.wildCard]).toEqual(["Thug", wildCard]);
  });
});

describe("figures", () => {
  it.each([
    ["Pace: 0", { pace: 0 }, []],
    ["Pace: Ground 3; Flight 18", { pace: 3 }, ["Pace: Ground 3; Flight 18"]],
    ["Pace: Flight 18", { pace: 6 }, ["Pace: Flight 18"]],
    ["Parry: 7 or 8 (spear); Strain: 3", { parry: 7 }, ["Parry: 7 or 8 (spear)", "Strain: 3"]],
    ["Wounds: +2 if enraged", { woundLimit: 0 }, ["Wounds: +2 if enraged"]],
    ["Size: 2\nSpecial Abilities:\n• Size 3", { size: 2 }, ["Size: 3"]],
    ["Toughness: 8\nSpecial Abilities:\n@a Armor +2\n@+ Hardy", { toughness: 6, armour: 2 }, []],
    ["Capacités spéciales :\n• Résistant\nAllure : 8", { woundLimit: 1, pace: 8 }, []],
    ["Capacités spéciales : Très résistant", { woundLimit: 2 }, []],
  ])("reads %j", (lines, figures, listed) => {
    const { actor, unknown, unread } = imported(block(lines));
    expect(figuresOf(actor)).toMatchObject(figures);
    expect([unknown, unread]).toEqual([[], listed]);
  });

  it.each(["• ", ""])("reads abilities that have no heading, and begin with %j", (bullet) => {
    const abilities = ["Bite: Str+d6.", "Hardy: Shrugs it off.", "Size 2: Big."].map((one) => `\n${bullet}${one}`);
    for (const above of ["Toughness: 7", "Skills: Fighting d8", "Gear: rope"]) {
      const { actor, unknown, unread } = imported(block(above + abilities.join("")));
      expect([ids(actor.npc.abilities), figuresOf(actor).size]).toEqual([["creature/hardy"], 2]);
      expect([actor.gear.at(-1).name, actor.gear.at(-1).weapon.dice, unknown, unread]).toEqual(["Bite", [6], [], []]);
    }
  });

  it("lists what a second set of labels says, and gives none of it to the actor", () => {
    const { actor, unread } = imported(
      block("Skills: Fighting d4\n\nAttributes: as above\nSkills: Notice d12\nEdges: Quick"),
    );
    expect([Object.keys(actor.skills), actor.edges]).toEqual([["skill/fighting"], []]);
    expect(unread).toEqual(["Attributes: as above", "Skills: Notice d12", "Edges: Quick"]);
  });
});

describe("weapons", () => {
  it.each([
    "Gear: carbine (2d8 AP 2 Range 20/40/80), knife (Str+d4)",
    "Weapons: carbine – 2d8, AP 2, range 20/40/80; knife - Str+d4",
    "Weapons:\ncarbine — Range 20/40/80, 2d8 damage, AP 2\nknife — Str+d4",
    "Weapons: carbine: 2d8, 20/40/80, AP 2; knife: Str+d4",
    "Attacks:\n- carbine (20/40/80, 2d8, AP 2)\n- knife Str+d4",
    "Combat Dégâts\ncarbine - 2d8 (2)\nknife For+d4",
    "| Combat | Dégâts |\n|---|---|\n| carbine | 2d8 (2) |\n| knife | Fo+d4 |",
  ])("reads %j", (lines) => {
    expect(weaponsOf(block(lines))).toMatchObject([
      { name: "carbine", skill: "skill/shooting", strength: false, dice: [8, 8], armourPiercing: 2 },
      { name: "knife", skill: "skill/fighting", strength: true, dice: [4], armourPiercing: 0 },
    ]);
    expect(imported(block(lines)).unread).toEqual([]);
  });

  it("gives the die beside a weapon to its skill, and lists one that differs from the skill's", () => {
    const { actor, unread } = imported(
      block("Compétences : Combat d6\nCombat Dégâts\nCarabine d10 2d8 (2)\nÉpée d8 For+d8"),
    );
    expect(diceOf(actor)).toMatchObject({ "skill/shooting": "d10", "skill/fighting": "d6" });
    expect(unread).toEqual(["Épée d8"]);
  });

  it.each([
    ["grenade (Range 5/10/20, Damage 3d6, MBT)", "athletics", [6, 6, 6], ["grenade: MBT"]],
    ["grenade (Range 10/20/40, Damage 3d6)", "athletics", [6, 6, 6], []],
    ["thermal detonator (10/20/40, 3d6)", "athletics", [6, 6, 6], []],
    ["lance-grenades (10/20/40, 3d6)", "shooting", [6, 6, 6], []],
    ["rocket-propelled grenade (24/48/96, 4d8)", "shooting", [8, 8, 8, 8], []],
    ["grenade (24/48/96, 3d6, from a launcher)", "shooting", [6, 6, 6], ["grenade: from a launcher"]],
    ["2 thermal detonators (4d6)", "athletics", [6, 6, 6, 6], []],
    ["fire pot (3/6/12, 2d4, SBT)", "athletics", [4, 4], ["fire pot: SBT"]],
    ["throwing knife (3/6/12, Str+d4)", "athletics", [4], []],
    ["grenade launcher (24/48/96, 2d8, MBT)", "shooting", [8, 8], ["grenade launcher: MBT"]],
    ["longbow (12/24/48, Str+d6)", "shooting", [6], []],
    ["shotgun (Damage 1-3d6)", "shooting", [6, 6, 6], ["shotgun: Damage 1-3d6"]],
    ["Sabre laser (Fo+2d6)", "fighting", [6, 6], []],
    ["pick (Str+d8, AP 4 vs stone)", "fighting", [8], ["pick: AP 4 vs stone"]],
  ])("gives %s an attack with %s", (item, skill, dice, listed) => {
    expect(weaponsOf(block(`Gear: ${item}`))).toMatchObject([{ skill: `skill/${skill}`, dice, armourPiercing: 0 }]);
    expect(imported(block(`Gear: ${item}`)).unread).toEqual(listed);
  });

  it.each([
    ["Gear", "pouch of 2d6 credits"],
    ["Gear", "smoke pot (2d6 rounds)"],
    ["Gear", "net (Range 3/6/12)"],
    ["Weapons", "cudgel"],
  ])("makes no attack of “%s: %s”, and lists it", (label, item) => {
    const text = block(`${label}: ${item}`);
    expect([weaponsOf(text), imported(text).unread]).toEqual([[], [item]]);
  });
});

it.each(["“Keep the change, friend.”", '"Halt, or I shoot!"', "\n> Nobody passes here.", "He never sleeps at night."])(
  "puts %j in the notes, after the gear",
  (quotation) => {
    for (const end of ["", "."]) {
      const { actor, unread, prose } = imported(block(`Gear: knife (Str+d4), rope${end}\n${quotation}`));
      expect([actor.gear.map(({ name }) => name), unread]).toEqual([["knife", "rope"], []]);
      expect(prose).toEqual([quotation.replace("\n> ", "")]);
    }
  },
);

describe("several blocks", () => {
  const BLOCKS = [
    block("Toughness: 6", "Orc, Chieftain\n(Wild Card)\nSize: 2"),
    block("Gear: rope\n“Never again.”", "Orsa Venn – Wild Card\nShe is tall."),
    block("Size: -1", "Cave Rat"),
    `• Gate Guard\n• ${ATTRIBUTE_LINE}\n• Parry: 5`,
    `\uf0b7 Wall Guard\n\uf0b7 ${ATTRIBUTE_LINE}\n\uf0b7 Parry: 4`,
    `## Reef Eel\n| Role | hunter |\n| Size | 5 |\n| Attributes | ${ATTRIBUTE_LINE.slice(12)} |\n| Pace | 0 |`,
    block("Special Abilities:\n• Bite: Str+d6\n• Fearless", "Hound\nExtra"),
    "Garde\nAgilité d8, Âme d6, Force d6, Intellect d4, Vigueur d8\nCompétences : Maîtrise de la Force d8",
  ];
  const alone = (text) => readActors(text).outlines[0];

  it("has these names, statuses and Sizes", () => {
    expect(BLOCKS.map(alone).map(({ name, wildCard, figures }) => [name, wildCard, figures.size])).toEqual([
      ["Orc, Chieftain", true, 2],
      ["Orsa Venn", true, undefined],
      ["Cave Rat", undefined, -1],
      ["Gate Guard", undefined, undefined],
      ["Wall Guard", undefined, undefined],
      ["Reef Eel", undefined, 5],
      ["Hound", false, undefined],
      ["Garde", undefined, undefined],
    ]);
  });

  it.each(["\n", "\n\n", "\n\n---\n\n"])("leaves each its own lines, in any order, with %j between", (gap) => {
    for (const pair of BLOCKS.flatMap((first) => BLOCKS.map((second) => [first, second]))) {
      expect(readActors(pair.join(gap)).outlines, pair.join(gap)).toEqual(pair.map(alone));
    }
  });

  it("names the block that it refuses, and reads the others", () => {
    const broken = "Ghost\nAttributes: Agility d6, Smarts d6";
    const text = [BLOCKS[2], broken, BLOCKS[6]].join("\n\n");
    expect(names(text)).toEqual(["Cave Rat", "Hound"]);
    expect(readActors(text).refused.map(({ problem }) => problem.reason.en)).toEqual([refusal(broken)]);
    expect(refusal(broken)).toContain("“Ghost” has no die");
  });
});
