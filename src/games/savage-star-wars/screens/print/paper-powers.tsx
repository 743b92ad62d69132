import type { JSX } from "preact";
import { totalOf } from "../../../../chance/lines";
import { number } from "../../../../i18n/format";
import { cardNeeded } from "../../parts/drawn-card";
import { capability, type Profile } from "../../rules/character/profile";
import { activationBar, doubtsAbout } from "../../rules/force/access";
import { planActivation } from "../../rules/force/activation";
import { forecast } from "../../rules/force/activation-odds";
import { formsOf } from "../../rules/force/forms";
import { personalLines } from "../../rules/force/threshold";
import type { Power } from "../../rules/format/force";
import { houseOptions } from "../../state/house-options";
import { textOf } from "../../words/entry-text";
import { choiceName } from "../../words/feature-names";
import { barText, powerFacts } from "../../words/force/describe";
import { formText } from "../../words/force/describe-form";
import { t as force } from "../../words/force/force";
import { powerName } from "../../words/force/names";
import { planText } from "./roll-text";
import { t } from "./words";

function PowerRow({ profile, power }: { profile: Profile; power: Power }): JSX.Element {
  if (power.nameOnly) {
    return (
      <tbody>
        <tr>
          <th scope="row">{power.name}</th>
          <td colSpan={4}>{power.notes}</td>
        </tr>
      </tbody>
    );
  }
  const bar = activationBar(profile, power);
  const plan = planActivation(profile, power, {}, houseOptions.value);
  const doubts = doubtsAbout(profile, power).map((doubt) => force[doubt]);
  const forms = formsOf(power).map((form) => formText(profile, power, form));
  const text = [...(power.preset ? textOf(power.preset) : []), ...forms, power.notes].join(" ");
  return (
    <tbody>
      <tr>
        <th scope="row">{bar ? <s>{powerName(power)}</s> : powerName(power)}</th>
        <td>
          {choiceName(power.domain)} · {powerFacts(power)}
          {doubts.length > 0 && <b> · {doubts.join(" · ")}</b>}
        </td>
        {bar ? (
          <td colSpan={3}>
            <b>{t.barred(barText(bar))}</b>
          </td>
        ) : (
          <>
            <td>{number(plan.threshold)}</td>
            <td>{cardNeeded(plan.threshold)}</td>
            <td>{planText(forecast(profile.character, plan, houseOptions.value).roll)}</td>
          </>
        )}
      </tr>
      <tr>
        <td colSpan={5}>
          <small>{text}</small>
        </td>
      </tr>
    </tbody>
  );
}

export function Powers({ profile }: { profile: Profile }): JSX.Element | null {
  const { powers } = profile.character;
  if (powers.length === 0 && !capability(profile, "force")) return null;
  const personal = `${force.personalThreshold} ${number(totalOf(personalLines(profile)))}`;
  return (
    <table class="powers">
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
      {powers.map((power) => (
        <PowerRow key={power.id} profile={profile} power={power} />
      ))}
    </table>
  );
}
