import type { JSX } from "preact";
import { totalOf } from "../../../../chance/lines";
import { number } from "../../../../i18n/format";
import { inBothLanguages } from "../../../../i18n/language";
import { Chip } from "../../../../ui/choices";
import { Select } from "../../../../ui/fields";
import { LineList } from "../../../../ui/line-list";
import { screenUndoTarget } from "../../../../ui/undo";
import { dispatch } from "../../dispatch/dispatch";
import { rollPanel } from "../../dispatch/panel-ids";
import { useSeat } from "../../dispatch/seat-keys";
import { actorSeatOf } from "../../dispatch/seats";
import { tableFor } from "../../dispatch/targets";
import { OutcomeNotice } from "../../parts/outcome-notice";
import type { DiceProps } from "../../parts/roll-view";
import { TargetChips } from "../../parts/targets/target-chips";
import { ATTRIBUTES, SKILLS } from "../../rules/character/catalog";
import { namesTrait } from "../../rules/force/forms";
import type { Character } from "../../rules/format/character";
import type { OpenRoll } from "../../rules/open-rolls/open-roll";
import { aimOf } from "../../rules/others/aims";
import { immuneTo, messagesOf, reachedBy, TEST_CONDITIONS, unmovedBy } from "../../rules/others/roll-messages";
import { linesToHit, soleTarget } from "../../rules/rolls/against";
import type { RollRequest } from "../../rules/rolls/request";
import type { Landing } from "../../rules/rolls/verdict";
import { attackText } from "../../words/combat/attacks";
import { t as effects } from "../../words/force/effects";
import { namedOptions, nameOf } from "../../words/names";
import { about, someOf } from "../../words/npc/names";
import { othersText as t, targetName } from "../../words/others";
import { t as sheet } from "../../words/sheet";
import { vehicleText } from "../../words/vehicles/play";
import { SentNote } from "./sent-note";

const USUAL_PARRIES = [4, 5, 6, 7, 8, 9, 10];

/** Above the dice: whom the roll is aimed at, which can change while they stay. */
export function AimedAt({ roll, thrown: { request }, settled }: DiceProps): JSX.Element | null {
  const seat = useSeat();
  const table = tableFor(actorSeatOf(seat));
  const aim = table && !settled && aimOf(roll);
  if (!aim) return null;
  const { against = [] } = request;
  const mayCover = request.kind === "trait" && request.defence === "dodge" && request.covers !== "each";
  return (
    <TargetChips
      table={table}
      {...aim}
      chosen={against}
      onChange={(chosen) => dispatch(seat, "aim-roll", { roll: roll.id, against: chosen })}
    >
      {mayCover && (
        <Chip
          pressed={!!request.covers}
          onChange={(spot) => dispatch(seat, "aim-roll", { roll: roll.id, against, spot })}
        >
          {t.area}
        </Chip>
      )}
      {request.kind === "trait" && request.covers && <small>{t.pickAll}</small>}
    </TargetChips>
  );
}

/** "Parry 8: hit, 1 raise", where the defence is known. */
export function landingText(
  request: RollRequest,
  { score, target }: Pick<Landing, "score" | "target">,
): string | undefined {
  if (request.kind !== "trait" || !request.defence || request.covers === "spot" || score.outcome === "critical-failure")
    return undefined;
  const lines = target && linesToHit(request, target);
  const figure = request.target ?? (lines && totalOf(lines));
  if (!target || figure === undefined) return undefined;
  const result = score.outcome === "success" ? [t.hit, score.raises > 0 && t.raises(score.raises)] : [t.missed];
  return about(`${sheet[request.defence]} ${number(figure)}`, result.filter(Boolean).join(", "));
}

