import acquisition from "virtual:savage-star-wars/acquisition";
import catalog from "virtual:savage-star-wars/catalog";
import { describe, expect, it } from "vitest";
import { books } from "../../../../src/reference/books";
import inventory from "../../../fixtures/inventory-names.json";

const CATEGORIES = {
  Background: "background",
  Professionnel: "professional",
  Combat: "combat",
  Commandement: "leadership",
  Social: "social",
  Légendaire: "legendary",
  Étrange: "weird",
  "Sensibilité à la Force": "force-sensitivity",
  Pouvoir: "force-power",
  "Combattant de la Force": "force-warrior",
};
const RANKS = {
  Novice: "novice",
  Aguerri: "seasoned",
  Vétéran: "veteran",
  Héroïque: "heroic",
  Légendaire: "legendary",
};
const POINTS = { "0": 0, Mineur: 1, Majeur: 2, "Majeur et Mineur": 3 };
/** Their headings give two severities; their text adds a variant that is worth nothing. */
const WITH_UNLISTED_FREE_VARIANT = ["Impitoyable", "Rancunier"];

// The build narrows the space before French punctuation.
const frenchName = (named) => named.name.fr.replace(/\s/gu, " ");
const ADDED = books[0].entries.filter(({ origin }) => origin === "app").map(({ id }) => id);
const ofKind = (kind) => catalog.filter(({ id }) => id.startsWith(`${kind}/`) && !ADDED.includes(id));
const byId = (id) => catalog.find((entry) => entry.id === id);
const byName = (kind, name) => ofKind(kind).find((entry) => frenchName(entry) === name);
const namesOf = (specialisations, mark) => specialisations.filter((each) => each[mark]).map(frenchName);

describe("the catalog", () => {
  it.each([
    ["skill", 26, inventory.skills],
    ["species", 6, inventory.species],
    ["ability", 33, inventory.species.flatMap(({ abilities }) => abilities)],
    ["hindrance", 65, inventory.hindrances],
    ["edge", 158, inventory.edges],
  ])("holds every %s of the rulebook (%i) and no other without the app's badge", (kind, count, expected) => {
    expect(expected).toHaveLength(count);
    expect(ofKind(kind).map(frenchName).sort()).toEqual(expected.map(({ name }) => name).sort());
  });
});

describe("skills", () => {
  it("have the rulebook's attribute, kind and specialisations", () => {
    const found = inventory.skills.map(({ name }) => {
      const { attribute, specialised = false, core = false, specialisations = [] } = byName("skill", name);
      return {
        name,
        attribute: frenchName(byId(attribute)),
        specialised,
        core,
        specialisations: specialisations.map(frenchName),
      };
    });
    expect(found).toEqual(inventory.skills);
  });

  it.each([
    ["starting", { Discrétion: ["Déplacements silencieux", "Se cacher"], Perception: ["Vigilance"] }],
    ["free", { Réparation: ["Bricolage"], Survie: ["Tempéré"] }],
  ])("mark only the rulebook's %s specialisations", (mark, expected) => {
    const marked = ofKind("skill")
      .map((skill) => [frenchName(skill), namesOf(skill.specialisations ?? [], mark)])
      .filter(([, names]) => names.length > 0);
    expect(Object.fromEntries(marked)).toEqual(expected);
  });
});

describe.each(inventory.species)("the species $name", ({ name, abilities }) => {
  it("has its abilities at their costs, for 4 points in all", () => {
    const found = byName("species", name).abilities.map((id) => ({
      name: frenchName(byId(id)),
      cost: acquisition[id].cost,
    }));
    expect(found).toEqual(abilities);
    expect(found.reduce((sum, { cost }) => sum + cost, 0)).toBe(4);
  });
});

describe("Hindrances", () => {
  const distinct = (points) => [...new Set(points)].sort();

  it("are worth the points of their severities", () => {
    const found = inventory.hindrances.map(({ name }) => [
      name,
      distinct(byName("hindrance", name).variants.map(({ points }) => points)),
    ]);
    const expected = inventory.hindrances.map(({ name, severities }) => [
      name,
      distinct([...severities.map((each) => POINTS[each]), ...(WITH_UNLISTED_FREE_VARIANT.includes(name) ? [0] : [])]),
    ]);
    expect(found).toEqual(expected);
  });

  it("are minor exactly when they are worth 1 point", () => {
    const mismatched = ofKind("hindrance").filter(({ variants }) =>
      variants.some(({ severity, points }) => severity !== (points === 1 ? "minor" : "major")),
    );
    expect(mismatched.map(({ id }) => id)).toEqual([]);
  });
});

describe("Edges", () => {
  it("have the rulebook's category and Rank", () => {
    const found = inventory.edges.map(({ name }) => {
      const { id, category } = byName("edge", name);
      return { name, category, rank: acquisition[id]?.requires?.find((each) => "rank" in each)?.rank };
    });
    const expected = inventory.edges.map(({ name, category, rank }) => ({
      name,
      category: CATEGORIES[category],
      rank: RANKS[rank],
    }));
    expect(found).toEqual(expected);
  });
});
