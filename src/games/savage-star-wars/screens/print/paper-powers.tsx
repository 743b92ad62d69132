import type { JSX } from "preact";
import { totalOf } from "../../../../chance/lines";
import { number } from "../../../../i18n/format";
import { capability, type Profile } from "../../rules/character/profile";
import { planActivation } from "../../rules/force/activation";
import { personalLines } from "../../rules/force/threshold";
import type { Power } from "../../rules/format/force";
import { choiceName } from "../feature-name";
import { powerFacts } from "../force/describe";
import { cardNeeded } from "../force/drawn-card";
import { t as force } from "../force/messages";
import { powerName } from "../force/names";
import { tableOptions } from "../table-options";
import { t } from "./messages";
import { rollText } from "./paper-traits";

function PowerRow({ profile, power }: { profile: Profile; power: Power }): JSX.Element {
  const { threshold, request } = planActivation(profile, power, {}, tableOptions.value);
  return (
    <tr>
      <th scope="row">{powerName(power)}</th>
      <td>
        {choiceName(power.domain)} · {powerFacts(power)}
        {power.notes && <small>{power.notes}</small>}
      </td>
      <td>{number(threshold)}</td>
      <td>{cardNeeded(threshold)}</td>
      <td>{rollText(profile, request)}</td>
    </tr>
  );
}

export function Powers({ profile }: { profile: Profile }): JSX.Element | null {
  const { powers } = profile.character;
  if (powers.length === 0 && !capability(profile, "force")) return null;
  const personal = `${force.personalThreshold} ${number(totalOf(personalLines(profile)))}`;
  return (
    <table>
      <thead>
        <tr>
          <th colSpan={2}>
            {force.powers} · {personal}
          </th>
          {[t.threshold, force.card, force.roll].map((column) => (
            <th key={column}>{column}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {powers.map((power) => (
          <PowerRow key={power.id} profile={profile} power={power} />
        ))}
      </tbody>
    </table>
  );
}
