import { totalOf, type Line } from "../../../../chance/lines";
import { creation, funds, hindrances, languages } from "../../data/rules/creation.yaml";
import type { Budget as BudgetName } from "../../data/schema/effect";
import { ATTRIBUTES, inAnyLanguage, SKILLS } from "../character/catalog";
import { sidesAt, stepOfSides, type Step } from "../character/die-steps";
import { featureOf } from "../character/features";
import { knownLanguages } from "../character/languages";
import { effectsOf, profileOf, type Profile } from "../character/profile";
import { nonZero } from "../character/stat-lines";
import { boughtStep, costAttribute } from "../character/traits";
import type { Character } from "../format/character";
import { gearCost } from "../gear/items";
import { attributeCost, purchase, skillCost, type PurchaseId } from "./costs";
import { atCreation } from "./stages";

/** What there is to spend and what it went on, line by line. */
export interface Budget {
  given: Line[];
  spent: Line[];
  total: number;
  used: number;
  /** Negative when overspent. */
  left: number;
}

export type BudgetId = "attributes" | "skills" | "smarts-skills" | "edges" | "hindrances" | "languages" | "funds";
export type Budgets = Record<BudgetId, Budget>;

const SMARTS = "attribute/smarts";
const LINGUISTICS = "skill/linguistics";
const LARGEST_DIE = stepOfSides(12);

const BASE = { fr: "Base", en: "Base" };
const NATIVE = { fr: "Langue natale", en: "Native language" };
const OVER_THE_CAP = { fr: "Au-delà du plafond", en: "Over the cap" };
const FROM_HINDRANCES = { fr: "Points de Handicap", en: "Hindrance points" };

function budget(given: Line[], spent: Line[]): Budget {
  const [total, used] = [totalOf(given), totalOf(spent)];
  return { given: nonZero(given), spent: nonZero(spent), total, used, left: total - used };
}

export const overflow = ({ left }: Budget): number => Math.max(0, -left);

/** The highest `set`, then every `add` and the `extra` lines, then every `multiply`. */
function adjusted(profile: Profile, name: BudgetName, base: Line[] = [], extra: Line[] = []): Line[] {
  const held = effectsOf(profile, "budget")
    .filter(({ effect }) => effect.budget === name)
    .map(({ effect, feature }) => ({ ...effect, source: feature.id }))
    .sort((a, b) => (b.set ?? 0) - (a.set ?? 0) || (b.multiply ?? 1) - (a.multiply ?? 1));
  const highest = held.find(({ set }) => set !== undefined);
  const lines = [
    ...base,
    ...(highest ? [{ value: (highest.set ?? 0) - totalOf(base), source: highest.source }] : []),
    ...held.map(({ add = 0, source }) => ({ value: add, source })),
    ...extra,
  ];
  for (const { multiply = 1, source } of held)
    lines.push({ value: Math.floor(totalOf(lines) * (multiply - 1)), source });
  return lines;
}

/** The points kept for Smarts skills are spent before the others. */
function skillBudgets(profile: Profile): Pick<Budgets, "skills" | "smarts-skills"> {
  const costs = SKILLS.map(({ id }) => ({ value: skillCost(profile, id), source: id }));
  const pool = adjusted(profile, "smarts-skills");
  let room = Math.max(0, totalOf(pool));
  const pooled = costs.map(({ value, source }) => {
    const paid = costAttribute(profile, source) === SMARTS ? Math.min(value, room) : 0;
    room -= paid;
    return { value: paid, source };
  });
  const base = [{ value: creation.skillPoints, source: creation.id, label: BASE }];
  const rest = costs.map((line, index) => ({ ...line, value: line.value - (pooled[index]?.value ?? 0) }));
  return { skills: budget(adjusted(profile, "skills", base), rest), "smarts-skills": budget(pool, pooled) };
}

function takenHindrances({ character }: Profile): Line[] {
  return character.hindrances.map((pick) => ({
    value: featureOf(character, pick).variant?.points ?? 0,
    source: pick.id,
  }));
}

/** Points of Hindrances that an Edge demands, and that are still to be taken. */
export const stillOwed = (profile: Profile): number =>
  Math.max(0, totalOf(adjusted(profile, "owed-hindrances")) - totalOf(takenHindrances(profile)));

