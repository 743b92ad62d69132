import { describe, expect, it } from "vitest";
import { CONCEPTS } from "../../../../../src/games/savage-star-wars/data/concepts";
import { budgetsOf } from "../../../../../src/games/savage-star-wars/rules/build/budgets";
import {
  barsTo,
  changeSpecies,
  fillFromConcept,
  hasOwnChoices,
  lackingEdge,
  startFromConcept,
  suitedTo,
  withoutConcept,
} from "../../../../../src/games/savage-star-wars/rules/build/concepts";
import {
  creationIssues,
  newDraft,
  unspentBudgets,
} from "../../../../../src/games/savage-star-wars/rules/build/creation";
import { setLanguage } from "../../../../../src/games/savage-star-wars/rules/build/edits";
import {
  chooseDomain,
  firstPresetRank,
  lacksPowers,
} from "../../../../../src/games/savage-star-wars/rules/build/first-powers";
import {
  entriesOfKind,
  findEntry,
  specialisationsOf,
} from "../../../../../src/games/savage-star-wars/rules/character/catalog";
import { profileOf } from "../../../../../src/games/savage-star-wars/rules/character/profile";
import { doubtsAbout } from "../../../../../src/games/savage-star-wars/rules/force/access";
import { editPower } from "../../../../../src/games/savage-star-wars/rules/force/known-powers";
import { characterFrom, type Character } from "../../../../../src/games/savage-star-wars/rules/format/character";

const concept = (id: string) => CONCEPTS.filter((one) => one.id === id)[0];
const draftOf = (species: string): Character => ({ ...newDraft(), species });
const built = (id: string, species = "species/human") => startFromConcept(draftOf(species), concept(id), "en");
const stored = (character: Character) => characterFrom(JSON.parse(JSON.stringify(character)));
const invented = (...effects: object[]) =>
  characterFrom({
    name: "",
    draft: true,
    species: "species/own",
    custom: [{ id: "species/own", name: "Own", effects }],
  } as never);

function expectLegalAndSpent(character: Character) {
  const budgets = budgetsOf(character);
  expect(creationIssues(character)).toEqual([]);
  expect(unspentBudgets(budgets)).toEqual([]);
  expect(budgets.hindrances.total).toBe(4);
}

describe.each(CONCEPTS)("the $id concept", (one) => {
  const allowed = entriesOfKind("species").filter(({ id }) => barsTo(one, draftOf(id)).length === 0);

  it.each(allowed)("makes a legal Novice with nothing left to spend: $id", ({ id }) => {
    const character = stored(fillFromConcept(draftOf(id), one, "en"));
    const profile = profileOf(character);
    expectLegalAndSpent(character);
    expect([character.species, profile.rank]).toEqual([id, 0]);
    expect(profile.features.map((feature) => feature.id)).toContain(one.signature.id);
    expect(character.gear[0]).toMatchObject({ kind: "weapon", equipped: true });
    expect(lacksPowers(profile)).toBe(false);
    expect(character.powers.flatMap((power) => doubtsAbout(profile, power))).toEqual([]);
    expect(hasOwnChoices(character)).toBe(false);
  });

  it.each([
    [
      "more of everything",
      ["attributes", "skills", "edges", "smarts-skills"].map((budget) => ({ type: "budget", budget, add: 3 })),
    ],
    ["fewer points", ["attributes", "skills"].map((budget) => ({ type: "budget", budget, add: -2 }))],
    ["the concept's own Hindrance", [{ type: "grant", ...one.hindrances[0] }]],
    ["the concept's own Edge", [{ type: "grant", id: one.edges[0].id }]],
  ])("fits an invented species with %s", (_, effects) => {
    expectLegalAndSpent(fillFromConcept(invented(...effects), one, "en"));
  });

  it("names only what exists", () => {
    const ids = [...suitedTo(built(one.id)), ...one.attributes.map(([id]) => id), ...one.skills.map(([id]) => id)];
    expect(ids.filter((id) => !findEntry(id))).toEqual([]);
    for (const [skill, , ...wished] of one.skills)
      expect(specialisationsOf(skill).map(({ id }) => id)).toEqual(expect.arrayContaining(wished));
    expect(built(one.id).powers.map(({ preset }) => preset)).toEqual(one.powers ?? []);
  });
});

