import type { JSX } from "preact";
import { dispatch } from "../../dispatch/dispatch";
import { useSeat } from "../../dispatch/seat-keys";
import { targetsOf } from "../../dispatch/targets";
import { capability, type Profile } from "../../rules/character/profile";
import { attackOn, attackRequest, deflectionRequest, isUsedUp } from "../../rules/combat/attack";
import { UNARMED, weaponsOf, type WeaponItem } from "../../rules/gear/weapons";
import { attackText as t } from "../../words/combat/attacks";
import { itemFigures, itemName } from "../../words/gear/describe-item";
import { t as gearText } from "../../words/gear/gear";
import { PowerRow } from "../force/power-row";
import "./combat.css";
import { RollRow } from "./roll-row";

function WeaponRow({ profile, item }: { profile: Profile; item: WeaponItem }): JSX.Element {
  const seat = useSeat();
  const { rateOfFire, shots, ammunition } = item.weapon;
  const situation = profile.character.situation ?? {};
  const request = attackOn(attackRequest(profile, item, situation), targetsOf(seat, "foes"));
  const rates = Array.from({ length: rateOfFire - 1 }, (_, index) => index + 2);
  const details = [
    ...(item.equipped ? [] : [gearText.putAway]),
    // The buttons below already tell the rate of fire.
    ...itemFigures(profile, { ...item, weapon: { ...item.weapon, rateOfFire: 1 } }),
    ...(shots > 0 ? [t.shotsLeft(ammunition, shots)] : []),
    ...(isUsedUp(item.weapon) ? [`×${item.quantity}`] : []),
  ];
  const refill = (): void => dispatch(seat, "reload", { item: item.id });
  return (
    <div role="group" aria-label={itemName(item)}>
      <RollRow
        profile={profile}
        request={request}
        name={itemName(item)}
        details={details.join(" · ")}
        onRoll={() => dispatch(seat, "attack", { item: item.id })}
      />
      <div class="weapon-actions">
        {rates.map((rate) => (
          <button key={rate} class="button quiet" onClick={() => dispatch(seat, "attack", { item: item.id, rate })}>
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

/** What is in hand, returning a shot, the powers, then the other weapons. The powers' panels come with `TurnStatus`. */
export function WeaponList({ profile }: { profile: Profile }): JSX.Element {
  const seat = useSeat();
  const weapons = weaponsOf(profile);
  const inHand = weapons.filter(({ id, equipped }) => equipped && id !== UNARMED);
  const row = (item: WeaponItem): JSX.Element => <WeaponRow key={item.id} profile={profile} item={item} />;
  const saber = capability(profile, "deflect") && weapons.find(({ weapon }) => weapon.specialisation === "lightsaber");
  const deflection =
    saber && attackOn(deflectionRequest(profile, saber, profile.character.situation ?? {}), targetsOf(seat, "foes"));
  return (
    <div class="list arsenal">
      {inHand.map(row)}
      {saber && deflection && (
        <RollRow
          profile={profile}
          request={deflection}
          name={t.deflect}
          details={[itemName(saber), ...(saber.equipped ? [] : [gearText.putAway])].join(" · ")}
          onRoll={() => dispatch(seat, "attack", { item: saber.id, deflects: true })}
        />
      )}
      {profile.character.powers.map((power) => (
        <PowerRow key={power.id} profile={profile} power={power} />
      ))}
      {weapons.filter((item) => !inHand.includes(item)).map(row)}
    </div>
  );
}