/** A melee attack whose target has no known Parry takes one in a tap. */
export function ParryChips({ roll, thrown: { request }, settled }: DiceProps): JSX.Element | null {
  const seat = useSeat();
  if (settled || request.kind !== "trait" || request.defence !== "parry" || request.opposed) return null;
  if (soleTarget(request)?.parry !== undefined) return null;
  return (
    <div class="chips parry-chips" role="group" aria-label={attackText.parry}>
      {USUAL_PARRIES.map((parry) => (
        <Chip
          key={parry}
          pressed={request.target === parry}
          onChange={(on) => dispatch(seat, "revise", { roll: roll.id, changes: { target: on ? parry : null } })}
        >
          {parry}
        </Chip>
      ))}
    </div>
  );
}

/** Why the target is as hard to hit as it is. */
export function DefenceLines({ thrown: { request } }: DiceProps): JSX.Element | null {
  const target = soleTarget(request);
  const lines = request.kind === "trait" && request.target === undefined && target && linesToHit(request, target);
  if (!lines) return null;
  const [base, ...shifts] = lines;
  const label = inBothLanguages(() => about(targetName(target), nameOf(base?.source ?? "")));
  return (
    <LineList
      base
      lines={base ? [{ ...base, label }, ...shifts] : []}
      nameOf={nameOf}
      total={shifts.length > 0 ? totalOf(lines) : undefined}
    />
  );
}

const namesIn = (actor: Character, roll: OpenRoll): string => someOf(reachedBy(actor, roll).map(targetName));

/** Whom the roll has gone to, or cannot touch. */
export function TargetNotes({ actor, roll, thrown: { request } }: DiceProps): JSX.Element | null {
  if (!request.against) return null;
  if (roll.sent) return <SentNote roll={roll.id} text={t.sentTo(namesIn(actor, roll))} />;
  const [vehicle] = unmovedBy(actor, roll);
  if (vehicle)
    return (
      <OutcomeNotice good={false} rule="rule/vehicles">
        {vehicleText.onlyDamage(vehicle.name)}
      </OutcomeNotice>
    );
  const immune = immuneTo(actor, roll);
  return immune.length > 0 ? (
    <OutcomeNotice good={false} rule="creature/fearless">
      {t.immune(someOf(immune.map(targetName)))}
    </OutcomeNotice>
  ) : null;
}

/** One tap sends the result to its targets. */
export function ApplyButtons({ actor, roll, settled }: DiceProps): JSX.Element | null {
  const seat = useSeat();
  const messages = settled ? [] : messagesOf(actor, roll);
  if (messages.length === 0) return null;
  const isResisted = messages.some(({ body }) => body.kind === "effect" && body.args.question);
  // On the table's screen, what waits for an answer shows by itself, and a toast would cover it.
  const waits = isResisted || messages.some(({ body, target }) => body.kind === "hit" && !target.extra && !target.hull);
  const tells = !(waits && screenUndoTarget.value?.showsSeveral);
  const apply = (choice?: string): void =>
    dispatch(seat, "apply-roll", { roll: roll.id, choice }, { closes: rollPanel(roll.id), tells });
  const { intent } = roll;
  const whom = namesIn(actor, roll);
  if (intent.kind === "test") {
    return (
      <div class="cells" role="group" aria-label={t.askOf(whom)}>
        {TEST_CONDITIONS.map((condition) => (
          <button key={condition} class="button primary" onClick={() => apply(condition)}>
            <span>
              {nameOf(condition)} <small dir="auto">{t.askOf(whom)}</small>
            </span>
          </button>
        ))}
      </div>
    );
  }
  if (intent.kind === "activate" && namesTrait(intent.activation.casting.form) && !intent.activation.casting.trait) {
    const traits = [...ATTRIBUTES, ...SKILLS].map(({ id }) => id);
    const options = [{ value: "", label: `${t.applyTo(whom)}…` }, ...namedOptions(traits)];
    return <Select label={effects.trait} value="" options={options} onChange={(trait) => trait && apply(trait)} />;
  }
  return (
    <button class="button primary" onClick={() => apply()}>
      {(isResisted ? t.askOf : t.applyTo)(whom)}
    </button>
  );
}
