import { powers } from "../data/rules/force.yaml";
import type { Character } from "../rules/format/character";
import { mayCureCaster } from "../rules/open-rolls/cures";
import type { OpenRoll } from "../rules/open-rolls/open-roll";
import { verdictOf } from "../rules/rolls/verdict";
import { changesAnything, dutyResult } from "../rules/vehicles/duty-results";
import type { Warning } from "./move";
import { isSettled } from "./open-rolls";

/** The rule of a result that goes once play moves on. A duty that is owed has a prompt, and stays. */
function ruleLeftToApply(actor: Character, roll: OpenRoll): string | undefined {
  const { intent, thrown } = roll;
  if (!thrown || isSettled(actor, roll)) return undefined;
  const { best } = verdictOf(thrown);
  if (intent.kind === "activate")
    return mayCureCaster(actor, roll, best) ? (intent.activation.power.preset ?? powers.id) : undefined;
  if (intent.kind !== "duty") return undefined;
  const { duty } = intent;
  return (!duty.about || duty.task === "repair") && changesAnything(duty, dutyResult(duty, best))
    ? duty.source
    : undefined;
}

/** A cure that is for nobody yet, or a roll for a vehicle or a chase. */
export const unappliedRoll = (actor: Character): { roll: OpenRoll; source: string } | undefined =>
  Object.values(actor.rolls ?? {}).flatMap((roll) => {
    const source = ruleLeftToApply(actor, roll);
    return source ? { roll, source } : [];
  })[0];

/** For whatever moves play on. */
export function ifUnapplied(actor: Character): Warning | undefined {
  const left = unappliedRoll(actor);
  return left && { reason: "unapplied", source: left.source };
}
