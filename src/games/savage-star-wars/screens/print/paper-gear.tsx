import type { JSX } from "preact";
import { totalOf } from "../../../../chance/lines";
import { number } from "../../../../i18n/format";
import { isInUse } from "../../rules/character/in-use";
import { carriedWeight, isEncumbered, loadLimitLines } from "../../rules/character/load";
import type { Profile } from "../../rules/character/profile";
import { rangeOf, weaponsOf, type WeaponItem } from "../../rules/gear/weapons";
import { equippedWord, itemFigures, itemName, kilograms } from "../../words/gear/describe-item";
import { t as gear } from "../../words/gear/gear";
import { subjectName } from "../../words/names";
import { words } from "../../words/terms";
import { Part } from "./parts";
import { attackText, damageText } from "./roll-text";
import { t } from "./words";

function WeaponRow({ profile, item }: { profile: Profile; item: WeaponItem }): JSX.Element {
  const { weapon } = item;
  const subject = { trait: weapon.skill, specialisation: weapon.specialisation };
  return (
    <tr>
      <th scope="row">{itemName(item)}</th>
      <td>
        {subjectName(subject)} <b>{attackText(profile, item)}</b>
      </td>
      <td>{damageText(profile, item)}</td>
      <td>{weapon.armourPiercing || "–"}</td>
      <td>{rangeOf(profile, weapon)?.join("/") ?? "–"}</td>
      <td>{weapon.range ? weapon.rateOfFire : "–"}</td>
      <td>{weapon.shots ? `${weapon.ammunition}/${weapon.shots}` : "–"}</td>
    </tr>
  );
}

export function Weapons({ profile }: { profile: Profile }): JSX.Element {
  return (
    <table class="weapons">
      <thead>
        <tr>
          {[gear.weapon, gear.skill, words.damage, gear.ap, t.range, gear.rof, t.shots].map((column) => (
            <th key={column}>{column}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {weaponsOf(profile).map((item) => (
          <WeaponRow key={item.id} profile={profile} item={item} />
        ))}
      </tbody>
    </table>
  );
}

export function Gear({ profile }: { profile: Profile }): JSX.Element {
  const { gear: items, credits } = profile.character;
  return (
    <Part title={t.gear}>
      <ul class="ruled">
        {items.map((item) => {
          const figures = itemFigures(profile, { ...item, weapon: undefined });
          const details = [isInUse(item) && equippedWord(item), ...figures, item.notes];
          return (
            <li key={item.id}>
              <span>
                <b>{itemName(item) + (item.quantity === 1 ? "" : ` ×${item.quantity}`)}</b>{" "}
                {details.filter(Boolean).join(" · ")}
              </span>
              {item.weight > 0 && <span>{kilograms(item.weight * item.quantity)}</span>}
            </li>
          );
        })}
        <li>
          <span>
            <b>{gear.credits}</b> {number(credits)}
          </span>
          <span>
            <b>{gear.load}</b> {number(carriedWeight(profile))} / {kilograms(totalOf(loadLimitLines(profile)))}
          </span>
        </li>
        {isEncumbered(profile) && (
          <li>
            <span>
              <b>{gear.encumbered}</b> {t.encumbered}
            </span>
          </li>
        )}
      </ul>
    </Part>
  );
}
