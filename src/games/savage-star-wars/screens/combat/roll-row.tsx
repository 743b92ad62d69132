import type { JSX } from "preact";
import { signed } from "../../../../i18n/format";
import { Die } from "../../../../ui/die";
import { OddsFigures } from "../../parts/odds-figures";
import type { Profile } from "../../rules/character/profile";
import { oddsOf, planTrait } from "../../rules/rolls/plan";
import type { TraitRequest } from "../../rules/rolls/request";
import { houseOptions } from "../../state/house-options";

interface RollRowProps {
  profile: Profile;
  request: TraitRequest;
  name: string;
  details?: string;
  onRoll: () => void;
}

/** A roll with its die, its modifier and its odds, like a skill of the sheet. */
export function RollRow({ profile, request, name, details, onRoll }: RollRowProps): JSX.Element {
  const plan = planTrait({ profile, options: houseOptions.value }, request);
  return (
    <button class="row skill" onClick={onRoll}>
      <span class="grow">
        <strong dir="auto">{name}</strong> {details && <small>{details}</small>}
      </span>
      <Die sides={plan.pool.sides} />
      {plan.modifier !== 0 && <b class={plan.modifier < 0 ? "bad" : "good"}>{signed(plan.modifier)}</b>}
      {!plan.lacksParry && <OddsFigures odds={oddsOf(plan)} />}
    </button>
  );
}
