import type { JSX } from "preact";
import { local } from "../../../../i18n/language";
import { Switch } from "../../../../ui/choices";
import { draftOf } from "../../../../ui/draft";
import { FormPanel } from "../../../../ui/form";
import { RuleLink, Section } from "../../../../ui/layout";
import { openPanel, panelArgument } from "../../../../ui/panels";
import { toggled } from "../../../../ui/toggled";
import { dissonance } from "../../data/rules/force.yaml";
import { firstAid, naturalHealing } from "../../data/rules/harm.yaml";
import { time } from "../../data/rules/time.yaml";
import { dispatch } from "../../dispatch/dispatch";
import { activeSeat } from "../../dispatch/seat-keys";
import type { Character } from "../../rules/format/character";
import { healingOf, MINUTE, treatableFor } from "../../rules/harm/clock";
import { hasWoundsToRestOff } from "../../rules/harm/healing";
import { allyOutcomesBetween } from "../../rules/open-rolls/ally-outcomes";
import { outcomesBetween } from "../../rules/open-rolls/outcomes";
import { includesSleep, lingeringCauses, needsRest, skipTime, SPANS } from "../../rules/time/skip";
import { healingText as care } from "../../words/combat/healing";
import { spanText, t } from "../../words/diary";
import { describeAllyOutcomes, describeOutcomes } from "../../words/moves/outcomes";
import { nameOf } from "../../words/names";
import "./diary.css";
import { LengthFields, minutesIn, type Unit } from "./length-fields";

const PANEL = "time-passes";
const OTHER = "other";

export function healingText(character: Character): string {
  const { due, next } = healingOf(character);
  return due > 0 ? t.healingDue(due) : t.healingIn(spanText(next / MINUTE));
}

function Preview({ before, after }: { before: Character; after: Character }): JSX.Element {
  const usesReturn = Object.entries(before.used).some(([key, times]) => times > 0 && !after.used[key]);
  const changes = [
    before.fight && t.fightEnds,
    ...describeOutcomes(outcomesBetween(before, after), before),
    usesReturn && t.usesReturn,
    ...describeAllyOutcomes(allyOutcomesBetween(before, after), before),
  ].filter(Boolean);
  const treatable = treatableFor(after);
  const remarks = [
    treatableFor(before) > 0 &&
      treatable < Infinity && [firstAid.id, treatable > 0 ? t.treatable(spanText(treatable / MINUTE)) : t.tooLate],
    hasWoundsToRestOff(after) && [naturalHealing.id, healingText(after)],
    after.dissonance > 0 && [dissonance.id, t.dissonanceStays],
  ].filter((remark) => remark !== false);
  return (
    <div class="list lines" role="status">
      {(changes.length > 0 ? changes : [t.noChange]).map((change, index) => (
        <div key={index} class="row">
          {change}
        </div>
      ))}
      {remarks.map(([rule = "", text]) => (
        <div key={rule} class="row">
          <span class="grow">
            <RuleLink id={rule}>{text}</RuleLink>
          </span>
        </div>
      ))}
    </div>
  );
}

function TimePanel({ character, chosen }: { character: Character; chosen: string }): JSX.Element {
  const usual = SPANS.find(({ id }) => id === chosen);
  const { value, set } = draftOf(PANEL, { amount: 1, unit: "days" as Unit, rests: true, relieved: [] as string[] });
  const { amount, unit, rests, relieved } = value;
  const span = {
    minutes: usual?.minutes ?? minutesIn(value),
    sleeps: usual?.sleeps,
    rests,
    relieved,
  };
  const causes = lingeringCauses(character);
  const asksRest = !includesSleep(span) && (needsRest(character) || relieved.length > 0);
  return (
    <FormPanel
      id={PANEL}
      title={usual ? local(usual.name) : t.passes}
      confirmLabel={t.letPass}
      onConfirm={() => dispatch(activeSeat(), "skip-time", span, { tells: true })}
    >
      {!usual && <LengthFields amount={amount} unit={unit} onChange={set} />}
      <Preview before={character} after={skipTime(character, span)} />
      {(asksRest || causes.length > 0) && (
        <div class="list">
          {causes.map((cause) => (
            <Switch
              key={cause}
              label={t.relieved(nameOf(cause))}
              hint={t.lingers}
              checked={relieved.includes(cause)}
              onChange={(on) => set({ relieved: toggled(relieved, cause, on) })}
            />
          ))}
          {asksRest && (
            <Switch
              label={care.resting}
              hint={care.restingHint}
              checked={rests}
              onChange={(on) => set({ rests: on })}
            />
          )}
        </div>
      )}
    </FormPanel>
  );
}

export function TimePasses({ character }: { character: Character }): JSX.Element {
  const chosen = panelArgument(PANEL);
  return (
    <Section title={t.passes} rule={time.id}>
      <div class="chips">
        {[...SPANS.map(({ id, name }) => ({ id, label: local(name) })), { id: OTHER, label: t.otherSpan }].map(
          ({ id, label }) => (
            <button key={id} class="chip" onClick={() => openPanel(PANEL, id)}>
              {label}
            </button>
          ),
        )}
      </div>
      <HealingDue character={character} />
      {chosen && <TimePanel character={character} chosen={chosen} />}
    </Section>
  );
}

export function HealingDue({ character }: { character: Character }): JSX.Element | null {
  if (healingOf(character).due === 0) return null;
  return (
    <div class="notice warning healing-due">
      <span class="grow">
        <RuleLink id={naturalHealing.id}>{healingText(character)}</RuleLink>
      </span>
      <button
        class="button primary"
        aria-label={`${t.rollHealing}: ${nameOf(naturalHealing.id)}`}
        onClick={() => dispatch(activeSeat(), "natural-healing", {})}
      >
        {t.rollHealing}
      </button>
    </div>
  );
}
