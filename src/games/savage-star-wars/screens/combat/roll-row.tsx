import type { JSX } from "preact";
import { signed } from "../../../../i18n/format";
import { Die } from "../../../../ui/die";
import { OddsFigures } from "../../parts/odds-figures";
import { lacksDie } from "../../rules/character/on-paper";
import type { Profile } from "../../rules/character/profile";
import { oddsOf, planTrait } from "../../rules/rolls/plan";
import type { TraitRequest } from "../../rules/rolls/request";
import { houseOptions } from "../../state/house-options";
import { t as paper } from "../../words/on-paper";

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
  const isKnown = !request.trait || !lacksDie(profile.character, request.trait);
  return (
    <button class="row skill" onClick={onRoll}>
      <span class="grow">
        <strong dir="auto">{name}</strong> {details && <small>{details}</small>}
      </span>
      {isKnown ? <Die sides={plan.pool.sides} /> : <Die sides={0} face="?" look="dim" label={paper.unknownDie} />}
      {isKnown && plan.modifier !== 0 && <b class={plan.modifier < 0 ? "bad" : "good"}>{signed(plan.modifier)}</b>}
      {isKnown && !plan.lacksParry && <OddsFigures odds={oddsOf(plan)} />}
    </button>
  );
}
