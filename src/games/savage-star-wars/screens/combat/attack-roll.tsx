import type { JSX } from "preact";
import { berserk } from "../../data/edges/background.yaml";
import { disarm } from "../../data/rules/close-combat.yaml";
import { drawingAWeapon, rateOfFire } from "../../data/rules/combat.yaml";
import { stunWeapons, suppressiveFire } from "../../data/rules/shooting.yaml";
import { dispatch } from "../../dispatch/dispatch";
import { useSeat } from "../../dispatch/seat-keys";
import { standIn } from "../../dispatch/targets";
import { DamageButton } from "../../parts/damage-button";
import { OutcomeNotice, Prompt } from "../../parts/outcome-notice";
import type { DiceProps, DiceView } from "../../parts/roll-view";
import { damageFor, isSettled } from "../../play/open-rolls";
import { capability, profileOf } from "../../rules/character/profile";
import { outOfReachBy } from "../../rules/chase/across";
import { earnsRaiseDie, hitsOf, lacksAmmunition, strays } from "../../rules/combat/attack";
import { actionsDeclared } from "../../rules/combat/drawing";
import { stunHits } from "../../rules/combat/stun";
import { isDeflection } from "../../rules/rolls/switches";
import { actionText } from "../../words/combat/actions";
import { attackText as t } from "../../words/combat/attacks";
import { warnings } from "../../words/moves/moves";
import { nameOf } from "../../words/names";
import { targetName, traitWith } from "../../words/others";
import { words } from "../../words/terms";

function MustDraw({ actor, roll, thrown }: DiceProps<"attack">): JSX.Element | null {
  const seat = useSeat();
  const item = roll.intent.weapon.id;
  if (actor.gear.some(({ id, equipped }) => id === item && equipped)) {
    const actions = actionsDeclared(thrown.request);
    return actions > 1 ? (
      <OutcomeNotice good={false} rule={drawingAWeapon.id}>
        {t.drawnAmong(actions)}
      </OutcomeNotice>
    ) : null;
  }
  const args = isSettled(actor, roll) ? { item } : { item, roll: roll.id };
  return (
    <Prompt rule={drawingAWeapon.id} text={t.mustDraw}>
      <button class="button small" onClick={() => dispatch(seat, "draw-weapon", args)}>
        {t.draw}
      </button>
      {"roll" in args && actionsDeclared(thrown.request) > 1 && (
        <button class="button small" onClick={() => dispatch(seat, "draw-weapon", { item })}>
          {t.drawCounted}
        </button>
      )}
    </Prompt>
  );
}

function Remarks(props: DiceProps<"attack">): JSX.Element {
  const { actor, roll, thrown, verdict } = props;
  const { weapon, equipped } = roll.intent.weapon;
  const deflection = isDeflection(thrown.request) && capability(profileOf(actor), "deflect");
  const { outcome, raises } = verdict.best;
  const technique = outcome === "success" ? thrown.request.technique : undefined;
  const stuns = stunHits(weapon, thrown).map(({ target, question: { trait, modifier } }) =>
    t.stuns(target ? targetName(target) : t.whoeverIsHit, traitWith(trait, modifier)),
  );
  const tooFar = thrown.request.kind === "trait" && outOfReachBy(thrown.request);
  const remarks = [
    tooFar && { rule: tooFar.source, text: warnings[tooFar.reason](nameOf(tooFar.source)) },
    technique?.kind === "disarm" && { rule: disarm.id, text: actionText.disarming(disarm.arm), good: true },
    technique?.kind === "suppress" && {
      rule: suppressiveFire.id,
      text: [actionText.suppressed, ...(raises > 0 ? [actionText.hitsUpTo(technique.rate)] : [])].join(" "),
      good: true,
    },
    deflection && outcome === "success" && { rule: deflection.id, text: t.deflected, good: true },
    stuns.length > 0 && { rule: stunWeapons.id, text: stuns.join(" "), good: true },
    strays(thrown, verdict) && { rule: berserk.id, text: t.wildBlow },
    lacksAmmunition(weapon, verdict.results.length, thrown.request) && {
      rule: rateOfFire.id,
      text: t.lowOnShots,
    },
  ].flatMap((remark) => remark || []);
  return (
    <>
      {remarks.map(({ rule, text, ...tone }) => (
        <OutcomeNotice key={rule} good={"good" in tone} rule={rule}>
          {text}
        </OutcomeNotice>
      ))}
      {!equipped && !deflection && <MustDraw {...props} />}
    </>
  );
}

function DamageButtons({ actor, roll, thrown, verdict }: DiceProps<"attack">): JSX.Element | null {
  const seat = useSeat();
  if (roll.intent.weapon.weapon.stun) return null;
  const hits = hitsOf(thrown, verdict);
  return (
    <div class="cells thirds">
      {hits.map(({ key, score, target }, index) => {
        const name = hits.length > 1 ? t.nthHit(index + 1) : words.damage;
        const isDealt = roll.intent.dealt.includes(key);
        const rolled = target && damageFor(actor, roll.id, key);
        const deal = (): void =>
          dispatch(
            seat,
            "damage",
            { attack: roll.id, hit: key, instead: standIn(seat, target) },
            { replaces: hits.length === 1 },
          );
        return (
          <DamageButton
            key={key}
            rolled={rolled}
            isDealt={isDealt}
            disabled={isDealt && !!target && !rolled}
            target={hits.length > 1 ? target : undefined}
            onRoll={deal}
          >
            {earnsRaiseDie(thrown.request, score) ? t.withRaise(name) : name}
          </DamageButton>
        );
      })}
    </div>
  );
}

export const attackView: DiceView<"attack"> = { Consequences: Remarks, Next: DamageButtons };