/** They pay for whatever overflows the other budgets, so nobody has to assign them. */
function hindranceBudget(profile: Profile, others: Pick<Budgets, "attributes" | "skills" | "edges">): Budget {
  const earned = takenHindrances(profile);
  for (const { value, source } of adjusted(profile, "owed-hindrances")) {
    earned.push({ value: -Math.min(value, totalOf(earned)), source });
  }
  const wasted = Math.min(0, hindrances.maxPoints - totalOf(earned));
  const bought = (id: PurchaseId, count: number): Line => {
    const { cost, name } = purchase(id);
    const counted = (text: string): string => (count > 1 ? `${text} ×${count}` : text);
    return { value: count * cost, source: hindrances.id, label: { fr: counted(name.fr), en: counted(name.en) } };
  };
  return budget(
    [...earned, { value: wasted, source: hindrances.id, label: OVER_THE_CAP }],
    [
      bought("attribute", overflow(others.attributes)),
      bought("edge", overflow(others.edges)),
      bought("skill", overflow(others.skills)),
      bought("funds", profile.character.fundsPoints),
    ],
  );
}

/** The native language is counted on both sides, so a species without one leaves a slot to fill. */
export function languageBudget(profile: Profile): Budget {
  const step = (trait: string): Step => Math.min(boughtStep(profile, trait), LARGEST_DIE);
  const fromSmarts = { value: sidesAt(step(SMARTS)) / languages.smartsDivisor, source: SMARTS };
  return budget(
    [
      { value: languages.native, source: languages.id, label: NATIVE },
      ...adjusted(profile, "smarts-languages", [fromSmarts]),
      { value: (step(LINGUISTICS) + 1) * languages.perLinguisticsStep, source: LINGUISTICS },
    ],
    knownLanguages(profile.character).map((id) => {
      const row = languages.languages.find((language) => language.id === id);
      return { value: row?.slots ?? 1, source: languages.id, label: row?.name ?? inAnyLanguage(id) };
    }),
  );
}

/** What this character pays for gear of this list price, at creation and in play. */
export const priceLines = (profile: Profile, listPrice: number): Line[] =>
  adjusted(profile, "gear-prices", [{ value: listPrice, source: "rule/gear" }]);

/** Credits kept for gear are spent first, and what remains of them is lost. */
function fundsBudget(profile: Profile): Budget {
  const { gear, fundsPoints } = profile.character;
  const base = [{ value: funds.base, source: funds.id, label: BASE }];
  const bought = [{ value: fundsPoints * funds.perPoint, source: funds.id, label: FROM_HINDRANCES }];
  const spent = priceLines(profile, gearCost(gear));
  for (const { value, source } of adjusted(profile, "gear-funds")) {
    spent.push({ value: -Math.min(value, totalOf(spent)), source });
  }
  return budget(adjusted(profile, "funds", base, bought), spent);
}

/** Credits kept for gear that no item has used yet. */
export function gearFundsLeft(character: Character): number {
  const profile = profileOf(atCreation(character));
  const used = fundsBudget(profile).spent.filter(({ value }) => value < 0);
  return Math.max(0, totalOf(adjusted(profile, "gear-funds")) + totalOf(used));
}

/** The budgets of creation: advances play no part. */
export function budgetsOf(character: Character): Budgets {
  const profile = profileOf(atCreation(character));
  const main = {
    attributes: budget(
      adjusted(profile, "attributes", [{ value: creation.attributePoints, source: creation.id, label: BASE }]),
      ATTRIBUTES.map(({ id }) => ({ value: attributeCost(profile, id), source: id })),
    ),
    ...skillBudgets(profile),
    edges: budget(
      adjusted(profile, "edges"),
      character.edges.map(({ id }) => ({ value: 1, source: id })),
    ),
  };
  return {
    ...main,
    hindrances: hindranceBudget(profile, main),
    languages: languageBudget(profile),
    funds: fundsBudget(profile),
  };
}

/** The free ones that remain, and those that unspent Hindrance points would buy. */
export const affordableEdges = ({ edges, hindrances: { left } }: Budgets): number =>
  Math.max(0, edges.left) + Math.floor(Math.max(0, left) / purchase("edge").cost);

/** The dearest first, so that a point too many shows on the skills, where it is easiest to give up. */
const TOPPED_UP: [BudgetId, PurchaseId][] = [
  ["edges", "edge"],
  ["attributes", "attribute"],
  ["skills", "skill"],
];

/** A budget together with what Hindrance points have added to it, as far as they go. */
export function toppedUp(budgets: Budgets, id: BudgetId): Budget {
  const bill = (topped: BudgetId, bought: PurchaseId): number => overflow(budgets[topped]) * purchase(bought).cost;
  let points = TOPPED_UP.reduce((sum, pair) => sum + bill(...pair), budgets.hindrances.left);
  for (const [topped, bought] of TOPPED_UP) {
    const { cost, max = Infinity } = purchase(bought);
    const value = Math.max(0, Math.min(overflow(budgets[topped]), max, Math.floor(points / cost)));
    const { given, spent } = budgets[topped];
    if (topped === id) return budget([...given, { value, source: hindrances.id, label: FROM_HINDRANCES }], spent);
    points -= value * cost;
  }
  return budgets[id];
}
