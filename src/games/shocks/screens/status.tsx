import { Pencil } from "lucide-preact";
import type { JSX } from "preact";
import { number, signed } from "../../../i18n/format";
import { messages } from "../../../i18n/messages";
import { Stepper } from "../../../ui/fields";
import { RuleLink } from "../../../ui/layout";
import { common } from "../../../ui/messages";
import { ruleHref } from "../../../ui/navigation";
import { openPanel } from "../../../ui/panels";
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
import { nameOf, reactionName } from "./messages";
import { editSheet } from "./store";

const own = messages({
  conscious: { en: "Conscious", fr: "Conscient" },
  unconscious: { en: "Unconscious", fr: "Inconscient" },
  total: { en: "Total penalty", fr: "Malus cumulé" },
  toStabilise: { en: "To stabilise", fr: "Pour stabiliser" },
  current: { en: "Current PS", fr: "PS actuels" },
});

/** Conscious or not, and the figures that say so. */
export function Status({ sheet }: { sheet: Sheet }): JSX.Element {
  const out = isUnconscious(sheet);
  const lost = stabilisePenalty(sheet);
  const movePs = (step: number): void =>
    editSheet(
      sheet,
      () => own.current,
      (current) => withPs(current, current.ps + step),
      "ps",
    );
  return (
    <section class={`card shocks-status${out ? " out" : ""}`}>
      <div class="cluster">
        <div class="grow">
          <h2>{nameOf(sheet)}</h2>
          <p role="status">
            <span class={`figure ${out ? "bad" : "good"}`}>{out ? own.unconscious : own.conscious}</span>{" "}
            {sheet.reaction && !out && <b class="warning">{reactionName(sheet.reaction.id)}</b>}
          </p>
        </div>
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
