import { ATTRIBUTES, SKILLS } from "../character/catalog";
import { declaredEffects, featureOf } from "../character/features";
import { profileOf } from "../character/profile";
import type { Pick } from "../format/build";
import { characterFrom, type Character } from "../format/character";
import { MOST_CREDITS } from "../format/gear";
import { addCredits } from "../gear/items";
import { newSession } from "../tokens/deal";
import { startingPoints } from "../tokens/starting-points";
import { budgetsOf, overflow, stillOwed, type BudgetId, type Budgets } from "./budgets";
import { purchase } from "./costs";
import { faults, issueKey, pickIssues, powerIssues, traitIssues, type Issue } from "./issues";
import { picksOf, removePick, type Placed } from "./picks";
import { samePoints } from "./point-changes";
import { atCreation, lasting } from "./stages";

export const DEFAULT_SPECIES = "species/human";

export function newDraft(): Character {
  const draft = characterFrom({ name: "", species: DEFAULT_SPECIES, draft: true });
  return { ...draft, points: startingPoints(draft) };
}

function variantIssues(others: Character, pick: Pick): Issue[] {
  const has = featureOf(others, pick).variant?.needsAtCreation;
  if (!has || profileOf(others).features.some(({ id }) => id === has)) return [];
  return [{ kind: "check", id: pick.id, check: { kind: "requirement", status: "unmet", requirement: { has } } }];
}

/** Checked against the rest of the finished character, so the order of the picks plays no part. */
export function creationPickIssues(character: Character, { pick, place }: Placed): Issue[] {
  const others = atCreation(removePick(character, place));
  const effects = declaredEffects(featureOf(character, pick));
  // The conversion that comes with the Force is skipped when there is nothing to convert; the others are options.
  const optional =
    effects.some((effect) => effect.type === "point" && effect.from) &&
    !effects.some((effect) => effect.type === "capability" && effect.capability === "force");
  const idle = optional && samePoints(others.points, atCreation(character).points);
  return [
    ...pickIssues(profileOf(others), pick, true),
    ...variantIssues(others, pick),
    ...faults(pick.id, { "no-point-to-convert": idle }),
  ];
}

/** A copied sheet does not say when each Edge was taken, so only what must hold today is checked. */
export function copiedPickIssues(character: Character, { pick, place }: Placed): Issue[] {
  const aboutThePast = (issue: Issue): boolean =>
    issue.kind === "check" &&
    (issue.check.kind === "repeat"
      ? issue.check.rule === "once-per-rank"
      : issue.check.kind === "requirement" && "darkSide" in issue.check.requirement);
  const others = profileOf(lasting(removePick(character, place)));
  return pickIssues(others, pick, true).filter((issue) => !aboutThePast(issue));
}

function budgetIssues(character: Character, budgets: Budgets): Issue[] {
  // Once play has begun, gear no longer comes out of the starting funds.
  const limited: BudgetId[] = character.draft ? ["hindrances", "languages", "funds"] : ["hindrances", "languages"];
  const overspent = limited.map((budget) => ({ kind: "overspent", budget, by: overflow(budgets[budget]) }) as const);
  const steps = overflow(budgets.attributes) - (purchase("attribute").max ?? Infinity);
  const others = [
    { kind: "attribute-steps", by: steps },
    { kind: "owed-hindrances", by: stillOwed(profileOf(atCreation(character))) },
  ] as const;
  return [...overspent, ...others].filter(({ by }) => by > 0);
}

/** Every rule of creation that the character breaks, accepted or not. */
export function creationIssues(character: Character): Issue[] {
  const created = atCreation(character);
  const issues = [
    ...budgetIssues(character, budgetsOf(character)),
    ...[...ATTRIBUTES, ...SKILLS].flatMap(({ id }) => traitIssues(profileOf(created), id)),
    ...[...picksOf(created, "hindrance"), ...picksOf(created, "edge")].flatMap((placed) =>
      creationPickIssues(character, placed),
    ),
    // Nothing says when a power was learnt, so the advances count.
    ...powerIssues(profileOf(lasting(character))),
  ];
  return [...new Map(issues.map((issue) => [issueKey(issue), issue])).values()];
}

/** Credits are kept; anything else is lost when the character is finished. */
export const unspentBudgets = (budgets: Budgets): BudgetId[] =>
  (Object.keys(budgets) as BudgetId[]).filter((id) => id !== "funds" && budgets[id].left > 0);

/** A copied sheet keeps the points and credits that were typed in. */
export function finishCopy(character: Character): Character {
  const { creditsFrom, ...finished } = character;
  return character.draft ? newSession({ ...finished, draft: false, session: 0 }) : character;
}

export const setCredits = (character: Character, credits: number): Character => ({
  ...character,
  credits,
  ...(character.draft && { creditsFrom: "player" }),
});

/** A draft starts with none, so any that did not come from its funds are the player's. */
export const hasTypedCredits = ({ creditsFrom, credits }: Character): boolean =>
  creditsFrom ? creditsFrom === "player" : credits !== 0;

export function withFundsLeft(character: Character): Character {
  if (!character.draft || hasTypedCredits(character)) return character;
  const credits = Math.max(-MOST_CREDITS, Math.min(budgetsOf(character).funds.left, MOST_CREDITS));
  return { ...character, credits, creditsFrom: "funds" };
}

/** A finished character has been paid its starting funds, so a change to them moves its credits by as much. */
export const settleFunds = (before: Character, after: Character): Character =>
  after.draft ? after : addCredits(after, budgetsOf(after).funds.total - budgetsOf(before).funds.total);

/** Finishing accepts the warnings that remain. The points have followed the picks, unless they were set by hand. */
export function finishCreation(character: Character): Character {
  if (!character.draft) return character;
  return finishCopy({
    ...withFundsLeft(character),
    accepted: creationIssues(character).map(issueKey),
  });
}
