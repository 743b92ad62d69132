import { expect } from "vitest";
import { budgetsOf, gearFundsLeft, stillOwed } from "../../../../src/games/savage-star-wars/rules/build/budgets";
import { dieAt, UNSKILLED } from "../../../../src/games/savage-star-wars/rules/character/die-steps";
import { profileOf } from "../../../../src/games/savage-star-wars/rules/character/profile";
import { maximumStep, startingStep } from "../../../../src/games/savage-star-wars/rules/character/traits";
import { itemFrom } from "../../../../src/games/savage-star-wars/rules/gear/items";
import { startingPoints } from "../../../../src/games/savage-star-wars/rules/tokens/starting-points";
import { blank, given } from "./support";

const PLAIN = { attributes: 6, skills: 15, "smarts-skills": 0, edges: 0, hindrances: 0, languages: 3, funds: 1500 };

/** Who, and every budget that differs from the plain ones. */
const BUDGETS = [
  ["ability/human-adaptable", { edges: 1, skills: 17 }],
  ["ability/human-versatile hindrance/young=minor", { edges: 1, attributes: 5, skills: 15, hindrances: 1 }],
  ["ability/mandalorian-adaptable", { edges: 1 }],
  ["hindrance/elderly", { "smarts-skills": 6, hindrances: 2 }],
  ["hindrance/blind", { edges: 1, hindrances: 2 }],
  ["hindrance/young=minor", { attributes: 5, skills: 13, hindrances: 1 }],
  ["hindrance/young=major", { attributes: 4, skills: 13, hindrances: 2 }],
  ["hindrance/heroic=major", { hindrances: 2 }],
  ["hindrance/heroic=zero", {}],
  ["hindrance/ruthless=major-villain hindrance/vengeful=zero", { hindrances: 2 }],
  ["hindrance/vengeful=major-villain hindrance/ruthless=zero", { hindrances: 2 }],
  ["hindrance/mean=major", { hindrances: 2 }],
  ["hindrance/bloodthirsty=major-dark", { hindrances: 3 }],
  ["hindrance/poverty", { funds: 750, hindrances: 1 }],
  ["hindrance/poverty rich", { funds: 2250, hindrances: 1 }],
  ["rich", { funds: 4500 }],
  ["filthy-rich rich", { funds: 7500 }],
  ["linguist", { languages: 5 }],
  ["heavy-g-worlder hindrance/curious hindrance/loyal", { hindrances: 1 }],
];

/** Who, a trait, its free die and its maximum. */
const STARTS = [
  ["ability/iktotchi-spirited", "attribute/spirit", "d6", "d12+1"],
  ["ability/jeenian-agile", "attribute/agility", "d8", "d12+2"],
  ["ability/jeenian-insular", "skill/common-knowledge", "unskilled", "d12"],
  ["ability/mandalorian-spirited", "attribute/spirit", "d6", "d12+1"],
  ["ability/mandalorian-fighting", "skill/fighting", "d6", "d12+1"],
  ["ability/wookiee-strong", "attribute/strength", "d8", "d12+2"],
  ["ability/wookiee-vigorous", "attribute/vigor", "d8", "d12+2"],
  ["ability/mon-calamari-smart", "attribute/smarts", "d6", "d12+1"],
  ["ability/rodian-shooting", "skill/shooting", "d6", "d12+1"],
  ["ability/zabrak-vigorous", "attribute/vigor", "d6", "d12+1"],
  ["heavy-g-worlder", "attribute/strength", "d6", "d12"],
  ["heavy-g-worlder ability/wookiee-strong", "attribute/strength", "d8", "d12+2"],
  ["force-sensitive", "skill/force-mastery", "unskilled", "d12"],
];

/** Who, then their Hero, Villain, Force and Dark Side points; anybody else has 2, 0, 1, 0. */
const POINTS = [
  ["hindrance/forsaken-by-the-force=major", 3, 0, 0, 0],
  ["hindrance/forsaken-by-the-force=major-villain", 2, 1, 0, 0],
  ["hindrance/heroic=major", 2, 0, 1, 0],
  ["hindrance/heroic=zero", 3, 0, 1, 0],
  ["heroic hindrance/heroic=zero", 4, 0, 1, 0],
  ...["hindrance/ruthless", "hindrance/vengeful"].flatMap((id) => [
    [`${id}=major`, 2, 0, 1, 0],
    [`${id}=major-villain`, 1, 1, 1, 0],
    [`${id}=zero`, 2, 1, 1, 0],
  ]),
  ["hindrance/mean=minor", 2, 0, 1, 0],
  ["hindrance/mean=major", 2, 1, 0, 0],
  ["hindrance/bloodthirsty=major", 2, 0, 1, 0],
  ["hindrance/bloodthirsty=major-dark", 2, 0, 1, 1],
  ["hindrance/dark-side-sensitive", 2, 0, 1, 1],
  ["no-mercy", 2, 0, 1, 0],
  ["no-mercy=villain", 1, 1, 1, 0],
  ["the-force-is-strong-in-your-family", 1, 0, 2, 0],
  ["the-force-is-very-strong-in-your-family the-force-is-strong-in-your-family", 1, 0, 3, 0],
  ["force-sensitive", 1, 0, 2, 0],
  ["sith-apprentice", 2, 0, 1, 1],
  ["sith sith-apprentice", 2, 0, 1, 2],
  ["sith-master sith sith-apprentice", 2, 0, 0, 3],
];

