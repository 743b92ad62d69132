import type { Character } from "../rules/format/character";
import type { OpenRoll } from "../rules/open-rolls/open-roll";
import { verdictOf } from "../rules/rolls/verdict";
import { changesAnything, dutyResult } from "../rules/vehicles/duty-results";
import type { Warning } from "./move";
import { isSettled } from "./open-rolls";

/** A roll for a vehicle or a chase whose result goes once play moves on. One that is owed has a prompt, and stays. */
export const unappliedDuty = (actor: Character): OpenRoll<"duty"> | undefined =>
  Object.values(actor.rolls ?? {})
    .filter((roll): roll is OpenRoll<"duty"> => roll.intent.kind === "duty" && !isSettled(actor, roll))
    .find(
      ({ intent: { duty }, thrown }) =>
        thrown &&
        (!duty.about || duty.task === "repair") &&
        changesAnything(duty, dutyResult(duty, verdictOf(thrown).best)),
    );

/** For whatever moves play on. */
export function ifUnapplied(actor: Character): Warning | undefined {
  const roll = unappliedDuty(actor);
  return roll && { reason: "unapplied", source: roll.intent.duty.source };
}
