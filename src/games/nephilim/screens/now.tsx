import type { JSX } from "preact";
import { local } from "../../../i18n/language";
import { translations } from "../../../i18n/translations";
import { Chip } from "../../../ui/choices";
import { RuleLink } from "../../../ui/layout";
import { openPanel } from "../../../ui/panels";
import { usePageClass } from "../../../ui/use-page-class";
import { actions, confusion, turn } from "../data/turns.yaml";
import { fitsInTurn } from "../rules/actions";
import { elapsed, type Step } from "../rules/fight";
import { canWaitFor, needsRoll, type Fighter } from "../rules/initiative";
import type { Turns } from "./record";
import { editFighter } from "./store";
import { nameOf, t } from "./words";

const own = translations({
  pickActions: { en: "Actions for this turn", fr: "Ses actions pour ce tour" },
  elapsed: { en: (time: string) => `Elapsed: ${time}`, fr: (time) => `Écoulé : ${time}` },
  declare: { en: "declares", fr: "annonce" },
  act: { en: "acts", fr: "agit" },
  occult: { en: "takes an occult action", fr: "joue une action occulte" },
  toRoll: { en: "Initiative to roll", fr: "Initiative à lancer" },
  over: { en: "The turn is over", fr: "Le tour est fini" },
  split: { en: "What fits in a turn", fr: "Ce que permet un tour" },
});

function timeText(turns: number): string {
  const { minutes, seconds } = elapsed(turns);
  const parts = [minutes > 0 && `${minutes} min`, (seconds > 0 || minutes === 0) && `${seconds} s`];
  return parts.filter(Boolean).join(" ");
}

export function planOf(fighter: Fighter): string | undefined {
  const split = actions.splits.find(({ id }) => id === fighter.split);
  return fighter.confused ? t.onlyDodges : split && local(split.name);
}

/** Whose turn it is. */
export function Now({ turns, step }: { turns: Turns; step?: Step }): JSX.Element {
  usePageClass("with-turns-now");
  return (
    <section class="card stack turns-now">
      <div class="turns-clock">
        <h2>{t.turn(turns.turn)}</h2>
        <RuleLink id={turn.id}>{own.elapsed(timeText(turns.turn - 1))}</RuleLink>
      </div>
      <p role="status">
        <span class={step ? "figure turns-name" : "figure"}>
          {step ? nameOf(step.fighter) : turns.fighters.some(needsRoll) ? own.toRoll : own.over}
        </span>{" "}
        {step && <span class="accent">{own[step.phase]}</span>}
      </p>
      {step?.phase === "declare" && <small>{own.pickActions}</small>}
      {step?.phase === "declare" && <PlanChips fighter={step.fighter} />}
      {step?.phase === "act" && (
        <div class="cluster">
          <span class="grow muted">
            <RuleLink id={step.fighter.confused ? confusion.id : actions.id}>
              {planOf(step.fighter) ?? own.split}
            </RuleLink>
          </span>
          {canWaitFor(step.fighter, turns.fighters).length > 0 && (
            <button class="button small" onClick={() => openPanel("delay", step.fighter.id)}>
              {t.delay}
            </button>
          )}
        </div>
      )}
    </section>
  );
}

export function PlanChips({ fighter }: { fighter: Fighter }): JSX.Element {
  const plan = (label: () => string, change: Partial<Fighter>): void =>
    editFighter(fighter, label, (current) => ({ ...current, ...change }));
  return (
    <div class="segments turns-plan" role="group" aria-label={own.split}>
      {actions.splits.map((split) => (
        <Chip
          key={split.id}
          pressed={fighter.split === split.id}
          disabled={!fitsInTurn(split, fighter.confused)}
          onChange={(on) => plan(() => local(split.name), { split: on ? split.id : undefined })}
        >
          {local(split.name)}
        </Chip>
      ))}
      <Chip pressed={fighter.confused} onChange={(confused) => plan(() => t.confused, { confused, split: undefined })}>
        {t.confused}
      </Chip>
    </div>
  );
}
