import type { JSX } from "preact";
import { dispatch } from "../dispatch/dispatch";
import { useSeat } from "../dispatch/seat-keys";
import type { Profile } from "../rules/character/profile";
import { runningDie } from "../rules/character/stats";
import { fightText as t } from "../words/combat/fight";

interface RunButtonProps {
  profile: Profile;
  primary?: boolean;
  /** The roll takes the place of the panel that holds the button. */
  replaces?: boolean;
}

export function RunButton({ profile, primary, replaces }: RunButtonProps): JSX.Element {
  const seat = useSeat();
  return (
    <button class={primary ? "button primary" : "button"} onClick={() => dispatch(seat, "run", {}, { replaces })}>
      {t.run} +d{runningDie(profile).sides}
    </button>
  );
}
