import type { JSX } from "preact";
import { signed } from "../../../../i18n/format";
import { RuleLink } from "../../../../ui/layout";
import { dispatch } from "../../dispatch/dispatch";
import { useSeat } from "../../dispatch/seat-keys";
import { cardNeeded } from "../../parts/drawn-card";
import { isDue, isTimeToMaintain, maintenanceBar } from "../../rules/force/active-powers";
import type { Character } from "../../rules/format/character";
import type { ActivePower } from "../../rules/format/force";
import { maintenancePenalty } from "../../rules/rolls/force-penalties";
import { houseOptions } from "../../state/house-options";
import { activeName, recipientsText, timeText } from "../../words/force/describe";
import { effectsText } from "../../words/force/describe-result";
import { t } from "../../words/force/draws";
import { nameOf } from "../../words/names";

type Props = { character: Character; active: ActivePower };

/** What is left of it, and what maintaining it takes. */
export function ActiveDetails({ character, active }: Props): JSX.Element {
  const bar = maintenanceBar(character);
  const penalty = maintenancePenalty(active, houseOptions.value);
  const details = [
    recipientsText(active),
    isDue(active) ? t.lastRound : t.timeLeft(timeText(active)),
    active.extensions > 0 && t.maintained,
    penalty && signed(penalty),
    !bar && t.cardNeeded(cardNeeded(active.threshold)),
  ];
  return (
    <>
      <small class={isDue(active) ? "warning" : undefined}>{details.filter(Boolean).join(" · ")}</small>
      {bar && (
        <small>
          <RuleLink id={bar}>{t.cannotMaintain(nameOf(bar))}</RuleLink>
        </small>
      )}
    </>
  );
}

export function ActiveRow({ character, active }: Props): JSX.Element {
  const seat = useSeat();
  const name = activeName(character, active);
  const bar = maintenanceBar(character);
  const effects = effectsText(active.effects ?? active.gives);
  const end = (): void => dispatch(seat, "end-power", { active: active.id });
  return (
    <div class="row wrap" data-testid="active-power">
      <span class="grow">
        <strong>{name}</strong>
        {effects && !isDue(active) && <small class="good">{effects}</small>}
        <ActiveDetails character={character} active={active} />
      </span>
      <span class="cluster">
        {!bar && isTimeToMaintain(character, active) && (
          <button
            class={`button small${isDue(active) ? " primary" : ""}`}
            aria-label={t.maintaining(name)}
            onClick={() => dispatch(seat, "maintain", { active: active.id })}
          >
            {t.maintain}
          </button>
        )}
        <button class="button small" aria-label={t.ending(name)} onClick={end}>
          {t.end}
        </button>
      </span>
    </div>
  );
}

/** Prompts for the powers in their last round. */
export function MaintenanceDue({ character }: { character: Character }): JSX.Element | null {
  const due = character.activePowers.filter(isDue);
  if (due.length === 0) return null;
  return (
    <div class="list">
      {due.map((active) => (
        <ActiveRow key={active.id} character={character} active={active} />
      ))}
    </div>
  );
}
