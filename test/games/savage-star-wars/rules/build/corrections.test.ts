import { describe, expect, it } from "vitest";
import { READY_MADE } from "../../../../../src/games/savage-star-wars/data/ready-made";
import { removeAdvance, setAdvanceCount } from "../../../../../src/games/savage-star-wars/rules/build/advance-edits";
import { reviewAdvances } from "../../../../../src/games/savage-star-wars/rules/build/advances";
import { budgetsOf } from "../../../../../src/games/savage-star-wars/rules/build/budgets";
import {
  copiedPickIssues,
  creationIssues,
  settleFunds,
} from "../../../../../src/games/savage-star-wars/rules/build/creation";
import { setCreationDie, setCurrentDie } from "../../../../../src/games/savage-star-wars/rules/build/edits";
import { addPick, picksOf, removePick } from "../../../../../src/games/savage-star-wars/rules/build/picks";
import { keepPoints } from "../../../../../src/games/savage-star-wars/rules/build/point-changes";
import { priced } from "../../../../../src/games/savage-star-wars/rules/build/record-advances";
import { ATTRIBUTES, SKILLS } from "../../../../../src/games/savage-star-wars/rules/character/catalog";
import { dieAt, stepOf, UNSKILLED } from "../../../../../src/games/savage-star-wars/rules/character/die-steps";
import { profileOf } from "../../../../../src/games/savage-star-wars/rules/character/profile";
import { readyToPlay } from "../../../../../src/games/savage-star-wars/rules/build/ready-made";
import { ownedSpecialisations, traitStep } from "../../../../../src/games/savage-star-wars/rules/character/traits";
import { DEFAULT_OPTIONS } from "../../../../../src/games/savage-star-wars/rules/format/house-options";
import { advances, blanks, built, skill } from "./outlines";

const [kira, dax] = READY_MADE.map((readyMade) => readyToPlay(readyMade));
const HEALING = "skill/healing";
const dieOf = (character, trait) => dieAt(traitStep(profileOf(character), trait));
const history = (character) =>
  reviewAdvances(character, DEFAULT_OPTIONS).map(({ spent, issues, gains }) => [
    spent,
    issues,
    gains.map((one) => one.issues),
  ]);

describe("correcting a finished sheet", () => {
  it.each([...ATTRIBUTES, ...SKILLS].map(({ id }) => id))("%s leaves the past at its price, with no warning", (id) => {
    for (const die of ["d4", "d12"]) {
      const corrected = setCurrentDie(kira, id, stepOf(die));
      expect(traitStep(profileOf(corrected), id)).toBe(id === "attribute/spirit" && die === "d4" ? 1 : stepOf(die));
      expect(history(corrected)).toEqual(history(kira));
      expect(creationIssues(corrected)).toEqual([]);
    }
  });

  it("prices the next advance from the corrected die", () => {
    const cost = (character) => priced(profileOf(character), skill("piloting")).cost;
    expect([kira, setCurrentDie(kira, "skill/piloting", stepOf("d8"))].map(cost)).toEqual([1, 2]);
  });

  it("leaves no trace once it is taken back", () => {
    expect(setCurrentDie(setCurrentDie(kira, HEALING, stepOf("d10")), HEALING, stepOf("d6"))).toEqual(kira);
  });

  it("outlives the advances that came before it", () => {
    let corrected = setCurrentDie(kira, "skill/notice", stepOf("d10"));
    while (corrected.advances.length > 0) {
      corrected = removeAdvance(corrected, corrected.advances.length - 1);
      expect(dieOf(corrected, "skill/notice")).toBe("d10");
    }
  });

  it("of a copy with blank advances holds at any Rank", () => {
    const copy = setCurrentDie(built({ advances: advances(...blanks(9)) }), HEALING, stepOf("d8"));
    expect(dieOf(setAdvanceCount(copy, 0), HEALING)).toBe("d8");
  });

  it("moves no point for a forgotten Edge, or for one entered by mistake", () => {
    const sensitive = keepPoints(dax, addPick(dax, { id: "edge/force-sensitive" }));
    expect({ ...sensitive, edges: dax.edges, pointChanges: [] }).toEqual(dax);
    expect(keepPoints(kira, removePick(kira, { list: "edges", index: 0 })).points).toEqual(kira.points);
  });
});

describe.each([setCreationDie, setCurrentDie])("$name", (setDie) => {
  it("gives a cleared skill its specialisations back with its die", () => {
    const cleared = setDie(dax, "skill/shooting", UNSKILLED);
    expect(budgetsOf(cleared).skills.used).toBe(budgetsOf(dax).skills.used - 3);
    const again = setDie(cleared, "skill/shooting", stepOf("d8"));
    expect(ownedSpecialisations(profileOf(again), "skill/shooting")).toEqual(["pistol"]);
    expect(again).toEqual(dax);
  });

  it("does not charge another species for a Wookiee’s free dice", () => {
    const tapped = ["attribute/vigor", "attribute/strength"].reduce(
      (character, trait) => setDie(character, trait, stepOf("d8")),
      built({ species: "wookiee" }),
    );
    expect(budgetsOf({ ...tapped, species: "species/mandalorian" }).attributes.used).toBe(0);
  });
});

it("pays a finished character what Rich adds to its starting funds, and takes it back", () => {
  const before = built({ credits: 1500 });
  const rich = settleFunds(before, addPick(before, { id: "edge/rich" }));
  expect(rich.credits).toBe(4500);
  expect(settleFunds(rich, { ...rich, edges: [] }).credits).toBe(1500);
});

it("warns at creation about a paid Starship without Filthy Rich", () => {
  const warnings = (character) => creationIssues(character).filter(({ check }) => check?.requirement?.has);
  const paid = built({ edges: ["starship:paid"] });
  expect(warnings(paid)).toMatchObject([{ id: "edge/starship", check: { requirement: { has: "edge/filthy-rich" } } }]);
  expect(warnings(built({ edges: ["starship:vow"] }))).toEqual([]);
  expect(warnings(built({ edges: ["starship:paid", "rich", "filthy-rich"] }))).toEqual([]);
  // A copied sheet may have paid the debt off in play.
  expect(copiedPickIssues(paid, picksOf(paid, "edge")[0]).filter(({ check }) => check?.requirement?.has)).toEqual([]);
});
