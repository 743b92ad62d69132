import { Check, Play } from "lucide-preact";
import type { JSX } from "preact";
import { translations } from "../../../i18n/translations";
import { Stepper } from "../../../ui/fields";
import { Section } from "../../../ui/layout";
import { openPanel } from "../../../ui/panels";
import { declarations, initiative, lostTurn, occultActions } from "../data/turns.yaml";
import { stepsOf, type Phase, type Step } from "../rules/fight";
import { mustReroll, needsRoll, scoreOf, shifted, takesPart, type Fighter } from "../rules/initiative";
import { planOf } from "./now";
import type { Turns } from "./record";
import { editFighter } from "./store";
import { nameOf, t } from "./words";

const own = translations({
  declare: { en: "lowest first", fr: "du plus bas au plus haut" },
  act: { en: "highest first", fr: "du plus haut au plus bas" },
  occult: { en: "at the end of the turn", fr: "en fin de tour" },
  out: { en: "Not acting", fr: "N’agissent pas" },
  mustReroll: { en: "Loses the turn and must reroll", fr: "Perd son tour et doit relancer" },
  notRolled: { en: "No initiative yet", fr: "Pas encore d’initiative" },
  roll: { en: "Roll", fr: "Lancer" },
  played: { en: "Done", fr: "Fait" },
});

const RULES = { declare: declarations.id, act: initiative.id, occult: occultActions.id };

/** The list of the phase under way, then the occult actions and those who are left out. */
export function Order({ turns, steps }: { turns: Turns; steps: Step[] }): JSX.Element {
  const [current] = steps;
  const phases: Phase[] = [current?.phase === "declare" ? "declare" : "act", "occult"];
  const out = turns.fighters.filter((fighter) => !takesPart(fighter));
  const all = stepsOf(turns.fighters);
  return (
    <>
      {phases.map((phase) => {
        const rows = all.filter((step) => step.phase === phase);
        return (
          rows.length > 0 && (
            <Section key={phase} title={t[phase]} rule={RULES[phase]} aside={<small>{own[phase]}</small>}>
              <ol class="list" aria-label={t[phase]}>
                {rows.map((step) => (
                  <StepRow key={step.key} turns={turns} step={step} current={step.key === current?.key} />
                ))}
              </ol>
            </Section>
          )
        );
      })}
      {out.length > 0 && (
        <Section title={own.out} rule={lostTurn.id}>
          <ul class="list" aria-label={own.out}>
            {out.map((fighter) => (
              <OutRow key={fighter.id} fighter={fighter} />
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}

function StepRow({ turns, step, current }: { turns: Turns; step: Step; current: boolean }): JSX.Element {
  const { fighter, phase, key } = step;
  const played = turns.played.includes(key);
  const awaited = turns.fighters.find((other) => other.id === fighter.waitsFor && takesPart(other));
  const detail = [awaited && t.after(nameOf(awaited)), planOf(fighter)].filter(Boolean).join(" · ");
  return (
    <li class={`row turns-row${played ? " muted" : ""}`} aria-current={current ? "step" : undefined}>
      <span class="turns-mark">
        {current ? <Play class="accent" /> : played && <Check role="img" aria-label={own.played} />}
      </span>
      <Name fighter={fighter} detail={phase === "occult" ? "" : detail} />
      {phase !== "occult" && <Score fighter={fighter} />}
    </li>
  );
}

function OutRow({ fighter }: { fighter: Fighter }): JSX.Element {
  const reason = mustReroll(fighter) ? own.mustReroll : fighter.sitsOut ? t.losesTurn : own.notRolled;
  return (
    <li class="row turns-row">
      <Name fighter={fighter} detail={reason} />
      {needsRoll(fighter) && (
        <button class="button small" onClick={() => openPanel("initiative")}>
          {own.roll}
        </button>
      )}
      {fighter.die !== undefined && <Score fighter={fighter} />}
    </li>
  );
}

function Name({ fighter, detail }: { fighter: Fighter; detail: string }): JSX.Element {
  return (
    <button class="grow" onClick={() => openPanel("fighter", fighter.id)}>
      <strong>{nameOf(fighter)}</strong>
      {detail && <small>{detail}</small>}
    </button>
  );
}

function Score({ fighter }: { fighter: Fighter }): JSX.Element {
  const shift = (step: number): void =>
    editFighter(
      fighter,
      () => t.initiative,
      (current) => shifted(current, step),
      "shift",
    );
  return (
    <Stepper
      label={t.about(nameOf(fighter), t.initiative)}
      value={scoreOf(fighter)}
      min={-Infinity}
      max={Infinity}
      onChange={(_, step) => shift(step)}
    />
  );
}