/** Who, and the Hindrances that come with it for nothing. */
const IMPOSED = [
  ...["ability/bothan-cautious", "ability/bothan-vow"].map((who) => [who, "cautious minor, vow minor"]),
  ["ability/iktotchi-code-of-honor", "code-of-honor major"],
  ["ability/jeenian-illiterate", "illiterate minor"],
  ["ability/mandalorian-code-of-honor", "code-of-honor major"],
  ...["ability/wookiee-wanted", "ability/wookiee-code-of-honor"].map((who) => [
    who,
    "code-of-honor major, wanted major",
  ]),
  ["ability/droid-outsider", "outsider major"],
  ["ability/rodian-greedy", "greedy minor"],
  ["ability/togruta-loyal", "loyal minor"],
  ["ability/zabrak-stubborn", "stubborn minor"],
  ["starship=vow", "vow major"],
  ["starship=obligations", "obligations major"],
  ["starship=paid", ""],
  ["padawan", "code-of-honor major"],
  ["jedi-master jedi-knight padawan", "code-of-honor major, enemy major, vow major"],
  ["sith-master sith sith-apprentice", "code-of-honor major, enemy major, vow major"],
];

const costing = (cost) => ({ gear: [itemFrom({ id: "kit", name: "Kit", kind: "item", cost })] });

export default [
  ...BUDGETS.map(([who, changed]) =>
    given(who, `has budgets of ${JSON.stringify(changed)}`, () => {
      const totals = Object.entries(budgetsOf(blank(who))).map(([id, { total }]) => [id, total]);
      expect(Object.fromEntries(totals)).toEqual({ ...PLAIN, ...changed });
    }),
  ),
  ...STARTS.map(([who, trait, ...dice]) =>
    given(who, `takes ${trait} from ${dice.join(" to ")}`, () => {
      const steps = [startingStep, maximumStep].map((stepOf) => stepOf(profileOf(blank(who)), trait));
      expect(steps.map((step) => (step === UNSKILLED ? "unskilled" : dieAt(step)))).toEqual(dice);
    }),
  ),
  ...POINTS.map(([who, hero, villain, force, darkSide]) =>
    given(who, "sets the starting points", () => {
      expect(startingPoints(blank(who))).toEqual({ hero, villain, force, darkSide });
    }),
  ),
  ...IMPOSED.map(([who, expected]) =>
    given(who, `imposes ${expected || "nothing"}`, () => {
      const held = profileOf(blank(who)).features.filter(({ id }) => id.startsWith("hindrance/"));
      const names = held.map(({ id, variant }) => `${id.split("/")[1]} ${variant.id}`);
      expect(names.sort().join(", ")).toBe(expected);
      expect(budgetsOf(blank(who)).hindrances.total).toBe(0);
    }),
  ),
  given("brute", "buys Athletics against Strength", () => {
    const athlete = { attributes: { "attribute/strength": "d8" }, skills: { "skill/athletics": { die: "d8" } } };
    expect(["", "brute"].map((who) => budgetsOf(blank(who, athlete)).skills.used)).toEqual([4, 2]);
  }),
  given("ability/wookiee-big", "pays double", () => {
    expect(budgetsOf(blank("ability/wookiee-big", costing(400))).funds.left).toBe(700);
  }),
  given("geared-up", "has 10,000 credits of gear each time", () => {
    expect(budgetsOf(blank("geared-up", costing(10_500))).funds.left).toBe(1000);
    expect(gearFundsLeft(blank("geared-up geared-up"))).toBe(20_000);
  }),
  given("heavy-g-worlder", "owes 2 points of Hindrances", () => {
    expect(stillOwed(profileOf(blank("heavy-g-worlder")))).toBe(2);
  }),
];
