import type { BudgetId } from "../../../rules/build/budgets";
import type { Issue } from "../../../rules/build/issues";
import { kindOf } from "../../../rules/character/catalog";
import type { GuideStep } from "../navigation";

const BY_KIND: Record<string, GuideStep> = { attribute: "attributes", skill: "skills", hindrance: "hindrances" };

export const stepOfBudget = (id: BudgetId): GuideStep =>
  id === "funds" ? "gear" : id === "smarts-skills" ? "skills" : id;

/** Where a broken rule can be put right. */
export function stepOfIssue(issue: Issue): GuideStep {
  if (issue.kind === "power") return "powers";
  if ("id" in issue) return BY_KIND[kindOf(issue.id)] ?? "edges";
  if (issue.kind === "overspent") return issue.budget === "advance" ? "summary" : stepOfBudget(issue.budget);
  return issue.kind === "attribute-steps" ? "attributes" : "hindrances";
}
