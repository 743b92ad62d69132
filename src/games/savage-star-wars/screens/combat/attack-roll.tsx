import type { JSX } from "preact";
import { berserk } from "../../data/edges/background.yaml";
import { drawingAWeapon, rateOfFire } from "../../data/rules/combat.yaml";
import { capability, profileOf } from "../../rules/character/profile";
import { damageRequest, isDeflection, lacksAmmunition, spendAmmunition } from "../../rules/combat/attack";
import { isRaging } from "../../rules/combat/rage";
import type { WeaponItem } from "../../rules/gear/weapons";
import type { TraitRequest } from "../../rules/rolls/request";
import { isCriticalFailure } from "../../rules/rolls/verdict";
import { itemName } from "../gear/describe-item";
import type { SessionProps } from "../roll/session";
import { startRoll } from "../roll/start-roll";
import { words } from "../words";
import { attackText as t } from "./attack-messages";
import { rollDamage } from "./damage-roll";
import { OutcomeNotice } from "./outcome-notice";

type AttackProps = SessionProps & { item: WeaponItem };

function Remarks({ session: { roll }, verdict, item }: AttackProps): JSX.Element | null {
  const { character, request } = roll;
  if (!character) return null;
  const deflection = isDeflection(request) && capability(profileOf(character), "deflect");
  const remarks = [
    deflection && verdict.best.outcome === "success" && { rule: deflection.id, text: t.deflected, good: true },
    isRaging(character) && isCriticalFailure(verdict) && { rule: berserk.id, text: t.wildBlow },
    lacksAmmunition(item.weapon, verdict.results.length, request.switches) && {
      rule: rateOfFire.id,
      text: t.lowOnShots,
    },
    !item.equipped && { rule: drawingAWeapon.id, text: t.mustDraw },
  ].flatMap((remark) => remark || []);
  return (
    <>
      {remarks.map(({ rule, text, ...tone }) => (
        <OutcomeNotice key={rule} good={"good" in tone} rule={rule}>
          {text}
        </OutcomeNotice>
      ))}
    </>
  );
}

function DamageButtons({ session: { roll, record }, verdict, item }: AttackProps): JSX.Element | null {
  const character = record?.state.value;
  if (!character || isDeflection(roll.request)) return null;
  const strays = isRaging(character) && isCriticalFailure(verdict);
  const hits = strays ? [verdict.best] : verdict.results.filter(({ outcome }) => outcome === "success");
  return (
    <div class="cells">
      {hits.map((hit, index) => {
        const request = damageRequest(profileOf(character), item, roll, hit);
        const name = hits.length > 1 ? t.nthHit(index + 1) : words.damage;
        return (
          <button
            key={index}
            class="button primary"
            onClick={(event) => event.detail < 2 && rollDamage(item, request, hits.length === 1)}
          >
            {request.raise ? t.withRaise(name) : name}
          </button>
        );
      })}
    </div>
  );
}

export const rollAttack = (item: WeaponItem, request: TraitRequest): void =>
  startRoll({
    title: () => (isDeflection(request) ? t.deflect : itemName(item)),
    request,
    settle: (character, verdict, roll) => spendAmmunition(character, item.id, verdict, roll),
    Consequences: (props) => <Remarks {...props} item={item} />,
    Next: (props) => <DamageButtons {...props} item={item} />,
  });
