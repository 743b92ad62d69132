import { dequal } from "dequal/lite";
import { openPanel, replacePanel } from "../../../ui/panels";
import { mayApplyDuty } from "../play/crew";
import { profileOf, type Profile } from "../rules/character/profile";
import { findRunner } from "../rules/chase/track";
import type { Address } from "../rules/format/address";
import type { Duty } from "../rules/format/duty";
import type { Token } from "../rules/format/play";
import type { OpenRoll } from "../rules/open-rolls/open-roll";
import { hasAnswered } from "../rules/others/vehicle-arrival";
import { verdictOf } from "../rules/rolls/verdict";
import { changesAnything, dutyResult } from "../rules/vehicles/duty-results";
import type { How } from "./command";
import { dispatch } from "./dispatch";
import { rollPanel } from "./panel-ids";
import { actorSeatOf, type ActorSeat } from "./seats";
import { tableFor } from "./targets";

const isSameDuty = (a: Duty, b: Duty): boolean =>
  dequal(
    [a.task, a.about, a.rival?.id, a.vehicles, a.chase?.runners],
    [b.task, b.about, b.rival?.id, b.vehicles, b.chase?.runners],
  );

/** The roll that was made for a duty, and whose result has yet to be applied. */
export function rollFor(seat: string, duty: Duty): OpenRoll | undefined {
  const actor = actorSeatOf(seat).state.value;
  return Object.values(actor?.rolls ?? {}).find((roll) => {
    const { intent, thrown } = roll;
    if (!actor || !thrown || intent.kind !== "duty" || duty.task === "steer" || !isSameDuty(intent.duty, duty))
      return false;
    return mayApplyDuty(actor, roll) && changesAnything(intent.duty, dutyResult(intent.duty, verdictOf(thrown).best));
  });
}

/** Closing a roll's panel is no way to roll again: the same dice come back. */
export function playDuty(seat: string, duty: Duty, { token, ...how }: How & { token?: Token } = {}): void {
  const rolled = rollFor(seat, duty);
  if (rolled) (how.replaces ? replacePanel : openPanel)(rollPanel(rolled.id), seat);
  else dispatch(seat, "duty", { duty, token }, how);
}

export const isAnswerOnItsWay = (seat: string | undefined, to: Address): boolean =>
  !!seat && hasAnswered(actorSeatOf(seat).state.value ?? {}, to.id);

/** The chase has had its answer to this roll, from the game master. */
export function isAnswered(seat: ActorSeat, { intent }: OpenRoll): boolean {
  if (intent.kind !== "duty") return false;
  const { about = "", chase } = intent.duty;
  return !!chase && !!findRunner(tableFor(seat)?.chase, chase.runners[0])?.answered?.includes(about);
}

export function profileAt(seat: string): Profile | undefined {
  const actor = actorSeatOf(seat).state.value;
  return actor && profileOf(actor);
}
