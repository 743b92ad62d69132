// @vitest-environment happy-dom
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { READY_MADE } from "../../../../src/games/savage-star-wars/data/ready-made";
import { DICE } from "../../../../src/games/savage-star-wars/data/schema/effect";
import { figuresOf } from "../../../../src/games/savage-star-wars/import/figures";
import { entryName } from "../../../../src/games/savage-star-wars/import/names";
import { readActors } from "../../../../src/games/savage-star-wars/import/read";
import { writeStatBlock } from "../../../../src/games/savage-star-wars/import/write";
import { ATTRIBUTES, entriesOfKind, SKILLS } from "../../../../src/games/savage-star-wars/rules/character/catalog";
import { bonusAt, D12 } from "../../../../src/games/savage-star-wars/rules/character/die-steps";
import { profileOf } from "../../../../src/games/savage-star-wars/rules/character/profile";
import { readyToPlay } from "../../../../src/games/savage-star-wars/rules/build/ready-made";
import { flatModifier, traitStep } from "../../../../src/games/savage-star-wars/rules/character/traits";
import { PRESETS } from "../../../../src/games/savage-star-wars/rules/force/presets";
import { characterFrom } from "../../../../src/games/savage-star-wars/rules/format/character";
import { ATTACK_SKILLS } from "../../../../src/games/savage-star-wars/rules/gear/weapons";
import { foundryActor, RODEUR, SAVAGED, WARDEN } from "./samples";
import { block, ids, imported, names, npc, refusal } from "./support";

const SEEDED = { seed: 15, numRuns: 150 };

