import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { recordAdvances } from "../../../../../src/games/savage-star-wars/rules/build/record-advances";
import { ATTRIBUTES, SKILLS } from "../../../../../src/games/savage-star-wars/rules/character/catalog";
import { profileOf } from "../../../../../src/games/savage-star-wars/rules/character/profile";
import { ownedSpecialisations, traitStep } from "../../../../../src/games/savage-star-wars/rules/character/traits";
import { characterFrom } from "../../../../../src/games/savage-star-wars/rules/format/character";
import { describeGain } from "../../../../../src/games/savage-star-wars/words/build/describe-gain";
import { attribute, built, skill } from "./outlines";

const released = characterFrom(JSON.parse(readFileSync("test/fixtures/format-1/character.json", "utf8")).state);

const corrected = built({
  species: "wookiee",
  skills: { shooting: "d4 rifle" },
  hindrances: ["enemy:major"],
  advances: [
    { gains: [skill("shooting")], corrections: { "skill/shooting": -1, "attribute/agility": 1 } },
    { gains: [skill("shooting"), { type: "specialisation", skill: "skill/shooting", id: "pistol" }] },
    { gains: [attribute("strength")], corrections: { "attribute/strength": -1 } },
    { gains: [{ type: "buy-off", id: "hindrance/enemy", variant: "minor" }] },
    { gains: [{ type: "buy-off", id: "hindrance/wanted", detail: "The Empire" }] },
    {},
  ],
});

const lines = (character) =>
  character.advances.map(({ gains }) => gains.map((gain) => `${describeGain(character, gain)}: ${gain.cost}`));

function figures(character) {
  const profile = profileOf(character);
  const traits = [...ATTRIBUTES, ...SKILLS].map(({ id }) => [
    traitStep(profile, id),
    ownedSpecialisations(profile, id),
  ]);
  return { ...character, advances: profile.rank, traits, features: profile.features };
}

it("writes down what version 1.0’s advances bought, at the price that they showed", () => {
  expect(lines(recordAdvances(released)).slice(0, 2)).toEqual([
    ["Brave: 2"],
    ["Healing d4 → d6: 1", "Piloting d4 → d6: 1"],
  ]);
});

it("prices each advance on the dice as they had been corrected by then", () => {
  expect(lines(recordAdvances(corrected))).toEqual([
    ["Shooting d4 → d6: 2"],
    ["Shooting d4 → d6: 1", "Shooting · Pistol: 1"],
    ["Strength d8 → d10: 2"],
    ["Reduce Enemy (Major): 2"],
    ["Remove Wanted (Major, The Empire): 4"],
    [],
  ]);
});

it.each([released, corrected])("changes no figure of $name, and nothing at all the second time", (character) => {
  const recorded = characterFrom(JSON.parse(JSON.stringify(recordAdvances(character))));
  expect(figures(recorded)).toEqual(figures(character));
  expect(recordAdvances({ ...recorded, skills: {} }).advances).toEqual(recorded.advances);
});
