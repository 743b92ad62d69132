import type { JSX } from "preact";
import { number } from "../../../../../i18n/format";
import { Notice, Section } from "../../../../../ui/layout";
import { LineList } from "../../../../../ui/line-list";
import { Panel } from "../../../../../ui/panel";
import { openPanel, panelArgument } from "../../../../../ui/panels";
import { toppedUp, type Budget, type BudgetId, type Budgets } from "../../../rules/build/budgets";
import { t as words } from "../../../words/build/build";
import { nameOf } from "../../../words/names";
import { budgetTitles, shortTitles, t } from "./words";

const PANEL = "budget";
const IN_THE_BAR = ["attributes", "skills", "smarts-skills", "edges", "hindrances"] as const;

const usedOf = ({ used, total }: Budget): string => t.usedOf(number(used), number(total));

const toneOf = ({ left, total }: Budget): string => (left < 0 ? "bad" : left > 0 ? "" : total > 0 ? "good" : "muted");

export function BudgetBar({ budgets }: { budgets: Budgets }): JSX.Element {
  return (
    <div class="budget-bar" role="group" aria-label={t.budgets}>
      {IN_THE_BAR.filter((id) => id !== "smarts-skills" || budgets[id].total > 0).map((id) => {
        const budget = toppedUp(budgets, id);
        return (
          <button
            key={id}
            aria-description={words.labelled(budgetTitles[id], usedOf(budget))}
            onClick={() => openPanel(PANEL, id)}
          >
            <b class={toneOf(budget)}>
              {number(budget.used)}
              <span>/{number(budget.total)}</span>
            </b>
            <small>{shortTitles[id]}</small>
          </button>
        );
      })}
    </div>
  );
}

/** A row of a `.list`, for a budget that one step alone spends. */
export function BudgetRow({ budgets, id }: { budgets: Budgets; id: BudgetId }): JSX.Element {
  return (
    <button class="row" onClick={() => openPanel(PANEL, id)}>
      <span class="grow rule-link">{budgetTitles[id]}</span> <b class={toneOf(budgets[id])}>{usedOf(budgets[id])}</b>
    </button>
  );
}

export function BudgetPanel({ budgets }: { budgets: Budgets }): JSX.Element | null {
  const id = panelArgument(PANEL) as BudgetId | undefined;
  if (!id) return null;
  const budget = toppedUp(budgets, id);
  const { given, spent, total, used, left } = budget;
  const negated = spent.map((line) => ({ ...line, value: -line.value }));
  return (
    <Panel id={PANEL} title={budgetTitles[id]}>
      <Section title={t.given}>
        <LineList lines={given} nameOf={nameOf} total={total} />
      </Section>
      <Section title={t.spent}>
        <LineList lines={negated} nameOf={nameOf} total={-used || 0} />
      </Section>
      <p class="row">
        <strong class="grow">{t.left}</strong> <b class={`figure ${toneOf(budget)}`}>{number(left)}</b>
      </p>
      {id !== "languages" && id !== "funds" && <Notice>{t.overflow}</Notice>}
    </Panel>
  );
}