describe("a stat block", () => {
  it("gives every part of an English one", () => {
    const { actor, unknown, unread } = imported(WARDEN);
    expect(actor.name).toBe("Warden Issk");
    expect(figuresOf(actor)).toMatchObject({ pace: 5, parry: 9, toughness: 10, armour: 3, size: 4, woundLimit: 4 });
    expect(actor.attributes).toMatchObject({ "attribute/smarts": "d6", "attribute/strength": "d12+6" });
    expect(actor.npc?.modifiers).toEqual({ "attribute/strength": 2, "skill/notice": -1 });
    expect(Object.fromEntries(Object.entries(actor.skills).map(([id, { die }]) => [id, die]))).toEqual({
      "skill/fighting": "d10",
      "skill/common-knowledge": "d6",
      "skill/notice": "d6",
      "skill/athletics": "d8",
      "Language (Huttese)": "d8",
      "skill/social-sciences": "d4",
      "skill/force-mastery": "d8",
    });
    expect(actor.hindrances[0]).toEqual({ id: "hindrance/vow", variant: "major", detail: "the Guild" });
    expect(actor.custom).toContainEqual(expect.objectContaining({ name: "Cursed", severity: "major" }));
    expect(ids(actor.edges).slice(0, 4)).toEqual([
      "edge/improved-block",
      "edge/new-powers",
      "edge/mr-fix-it",
      "edge/rock-and-roll",
    ]);
    expect(actor.powers.map(({ preset }) => preset)).toEqual(["power/bolt", "power/havoc", undefined]);
    expect(actor.npc?.abilities?.slice(0, 2)).toEqual([
      { id: "creature/fear", detail: "−2" },
      { id: "creature/low-light-vision" },
    ]);
    expect(actor.gear).toMatchObject([
      { name: "pike", parry: 1, notes: "Reach 1", weapon: { skill: "skill/fighting", strength: true, dice: [6] } },
      {
        weapon: {
          skill: "skill/shooting",
          specialisation: "rifle",
          dice: [8, 8],
          bonus: -1,
          rateOfFire: 3,
          armourPiercing: 2,
          range: [24, 48, 96],
        },
      },
      { name: "Club, Heavy" },
      { name: "vest", armour: 3, equipped: true },
      { sample: "gear/comlink", quantity: 2 },
      { name: "Bite/Claws", weapon: { specialisation: "natural-weapons", strength: true, dice: [8] } },
    ]);
    expect(unknown).toEqual(["Language (Huttese)", "Lockjaw", "Cursed", "Cell Sense", "Blast (Fireball)"]);
    expect(unread).toEqual(["Power Points: 15", "pike: Reach 1"]);
    for (const kept of ["sells them.", "Power Points: 15", "Her grin is enough."]) expect(actor.notes).toContain(kept);
  });

  it("reads French, where “(+2)” is armour on top, with or without accents", () => {
    for (const text of [
      RODEUR,
      RODEUR.normalize("NFD"),
      RODEUR.normalize("NFD").replace(/\p{M}/gu, "").replaceAll(" :", "\u202f:"),
    ]) {
      const { actor, unknown, unread } = imported(text);
      expect(figuresOf(actor)).toMatchObject({ parry: 5, toughness: 6, armour: 2, woundLimit: 1 });
      expect(ids([...actor.hindrances, ...actor.edges])).toEqual([
        "hindrance/greedy",
        "edge/quick",
        "edge/level-headed",
      ]);
      expect(actor.gear[0].weapon).toMatchObject({ strength: true, dice: [6], bonus: 2, armourPiercing: 4 });
      expect([unknown, unread]).toEqual([[], []]);
    }
  });

  it.each([
    [
      "no colons or capitals",
      "thug\nattributes agility d6, smarts d6, spirit D6, strength 1d8, vigor d6 skills fighting d8 pace 7, parry 4, toughness 9 (2) edges new powers gear club (str+d4)",
    ],
    [
      "French tables",
      "Thug\nAgi Int Âme For Vig\nd6 d6 d6 d8 d6\nAllure\tParade\tRésistance\n7\t4\t9 (2)\nCompétences : Combat d8\nArmes : club (For+d4)",
    ],
    [
      "Markdown",
      "## Thug\n**Attributes:** Agility d6, Smarts d6, Spirit d6, Strength d8, Vigor d6\n**Skills**: Fight-\ning d8\n**Pace:** 7; **Parry:** 4; **Toughness:** 9 (2)\n**Gear:** club d4-1 (Range Melee, Damage Str+d4)",
    ],
    [
      "a web page",
      "<h2>Thug</h2><p><b>Attributes:</b> Agility&nbsp;d6, Smarts d6, Spirit d6, Strength d8, Vigor d6<br>Skills: Fighting d8</p><p>Pace: 7; Parry: 4; Toughness: 9</p><p>Special Abilities</p><ul><li>Armor +2: Scales.</li><li>club: Str+d4.</li></ul>",
    ],
    [
      "armour in the gear alone",
      "Name: Thug\nAgility d6, Smarts d6, Spirit d6, Strength d8, Vigor d6\nSkills: Fighting d8\nPace: 7, Parry: 4 or 5 (spear), Toughness: 9\nWeapons: club (Str+d4)\nArmor: vest (+2)",
    ],
  ])("reads %s", (_, text) => {
    const actor = npc(text);
    expect(actor.name.toLowerCase()).toBe("thug");
    expect([actor.attributes["attribute/strength"], actor.skills["skill/fighting"].die]).toEqual(["d8", "d8"]);
    expect(figuresOf(actor)).toMatchObject({ pace: 7, parry: 4, toughness: 7, armour: 2 });
    expect(actor.gear.filter(({ weapon }) => weapon)).toMatchObject([{ name: "club", weapon: { dice: [4] } }]);
  });

  it.each([
    ["Thug (Joker)", true],
    ["\uf0a7 Thug", true],
    ["W Thug", true],
    ["Thug\n(Wild Card)", true],
    ["Thug (Extra)", false],
    ["Thug", undefined],
  ])("takes the status of %j", (title, wildCard) => {
    const [outline] = readActors(block("", title)).outlines;
    expect([outline.name, outline.wildCard]).toEqual(["Thug", wildCard]);
  });

  it.each(["•", "@", "@-", "-", "\u0084", ""])("parts abilities that begin with %j", (bullet) => {
    const actor = npc(
      block(
        `Special Abilities:\n${bullet} Hardy: Shrugs it off.\n${bullet} Size –1: Small.\n${bullet} Flight: Pace 12.`,
      ),
    );
    expect(ids(actor.npc?.abilities)).toEqual(["creature/hardy", "creature/flight"]);
    expect(figuresOf(actor)).toMatchObject({ size: -1, pace: 6 });
  });

  it("keeps as text a skill that another has taken over, and figures that no sheet can hold", () => {
    const { actor, unread } = imported(
      block("Skills: Riding d10, Athletics d6, Notice d7\nPace: 600\nGear: ray (2d6, RoF 40)\nTreasure: Meager"),
    );
    expect(actor.skills["skill/athletics"].die).toBe("d6");
    expect(unread).toEqual(["Treasure: Meager", "Notice d7", "Riding d10", "ray (2d6, RoF 40)", "Pace: 600"]);
  });

  it.each(["\n", "\n\n", "\r\n\r\n"])("parts several blocks with %j between them", (gap) => {
    const texts = [RODEUR, block("Pace: 6; Parry: 2; Toughness: 5"), block("Edges: Quick", "Lookout"), WARDEN, RODEUR];
    expect(readActors(texts.join(gap)).outlines).toEqual(texts.map((text) => readActors(text).outlines[0]));
  });
});

