import { describe, expect, it } from "vitest";
import { setAdvanceCount } from "../../../../../src/games/savage-star-wars/rules/build/advance-edits";
import { budgetsOf } from "../../../../../src/games/savage-star-wars/rules/build/budgets";
import { copiedPickIssues } from "../../../../../src/games/savage-star-wars/rules/build/creation";
import {
  addCustom,
  blankCustom,
  deleteCustom,
  takeCustom,
  updateCustom,
} from "../../../../../src/games/savage-star-wars/rules/build/custom";
import { setCurrentDie, setSpecialisation } from "../../../../../src/games/savage-star-wars/rules/build/edits";
import { picksOf } from "../../../../../src/games/savage-star-wars/rules/build/picks";
import { dieAt, stepOf, UNSKILLED } from "../../../../../src/games/savage-star-wars/rules/character/die-steps";
import { profileOf } from "../../../../../src/games/savage-star-wars/rules/character/profile";
import { setStance } from "../../../../../src/games/savage-star-wars/rules/character/stances";
import { parryLines } from "../../../../../src/games/savage-star-wars/rules/character/stats";
import { ownedSpecialisations, traitStep } from "../../../../../src/games/savage-star-wars/rules/character/traits";
import { characterFrom } from "../../../../../src/games/savage-star-wars/rules/format/character";
import { planTrait } from "../../../../../src/games/savage-star-wars/rules/rolls/plan";
import { DEFAULT_OPTIONS } from "../../../../../src/games/savage-star-wars/rules/format/house-options";
import {
  blankEffect,
  fieldsOf,
  FORMS,
  withField,
} from "../../../../../src/games/savage-star-wars/parts/editors/effect-forms";
import { totalOf } from "../../../../../src/chance/lines";
import { advances, blanks, built, skill } from "./outlines";

const SHOOTING = "skill/shooting";
const dieOf = (character, trait = SHOOTING) => dieAt(traitStep(profileOf(character), trait));

describe("the plain editor", () => {
  const pistol = { type: "specialisation", skill: SHOOTING, id: "pistol" };
  const veteran = built({
    skills: { shooting: "d6 rifle" },
    advances: advances([skill("shooting"), pistol], [], [skill("shooting")]),
  });

  it.each(["d4", "d6", "d8", "d10", "d12", "d12+1"])("sets the current die to %s, advances included", (die) => {
    const changed = setCurrentDie(veteran, SHOOTING, stepOf(die));
    expect(dieOf(changed)).toBe(die);
    expect(ownedSpecialisations(profileOf(changed), SHOOTING)).toEqual(["rifle", "pistol"]);
    expect(changed.advances).toHaveLength(3);
  });

  it.each([UNSKILLED, 0, 1, 4])("leaves the recorded advances as they were, at step %i", (step) => {
    const changed = setCurrentDie(veteran, SHOOTING, step);
    expect(traitStep(profileOf(changed), SHOOTING)).toBe(step);
    expect(changed.advances.map(({ gains }) => gains)).toEqual(veteran.advances.map(({ gains }) => gains));
  });

  it("counts the step of Professional in the current die", () => {
    const professional = built({
      skills: { shooting: "d12" },
      edges: [{ id: "edge/professional", choices: [SHOOTING] }],
    });
    expect(dieOf(setCurrentDie(professional, SHOOTING, stepOf("d12+2")))).toBe("d12+2");
  });

  it("removes a specialisation that an advance bought", () => {
    expect(ownedSpecialisations(profileOf(setSpecialisation(veteran, SHOOTING, "pistol", false)), SHOOTING)).toEqual([
      "rifle",
    ]);
  });

  it("sets the number of advances without losing a recorded one", () => {
    expect(profileOf(setAdvanceCount(veteran, 8)).rank).toBe(2);
    expect(setAdvanceCount(veteran, 0).advances).toEqual([veteran.advances[0], veteran.advances[2]]);
  });

  it("checks a copied Edge against today’s Rank", () => {
    const issuesAfter = (count) => {
      const copied = built({ edges: ["no-mercy"], advances: advances(...blanks(count)) });
      return copiedPickIssues(copied, picksOf(copied, "edge")[0]);
    };
    expect(issuesAfter(4)).toEqual([]);
    expect(issuesAfter(3)).toMatchObject([{ check: { requirement: { rank: "seasoned" } } }]);
  });
});

describe("custom entries", () => {
  const own = (kind, rest = {}) => ({ ...blankCustom(kind, "1", "Own", rest.skill), ...rest });
  const having = (entry, character = built()) => takeCustom(addCustom(character, entry), entry);
  const spiritModifier = (character) =>
    planTrait({ profile: profileOf(character), options: DEFAULT_OPTIONS }, { kind: "trait", trait: "attribute/spirit" })
      .modifier;
  const effects = [{ type: "roll", on: ["attribute/spirit"], add: 2 }];

  it.each([
    own("edge", { effects }),
    own("hindrance", { effects }),
    own("species", { effects }),
    own("specialisation", { effects, skill: "skill/persuasion" }),
  ])("lets $id change a roll until it is deleted", (entry) => {
    const character = having(entry);
    expect(spiritModifier(character)).toBe(2);
    const deleted = deleteCustom(character, entry.id);
    expect(spiritModifier(deleted)).toBe(0);
    expect(JSON.stringify(deleted)).not.toContain(entry.id);
  });

  it("earns points by severity, and gives a species its own starting dice and a native language", () => {
    expect(budgetsOf(having(own("hindrance", { severity: "major" }))).hindrances.total).toBe(2);
    const strong = own("species", { effects: [{ type: "start", trait: "attribute/strength", die: "d8" }] });
    expect(budgetsOf(having(strong, built({ attributes: { strength: "d10" } })))).toMatchObject({
      attributes: { used: 1 },
      languages: { left: 2 },
    });
  });

  it("ties a figure of the sheet to the entry’s own switch", () => {
    const id = "edge/custom-1";
    const guard = having(
      own("edge", { switchName: "On guard", effects: [{ type: "stat", stat: "parry", add: 1, when: [id] }] }),
    );
    const parry = (character) => totalOf(parryLines(profileOf(character)));
    expect([guard, setStance(guard, id, true), updateCustom(guard, id, { switchName: " " })].map(parry)).toEqual([
      2, 3, 3,
    ]);
  });

  it.each(Object.keys(FORMS))("can store every choice that the editor offers for %s", (type) => {
    const blank = blankEffect(type);
    const choices = fieldsOf(blank).flatMap(
      (field) => field.options?.map(({ value }) => withField(blank, field, value)) ?? [],
    );
    for (const effect of [blank, ...choices]) {
      const { custom } = characterFrom({
        name: "",
        species: "species/human",
        custom: [own("edge", { effects: [effect] })],
      });
      expect(custom[0].effects).toEqual([effect]);
    }
  });
});
