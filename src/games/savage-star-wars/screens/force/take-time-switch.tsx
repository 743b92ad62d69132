import type { JSX } from "preact";
import { Switch } from "../../../../ui/choices";
import { takingTime } from "../../data/rules/force.yaml";
import type { Profile } from "../../rules/character/profile";
import { mayTakeTime } from "../../rules/force/activation";
import { t } from "../../words/force/force";
import { nameOf } from "../../words/names";

interface Props {
  profile: Profile;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export const TakeTimeSwitch = ({ profile, ...state }: Props): JSX.Element | null =>
  mayTakeTime(profile) ? (
    <Switch label={nameOf(takingTime.id)} hint={t.takeTimeHint(takingTime.cards, takingTime.bonus)} {...state} />
  ) : null;