describe("another program's export", () => {
  it("reads a Foundry actor, its HTML as text", () => {
    const { actor } = imported(JSON.stringify(foundryActor()));
    expect(figuresOf(actor)).toMatchObject({ pace: 7, parry: 6, toughness: 10, armour: 4, woundLimit: 2 });
    expect(actor.notes).toBe("Runs the pit & the bets.\nMaul: 2 hands");
    expect(Object.keys(actor.skills)).toEqual(["skill/fighting"]);
    expect(actor.hindrances).toEqual([{ id: "hindrance/greedy", variant: "major" }]);
    expect(actor.custom).toMatchObject([{ name: "Loaded Dice", text: "See Luck." }]);
    expect(actor.gear).toMatchObject([
      { weight: 5, notes: "2 hands", weapon: { dice: [10], armourPiercing: 1 } },
      { armour: 0, notes: "+6" },
    ]);
  });

  it("lists a pack, and says what it left out", () => {
    const pack = [
      foundryActor("A"),
      { name: "#[CF_tempEntity]" },
      { name: "Cart", type: "vehicle" },
      foundryActor("B"),
    ];
    for (const text of [pack.map((one) => JSON.stringify(one)).join("\n"), JSON.stringify(pack, null, 2)]) {
      expect(names(text)).toEqual(["A", "B"]);
      expect(readActors(text).refused).toHaveLength(1);
    }
  });

  it("makes a player character of a savaged.us export by this game's rules", () => {
    const { actor } = imported(JSON.stringify(SAVAGED), "player");
    expect(actor).toMatchObject({
      species: "species/bothan",
      session: 1,
      skills: { "skill/force-lore": { die: "d6" } },
    });
    expect([actor.npc, actor.advances.length, figuresOf(actor).parry]).toEqual([undefined, 4, 2]);
    expect(actor.edges).toEqual([{ id: "edge/new-powers", detail: "Smite, Relief" }]);
    expect(actor.hindrances).toEqual([{ id: "hindrance/bad-luck", variant: "major" }]);
    expect(actor.gear.map(({ name, weight }) => [name, weight])).toEqual([
      ["Satchel", 1],
      ["Fuse", 1],
    ]);
  });
});

it.each([
  ["blank text", " \n", "empty"],
  ["a sheet's loose labels", "Agility X X\nSmarts X\nPace Parry Toughness", "no attributes were found"],
  ["a missing attribute", WARDEN.replace("Spirit d10, ", ""), "“Warden Issk” has no die from d4 to d12 for Spirit"],
  ["other data", '{"name":"Bob"}', "this data has no attributes"],
  ["our own export", '{"app":"savage-datapad"}', "import it under Characters"],
  ["a cut file", JSON.stringify(foundryActor()).slice(0, -9), "truncated"],
  ["a damaged file", JSON.stringify(foundryActor()).replace(":", ""), "malformed"],
  ["deep nesting", '{"a":'.repeat(65), "too-deep"],
  ["over 20 MB", "a".repeat(20_000_001), "too-large"],
  ["an endless block", block("Gear: " + "(".repeat(1_000_000)), "too long for one actor"],
  ["an endless list", block("Edges: " + "Quick, ".repeat(501)), "too long for one actor"],
])("refuses %s, and names the cause", (_, text, cause) => expect(refusal(text)).toContain(cause));

