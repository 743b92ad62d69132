import acquisition from "virtual:savage-star-wars/acquisition";
import catalog from "virtual:savage-star-wars/catalog";
import { expect, test } from "vitest";
import { describeEffect } from "../../../../../src/games/savage-star-wars/words/entries/describe-effect";
import { describeRequirement } from "../../../../../src/games/savage-star-wars/words/entries/describe-requirement";
import { inBothLanguages } from "../../../../../src/i18n/language";

const sentences = (write) => Object.values(inBothLanguages(write)).map((text) => text.replaceAll("\u202f", " "));

test.each([
  [
    { type: "roll", on: ["attribute/spirit", "skill/notice:alertness"], when: ["meditation"], add: -2 },
    "−2 aux jets d’Âme et de Perception (Vigilance). Quand : Méditation.",
    "−2 to Spirit and Notice (Alertness) rolls. When: Meditation.",
  ],
  [
    { type: "ignore", on: ["any"], sources: ["rule/wounds"], points: 1 },
    "Ignore jusqu’à 1 point de malus (Blessures) aux jets de Trait.",
    "Ignores up to 1 point of penalties (Wounds) on Trait rolls.",
  ],
  [{ type: "stat", stat: "size", add: 1, limit: 3 }, "Taille : +1, 3 au plus.", "Size: +1, 3 at most."],
  [{ type: "teleport" }, "Un effet que cette version ne connaît pas.", "An effect that this version does not know."],
])("%j reads as a sentence", (effect, french, english) => {
  expect(sentences(() => describeEffect(effect))).toEqual([french, english]);
});

test("a prerequisite names its alternatives and specialisations", () => {
  const repair = { trait: "skill/repair", die: "d6", specialisations: ["security"] };
  expect(sentences(() => describeRequirement({ anyOf: [repair, { rank: "seasoned" }] }))).toEqual([
    "Réparation (Sécurité) d6+ ou Rang Aguerri",
    "Repair (Security) d6+ or Seasoned Rank",
  ]);
});

test("no effect or prerequisite of the data shows an id or a hole", () => {
  const effects = catalog.flatMap((entry) => [entry, ...(entry.variants ?? [])]).flatMap((part) => part.effects ?? []);
  const requirements = Object.values(acquisition).flatMap((entry) => entry.requires ?? []);
  const all = [
    ...effects.flatMap((effect) => sentences(() => describeEffect(effect))),
    ...requirements.flatMap((requirement) => sentences(() => describeRequirement(requirement))),
  ];
  expect(all.length).toBeGreaterThan(1000);
  expect(all.filter((text) => /undefined|NaN|[a-z]\/[a-z]|: \.|does not know/.test(text))).toEqual([]);
});
