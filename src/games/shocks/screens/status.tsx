import { Pencil } from "lucide-preact";
import type { JSX } from "preact";
import { number, signed } from "../../../i18n/format";
import { translations } from "../../../i18n/translations";
import { Stepper } from "../../../ui/fields";
import { RuleLink } from "../../../ui/layout";
import { ruleHref } from "../../../ui/navigation";
import { openPanel } from "../../../ui/panels";
import { common } from "../../../ui/words";
import { ps, stabilising, unconsciousness } from "../data/shocks.yaml";
import {
  isOverwhelmed,
  isUnconscious,
  limitOf,
  stabilisePenalty,
  totalPenalty,
  withPs,
  type Sheet,
} from "../rules/sheet";
import { editSheet } from "./store";
import { nameOf, reactionName, t } from "./words";

const own = translations({
  conscious: { en: "Conscious", fr: "Conscient" },
  unconscious: { en: "Unconscious", fr: "Inconscient" },
  total: { en: "Total penalty", fr: "Malus cumulé" },
  against: {
    en: (total: number, limit: number) => `Penalty ${total}, limit ${limit}`,
    fr: (total, limit) => `Malus ${total}, limite ${limit}`,
  },
  toStabilise: { en: "To stabilise", fr: "Pour stabiliser" },
  current: { en: "Current PS", fr: "PS actuels" },
});

export function Verdict({ sheet }: { sheet: Sheet }): JSX.Element {
  const out = isUnconscious(sheet);
  const reason = own.against(totalPenalty(sheet), limitOf(sheet));
  return (
    <p class="grow" role="status">
      <span class={`figure ${out ? "bad" : "good"}`}>{out ? own.unconscious : own.conscious}</span>{" "}
      <small>
        {sheet.reaction && !isOverwhelmed(sheet) ? t.about(t.reaction, reactionName(sheet.reaction.id)) : reason}
      </small>
    </p>
  );
}

export function Status({ sheet }: { sheet: Sheet }): JSX.Element {
  const lost = stabilisePenalty(sheet);
  const movePs = (step: number): void =>
    editSheet(
      sheet,
      () => own.current,
      (current) => withPs(current, current.ps + step),
      "ps",
    );
  return (
    <section class={`card shocks-status${isUnconscious(sheet) ? " out" : ""}`}>
      <div class="cluster">
        <h2 class="grow">{nameOf(sheet)}</h2>
        <button class="icon-button" aria-label={common.edit} onClick={() => openPanel("edit-sheet")}>
          <Pencil />
        </button>
      </div>
      <div class="shocks-figures">
        <a href={ruleHref(unconsciousness.id)}>
          <b class={isOverwhelmed(sheet) ? "figure bad" : "figure"}>{number(totalPenalty(sheet))}</b>{" "}
          <small class="rule-link">{own.total}</small>
        </a>
        <a href={ruleHref(unconsciousness.id)}>
          <b class="figure">{number(limitOf(sheet))}</b> <small class="rule-link">VOL + PRE</small>
        </a>
        <a href={ruleHref(stabilising.id)}>
          <b class="figure">{signed(0 - lost)}</b> <small class="rule-link">{own.toStabilise}</small>
        </a>
      </div>
      <div class="cluster shocks-ps">
        <span class="grow">
          <RuleLink id={ps.id}>{own.current}</RuleLink>
        </span>
        <Stepper
          label={own.current}
          value={sheet.ps}
          text={`${sheet.ps} / ${sheet.psMax}`}
          min={0}
          max={sheet.psMax}
          onChange={(_, step) => movePs(step)}
        />
      </div>
    </section>
  );
}
