import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { totalOf } from "../../../../src/chance/lines";
import { READY_MADE } from "../../../../src/games/savage-star-wars/data/ready-made";
import { factsOf } from "../../../../src/games/savage-star-wars/rules/character/facts";
import { profileOf } from "../../../../src/games/savage-star-wars/rules/character/profile";
import { readyToPlay } from "../../../../src/games/savage-star-wars/rules/build/ready-made";
import { armourLines, paceLines } from "../../../../src/games/savage-star-wars/rules/character/stats";
import { attackRequest } from "../../../../src/games/savage-star-wars/rules/combat/attack";
import { parseDamage, writeDamage } from "../../../../src/games/savage-star-wars/rules/gear/damage-notation";
import { gearCost } from "../../../../src/games/savage-star-wars/rules/gear/items";
import { SAMPLE_IDS, sampleItem } from "../../../../src/games/savage-star-wars/rules/gear/samples";
import { stepsShort } from "../../../../src/games/savage-star-wars/rules/character/strength";
import { bareHands, damageOf, rangeOf } from "../../../../src/games/savage-star-wars/rules/gear/weapons";
import { fighter, judged } from "./fighter";

const sample = (slug) => sampleItem(`gear/${slug}`, slug, "en");

describe("typed damage", () => {
  it.each([
    ["Str+d6", true, [6], 0],
    [" for + D6 − 1 ", true, [6], -1],
    ["@str+1d8", true, [8], 0],
    ["For + d8", true, [8], 0],
    ["@str + 1d8x + 1", true, [8], 1],
    ["2d6+1", false, [6, 6], 1],
    ["Force+d8+d4+2", true, [8, 4], 2],
  ])("reads %s", (text, strength, dice, bonus) => expect(parseDamage(text)).toEqual({ strength, dice, bonus }));

  it.each([
    ["", "empty", ""],
    ["2d6+", "unknown", "+"],
    ["2d6 1", "unknown", "2d6 1"],
    ["Str+Str", "unknown", "Str"],
    ["2d6-d4", "unknown", "-d4"],
    ["d1", "sides", "d1"],
    ["99999999999d6", "too-much", "99999999999d6"],
    ["d6+100", "too-much", "100"],
  ])("refuses “%s”", (text, mistake, term) => expect(parseDamage(text)).toEqual({ mistake, term }));

  it("reads back what it writes", () => {
    const dice = fc.array(fc.integer({ min: 2, max: 100 }), { maxLength: 20 }).map((sides) => sides.toSorted());
    const damage = fc.record({ strength: fc.boolean(), dice, bonus: fc.integer({ min: -99, max: 99 }) });
    fc.assert(
      fc.property(damage, (given) => void expect(parseDamage(writeDamage(given, "For"))).toEqual({ ...given })),
      { seed: 1 },
    );
  });
});

describe("minimum Strength", () => {
  it("caps a melee weapon’s die, and says why", () => {
    const { dice, lines } = damageOf(profileOf(fighter()), sample("vibro-axe"));
    expect(dice).toEqual([6, 6]);
    expect(lines).toMatchObject([
      { source: "rule/minimum-strength", label: { en: "Strength too low: d10 capped at d6" } },
    ]);
  });

  it("counts a Brawny character one step stronger", () => {
    const profile = profileOf(fighter({ strength: "d8", edges: ["brawny"] }));
    expect(damageOf(profile, sample("vibro-axe"))).toEqual({ dice: [8, 10], lines: [] });
  });

  it("takes a point off a ranged attack for each step short", () => {
    const { lines } = attackRequest(profileOf(fighter({ strength: "d4" })), sample("bowcaster"), { switches: {} });
    expect(lines).toEqual([{ value: -2, source: "rule/minimum-strength" }]);
  });

  it("makes armour weigh on Agility, its skills and Pace, while it is worn", () => {
    const worn = fighter({ gear: [sample("battle-armour")] });
    const modifier = (character, trait) => judged(character, { kind: "trait", trait }, 2, 2).plan.modifier;
    expect(["attribute/agility", "skill/shooting", "attribute/vigor"].map((trait) => modifier(worn, trait))).toEqual([
      -1, -1, 0,
    ]);
    expect(totalOf(paceLines(profileOf(worn)))).toBe(5);
    expect(factsOf(profileOf(worn))).toContain("too-weak");
    expect(modifier(fighter({ gear: [{ ...sample("battle-armour"), equipped: false }] }), "attribute/agility")).toBe(0);
  });
});

it("counts only the best armour worn", () => {
  const gear = [2, 4, 6].map((armour) => ({
    ...sample("battle-armour"),
    id: `${armour}`,
    armour,
    equipped: armour < 6,
  }));
  expect(totalOf(armourLines(profileOf(fighter({ gear }))))).toBe(4);
});

it.each([
  [[], [6]],
  [["brawler"], [6, 4]],
  [
    ["brawler", "bruiser", "martial-artist", "martial-warrior"],
    [6, 10],
  ],
])("unarmed damage with %j", (edges, dice) => {
  const profile = profileOf(fighter({ edges }));
  expect(damageOf(profile, bareHands(profile)).dice).toEqual(dice);
});

it("lets a Brute throw further, and shoot no further", () => {
  const profile = profileOf(fighter({ edges: ["brute"] }));
  expect(rangeOf(profile, sample("grenade").weapon)).toEqual([6, 12, 24]);
  expect(rangeOf(profile, sample("blaster-pistol").weapon)).toEqual([12, 24, 48]);
});

it("gives every sample weapon its dice", () => {
  const weapons = SAMPLE_IDS.flatMap((id) => sampleItem(id, id, "fr").weapon ?? []);
  const harmful = weapons.filter(({ stun }) => !stun);
  expect(harmful.map(({ dice }) => dice.length)).toEqual([2, 2, 2, 3, 2, 1, 1, 2, 2, 2, 2, 2, 2, 4, 1, 1, 1]);
});

it.each(READY_MADE)("equips $id within funds and Strength, in the player’s language", (readyMade) => {
  const character = readyToPlay(readyMade, "fr");
  const profile = profileOf(character);
  expect(character.credits).toBeGreaterThanOrEqual(0);
  // The Wookiee pays double, and has put a Hindrance point into funds.
  const [priceFactor, funds] = character.species === "species/wookiee" ? [2, 3000] : [1, 1500];
  expect(character.credits + priceFactor * gearCost(character.gear)).toBe(funds);
  expect(factsOf(profile)).not.toContain("encumbered");
  expect(character.gear.filter((item) => stepsShort(profile, item) > 0)).toEqual([]);
  expect(character.gear[0].name).not.toBe(readyToPlay(readyMade, "en").gear[0].name);
});