/** All that a stat block promises to carry. */
function essentials(actor, language) {
  const profile = profileOf(actor);
  const traits = [...ids(ATTRIBUTES), ...ids(SKILLS), ...Object.keys(actor.skills)];
  // d12+7 is the same die whether its last point is a step or a flat modifier.
  const dieOf = (id, step = traitStep(profile, id)) => [Math.min(step, D12), bonusAt(step) + flatModifier(profile, id)];
  const features = profile.features.filter(({ id }) => /^(edge|hindrance|creature)\//.test(id));
  return {
    name: actor.name,
    isExtra: !!actor.npc?.members,
    traits: Object.fromEntries(traits.map((id) => [id, dieOf(id)])),
    figures: figuresOf(actor),
    features: features.map(({ id, entry, variant }) => `${entry?.name[language] ?? id} ${variant?.id}`).sort(),
    powers: actor.powers.map(({ name, preset }) => name || entryName(preset)?.[language]),
    weapons: actor.gear.flatMap(({ name, weapon }) =>
      weapon ? { name, ...weapon, specialisation: undefined, ammunition: 0 } : [],
    ),
  };
}

function expectRoundTrip(actor, language) {
  const text = writeStatBlock(actor, language);
  expect(essentials(npc(text), language), text).toEqual(essentials(actor, language));
}

describe("properties", () => {
  const WORDS = [
    "Zorv",
    "Éclat",
    "d’Ix",
    "Mk.",
    "II",
    "7",
    "(old)",
    "(",
    "Gear:",
    "Pace 4",
    "d8",
    "a,",
    "and",
    "W",
    "•",
    "×2",
    "<b>",
    "Heavy",
    "(Joker)",
    '{"',
    "Size 2",
    "-",
  ];
  const words = fc.array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: 3 }).map((parts) => parts.join(" "));
  const some = (item, maxLength = 4) => fc.array(item, { maxLength });
  const picks = (kind) =>
    fc.uniqueArray(
      fc.constantFrom(...entriesOfKind(kind)).chain(({ id, variants, choice }) =>
        fc.record({
          id: fc.constant(id),
          variant: fc.constantFrom(undefined, ...ids(variants ?? [])),
          choices: fc.constant(choice?.of === "trait" ? ["skill/notice"] : undefined),
        }),
      ),
      { maxLength: 6, selector: ({ id }) => id },
    );
  const figure = fc.option(fc.integer({ min: 1, max: 20 }), { nil: undefined });
  const weapon = fc.record({
    skill: fc.constantFrom(...ATTACK_SKILLS),
    strength: fc.boolean(),
    dice: fc.constantFrom([], [6], [8, 8], [10, 4]),
    bonus: fc.integer({ min: -3, max: 8 }),
    armourPiercing: fc.nat(12),
    rateOfFire: fc.integer({ min: 1, max: 4 }),
    shots: fc.nat(60),
    range: fc.constantFrom(undefined, [12, 24, 48]),
  });
  const item = fc.record({
    id: fc.uuid(),
    kind: fc.constant("item"),
    name: words,
    equipped: fc.boolean(),
    armour: fc.nat(4),
    parry: fc.integer({ min: -1, max: 2 }),
    weapon: fc.option(weapon, { nil: undefined }),
  });
  const dice = fc.constantFrom(...DICE);
  const actors = fc
    .record({
      name: words,
      species: fc.constantFrom("", ...ids(entriesOfKind("species"))),
      attributes: fc.record(Object.fromEntries(ids(ATTRIBUTES).map((id) => [id, dice]))),
      skills: fc.dictionary(fc.constantFrom(...ids(SKILLS), "Cooking"), fc.record({ die: dice }), { maxKeys: 8 }),
      edges: picks("edge"),
      hindrances: picks("hindrance"),
      powers: some(
        fc
          .tuple(fc.constantFrom(...PRESETS), fc.oneof(fc.constant(""), words))
          .map(([preset, name]) => ({ ...preset, name })),
      ),
      gear: some(item),
      ownNames: fc.tuple(words, words, words),
      npc: fc.option(
        fc.record({
          members: fc.constantFrom(undefined, [{}]),
          parry: figure,
          toughness: figure,
          armour: figure,
          pace: figure,
          size: figure,
          abilities: picks("creature").map((known) => [...known, { id: "creature/own" }]),
          modifiers: fc.constantFrom({}, { "attribute/smarts": -1 }),
        }),
        { nil: undefined },
      ),
    })
    .filter(
      ({ npc, attributes }) => !npc?.modifiers["attribute/smarts"] || !attributes["attribute/smarts"].includes("+"),
    )
    .map(({ ownNames: [edge, ability, text], ...outline }) =>
      characterFrom({
        ...outline,
        edges: [...outline.edges, { id: "edge/own" }],
        custom: [
          { id: "edge/own", name: edge },
          { id: "creature/own", name: ability, text },
        ],
      }),
    );

  it("reads back what it wrote of any actor", () => {
    fc.assert(fc.property(actors, fc.constantFrom("en", "fr"), expectRoundTrip), SEEDED);
  });

  it.each(["en", "fr"] as const)(
    "reads back the ready-made characters, the samples and every name, in %s",
    (language) => {
      for (const one of READY_MADE) expectRoundTrip(readyToPlay(one, language), language);
      for (const text of [WARDEN, RODEUR, JSON.stringify(foundryActor())]) expectRoundTrip(npc(text), language);
      const all = (kind) => entriesOfKind(kind).map(({ id }) => ({ id }));
      const everything = {
        edges: all("edge"),
        hindrances: all("hindrance"),
        npc: { abilities: all("creature"), pace: 6, parry: 2, toughness: 5 },
      };
      expectRoundTrip(characterFrom({ name: "All", species: "", powers: PRESETS, ...everything }), language);
    },
  );

  it("gives the same actor wherever lines break after the name", () => {
    const breaks = fc.infiniteStream(fc.constantFrom(" ", " ", "\n", "\r\n", " \n"));
    fc.assert(
      fc.property(fc.constantFrom(WARDEN, RODEUR), breaks, (text, stream) => {
        const start = text.indexOf("\n") + 1;
        const broken = text.slice(0, start) + text.slice(start).replace(/\s/g, () => stream.next().value);
        expect(imported(broken), broken).toEqual(imported(text));
      }),
      SEEDED,
    );
  });

  it("gives a valid actor or a refusal for damaged input", () => {
    const texts = fc.constantFrom(WARDEN, RODEUR, JSON.stringify(foundryActor()), JSON.stringify(SAVAGED));
    const junk = fc.oneof(
      fc.string({ unit: "binary", maxLength: 4 }),
      fc.constantFrom("", "(", ")", "99999", "-", ":", "null", "\n"),
    );
    fc.assert(
      fc.property(texts, some(fc.tuple(fc.nat(1200), fc.nat(12), junk)), (text, cuts) => {
        const damaged = cuts.reduce(
          (left, [at, length, put]) => left.slice(0, at) + put + left.slice(at + length),
          text,
        );
        if (refusal(damaged)) return;
        for (const role of ["extra", "player"]) {
          const { actor } = imported(damaged, role);
          expect(characterFrom(JSON.parse(JSON.stringify(actor)))).toEqual(actor);
          expect(names(writeStatBlock(actor, "en"))).toHaveLength(1);
        }
      }),
      SEEDED,
    );
  });

  it("gives a valid actor or a refusal whatever a field of an export holds", () => {
    const values = fc.constantFrom(null, "", "x", -1, 0.5, 1e9, [], [null], {}, true);
    fc.assert(
      fc.property(fc.constantFrom(foundryActor(), SAVAGED), fc.nat(70), values, (document, place, put) => {
        let count = 0;
        const text = JSON.stringify(document, (_, value) => (count++ === place ? put : value));
        if (refusal(text)) return;
        const { actor } = imported(text, "player");
        expect(characterFrom(JSON.parse(JSON.stringify(actor)))).toEqual(actor);
      }),
      SEEDED,
    );
  });
});