describe("a concept and its species", () => {
  it("is ruled out only by what the species has", () => {
    const forsaken = invented({ type: "grant", id: "hindrance/forsaken-by-the-force" });
    expect(CONCEPTS.filter((one) => barsTo(one, forsaken).length > 0).map(({ id }) => id)).toEqual(["jedi"]);
    expect(barsTo(concept("jedi"), forsaken)).toMatchObject([{ id: "hindrance/forsaken-by-the-force" }]);
    expect(startFromConcept(forsaken, concept("jedi"), "en").species).toBe("species/human");
  });

  it("does not buy what the species gives", () => {
    const edges = (species: string) => built("jedi", species).edges.map(({ id }) => id);
    expect(edges("species/human")).toEqual(["edge/danger-sense", "edge/force-sensitive", "edge/force-warrior"]);
    expect(edges("species/iktotchi")).toEqual(["edge/force-sensitive", "edge/force-warrior"]);
  });

  it("arms a Wookiee, who pays double, with a blade that he can afford and use", () => {
    const { gear, skills } = built("jedi", "species/wookiee");
    expect(gear[0].sample).toBe("gear/vibroblade");
    expect(skills["skill/fighting"].specialisations).toEqual(["lightsaber", "blades"]);
  });

  it("follows the species while untouched, whatever the name or the language", () => {
    const changed = changeSpecies(stored({ ...built("pilot"), name: "Ash" }), "species/wookiee", "fr");
    expectLegalAndSpent(changed);
    expect(changed).toMatchObject({ name: "Ash", species: "species/wookiee", concept: "pilot", emblem: "pilot" });
  });

  it("keeps every choice once the player has changed one", () => {
    const pilot = built("pilot");
    const renamed = { ...pilot, gear: pilot.gear.with(0, { ...pilot.gear[0], name: "Old Faithful" }) };
    for (const own of [setLanguage(pilot, "Huttese", true), renamed, { ...pilot, draft: false }])
      expect(changeSpecies(own, "species/bothan", "en")).toEqual({ ...own, species: "species/bothan" });
  });

  it("can be given up", () => expect(withoutConcept(built("scout"))).toEqual(newDraft()));
});

describe("choosing a Domain", () => {
  const choose = (character: Character, domain: string) =>
    chooseDomain(character, { list: "edges", index: 1 }, domain).powers.map(({ preset }) => preset);

  it.each([
    ["edge/force-sensitive", "energy", 0],
    ["edge/new-domain", "space-time", 1],
    ["edge/advanced-domain", "energy", Infinity],
  ])("%s in %s has presets from Rank %d", (id, domain, rank) =>
    expect(firstPresetRank({ id, choices: [domain] })).toBe(rank),
  );

  it("swaps the powers for the Novice ones that are not dark", () => {
    expect(choose(stored(built("jedi")), "energy").toSorted()).toEqual(
      ["power/protection", "power/deflection", "power/environmental-protection"].toSorted(),
    );
  });

  it("keeps a power that the player has edited", () => {
    expect(choose(editPower(built("jedi"), "power/havoc", { name: "Shove" }), "space-time")).toEqual(["power/havoc"]);
  });
});

it("names the Edge that a Jedi of a species with no free Edge does without", () => {
  const jedi = CONCEPTS.find(({ id }) => id === "jedi");
  const lacking = (species) => lackingEdge(fillFromConcept({ ...newDraft(), species }, jedi, "en"), jedi);
  expect(["species/human", "species/zabrak"].map(lacking)).toEqual([undefined, "edge/force-warrior"]);
});
