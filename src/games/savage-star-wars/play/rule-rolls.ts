import type { Localized } from "../../../i18n/localized";
import type { Acquisition } from "../data/schema/entry";
import { findCircumstance } from "../rules/character/catalog";
import { subjectOf } from "../rules/character/traits";
import type { Duty } from "../rules/format/duty";
import type { OwedRoll } from "../rules/format/play";
import type { TraitRequest } from "../rules/rolls/request";
import { withSwitch } from "../rules/rolls/switches";
import type { Call } from "./moves";

export type RuleRoll = NonNullable<Acquisition["rolls"]>[number];
export type RollModifier = NonNullable<Acquisition["rollModifiers"]>[number][number];

/** One of a group stays a switch, so that the player can move to another. */
function requestOf({ trait, opposed, circumstances = [] }: RuleRoll): TraitRequest {
  const purposes = circumstances.filter((id) => findCircumstance(id)?.scope === "purpose");
  const request: TraitRequest = {
    kind: "trait",
    ...subjectOf(trait),
    purposes: purposes.length > 0 ? [] : undefined,
    ...(opposed && { opposed: {} }),
  };
  return circumstances.reduce(
    (current, id) =>
      purposes.includes(id) && !findCircumstance(id)?.group
        ? { ...current, purposes: [...(current.purposes ?? []), id] }
        : withSwitch(current, id, true),
    request,
  );
}

export const isSteeredBy = ({ steers, trait }: RuleRoll, { trait: skill }: Duty): boolean =>
  !!steers && subjectOf(trait).trait === skill;

/** What makes a manoeuvre: the roller's own legs, or the vehicle that they steer. */
function runnerFor(roll: RuleRoll, steering?: Duty): Omit<Duty, "task" | "source"> | undefined {
  if (roll.circumstances?.includes("foot-chase")) return { ...subjectOf(roll.trait), lines: [], vehicles: [] };
  return steering && isSteeredBy(roll, steering) ? steering : undefined;
}

/**
 * The move behind a button of a rule's page: the sheet's own, where it has one. A Soak and first aid have none, since
 * they begin with a hit and with a patient.
 */
export function callForRule(
  source: string,
  roll: RuleRoll,
  name: Localized,
  picked: RollModifier[] = [],
  steering?: Duty,
): Call | undefined {
  const { plays, trait, circumstances, modifier = 0 } = roll;
  const lines = [
    { value: modifier, source },
    ...picked.map(({ add, name: label }) => ({ value: add, source, label })),
  ].filter(({ value }) => value !== 0);
  const runner = runnerFor(roll, steering);
  if (roll.steers && runner) {
    const duty = {
      ...runner,
      task: roll.steers,
      source,
      isAction: !circumstances?.includes("no-action") && picked.every(({ isAction = true }) => isAction),
      bumps: picked.find(({ bumps }) => bumps !== undefined)?.bumps,
      lines: [...runner.lines, ...lines],
    };
    return { type: "duty", args: { duty } };
  }
  if (plays === "soak" || plays === "first-aid") return undefined;
  if (plays === "natural-healing") return { type: plays, args: {} };
  if (plays && plays !== "resist-fatigue") return { type: "roll-named", args: { name: plays } };
  if (!plays && !circumstances && !roll.name && !roll.opposed && lines.length === 0)
    return { type: "roll-trait", args: subjectOf(trait) };
  return {
    type: "roll-request",
    args: {
      request: { ...requestOf(roll), lines },
      intent: plays ? { kind: plays, name, cause: source } : { kind: "plain", name },
    },
  };
}

export function callForOwed({ roll }: OwedRoll): Call {
  if (roll === "injury") return { type: "roll-injury", args: {} };
  return roll === "cheat-death" ? { type: roll, args: {} } : { type: "roll-named", args: { name: roll } };
}
