import type { JSX } from "preact";
import { capability, type Profile } from "../../rules/character/profile";
import { attackRequest, deflectionRequest, isUsedUp, reload } from "../../rules/combat/attack";
import { weaponsOf, type WeaponItem } from "../../rules/gear/weapons";
import { changeCharacter } from "../active-character";
import { itemFigures, itemName } from "../gear/describe-item";
import { t as gearText } from "../gear/messages";
import { attackText as t } from "./attack-messages";
import { rollAttack } from "./attack-roll";
import { RollRow } from "./roll-row";
import { currentSituation } from "./situation";

function WeaponRow({ profile, item }: { profile: Profile; item: WeaponItem }): JSX.Element {
  const { rateOfFire, shots, ammunition } = item.weapon;
  const situation = currentSituation();
  const request = attackRequest(profile, item, situation);
  const rates = Array.from({ length: rateOfFire - 1 }, (_, index) => index + 2);
  const details = [
    ...(item.equipped ? [] : [gearText.putAway]),
    // The buttons below already tell the rate of fire.
    ...itemFigures(profile, { ...item, weapon: { ...item.weapon, rateOfFire: 1 } }),
    ...(shots > 0 ? [t.shotsLeft(ammunition, shots)] : []),
    ...(isUsedUp(item.weapon) ? [`×${item.quantity}`] : []),
  ];
  const refill = (): void =>
    changeCharacter(
      () => t.reloaded(itemName(item)),
      (character) => reload(character, item.id),
    );
  return (
    <div role="group" aria-label={itemName(item)}>
      <RollRow
        profile={profile}
        request={request}
        name={itemName(item)}
        details={details.join(" · ")}
        onRoll={() => rollAttack(item, request)}
      />
      <div class="weapon-actions">
        {rates.map((rate) => (
          <button
            key={rate}
            class="button quiet"
            onClick={() => rollAttack(item, attackRequest(profile, item, situation, rate))}
          >
            {t.burst(rate)}
          </button>
        ))}
        {ammunition < shots && (
          <button class="button quiet" onClick={refill}>
            {t.reload}
          </button>
        )}
      </div>
    </div>
  );
}

export function WeaponList({ profile }: { profile: Profile }): JSX.Element {
  const weapons = weaponsOf(profile);
  const saber = capability(profile, "deflect") && weapons.find(({ weapon }) => weapon.specialisation === "lightsaber");
  const deflection = saber && deflectionRequest(profile, saber, currentSituation());
  return (
    <div class="list">
      {weapons.map((item) => (
        <WeaponRow key={item.id} profile={profile} item={item} />
      ))}
      {saber && deflection && (
        <RollRow
          profile={profile}
          request={deflection}
          name={t.deflect}
          details={itemName(saber)}
          onRoll={() => rollAttack(saber, deflection)}
        />
      )}
    </div>
  );
}
