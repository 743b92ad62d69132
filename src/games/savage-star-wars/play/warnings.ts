import { totalOf } from "../../../chance/lines";
import { rateOfFire } from "../data/rules/combat.yaml";
import { firstAid, incapacitation } from "../data/rules/harm.yaml";
import { defend } from "../data/rules/situations.yaml";
import { pace } from "../data/rules/stats.yaml";
import { BOUND, hasCondition, INCAPACITATED, SHAKEN } from "../rules/character/conditions";
import { profileOf } from "../rules/character/profile";
import { paceLines } from "../rules/character/stats";
import { DEFENDING } from "../rules/character/turn";
import { outOfReachBy } from "../rules/chase/across";
import { lacksAmmunition } from "../rules/combat/attack";
import type { Character } from "../rules/format/character";
import type { Weapon } from "../rules/format/gear";
import { isPastTreatment } from "../rules/harm/clock";
import { DEAD } from "../rules/harm/incapacitation";
import { owedBy } from "../rules/harm/owed-rolls";
import { STUNNED } from "../rules/harm/turn-rolls";
import type { TraitRequest } from "../rules/rolls/request";
import type { Warning } from "./move";
import { actionRolls } from "./open-rolls";

export const ifDead = (actor: Character): Warning | undefined =>
  hasCondition(profileOf(actor), DEAD) ? { reason: "dead", source: DEAD } : undefined;

/** For whatever needs the character awake. */
export const ifDown = (actor: Character): Warning | undefined =>
  ifDead(actor) ??
  (hasCondition(profileOf(actor), INCAPACITATED) ? { reason: "incapacitated", source: INCAPACITATED } : undefined);

/** For whatever takes the turn's action. `despite` is a condition or a stance under which this one is still allowed. */
export function ifUnable(actor: Character, despite?: string): Warning | undefined {
  const profile = profileOf(actor);
  const held = [STUNNED, BOUND, SHAKEN].find((id) => id !== despite && hasCondition(profile, id));
  // A defence from an earlier round ends as the turn begins.
  const defends = despite !== DEFENDING && actor.fight?.turn && actor.stances.includes(DEFENDING);
  const busy: Warning | undefined = defends ? { reason: "defending", source: defend.id } : undefined;
  // A lost turn leaves all that being Shaken does.
  const lost: Warning | undefined =
    actor.turnLost && despite !== SHAKEN ? { reason: "turn-lost", source: SHAKEN } : undefined;
  return ifDown(actor) ?? (held ? { reason: "unable", source: held } : (busy ?? lost));
}

export function ifCannotShoot(weapon: Weapon, dice: number, request: TraitRequest): Warning | undefined {
  if (lacksAmmunition(weapon, dice, request)) return { reason: "empty", source: rateOfFire.id };
  return outOfReachBy(request);
}

export const ifImmobile = (actor: Character): Warning | undefined =>
  totalOf(paceLines(profileOf(actor))) === 0 ? { reason: "immobile", source: pace.id } : undefined;

/** For whatever takes the whole turn. */
export const ifHasActed = (actor: Character, source: string): Warning | undefined =>
  actor.fight && actionRolls(actor).length > 0 ? { reason: "acted", source } : undefined;

/** For whatever takes longer than a round. */
export const ifFighting = ({ fight }: Character, source: string): Warning | undefined =>
  fight && { reason: "mid-fight", source };

export const concerning = ({ name }: { name?: string }, warnings: (Warning | undefined)[]): Warning[] =>
  warnings.flatMap((warning) => (warning ? { ...warning, who: name } : []));

const spreadOut = (warnings: (Warning | undefined)[]): Warning[] =>
  warnings.filter((warning) => !!warning).flatMap(({ also = [], ...one }) => [one, ...also]);

/** Gives them all as one, so that overruling the first does not pass over the others unseen. */
export function together(...warnings: (Warning | undefined)[]): Warning | undefined {
  const [first, ...also] = spreadOut(warnings);
  return first && also.length > 0 ? { ...first, also } : first;
}

/** For the shots of a volley: a rule that several of them break is told once. */
export const eachOnce = (warnings: (Warning | undefined)[]): Warning | undefined =>
  together(...new Map(spreadOut(warnings).map((one) => [`${one.reason} ${one.source}`, one])).values());

export const TOO_LATE: Warning = { reason: "too-late", source: firstAid.id };

/** For whatever treats only recent Wounds. */
export const ifTooLate = (actor: Character): Warning | undefined => (isPastTreatment(actor) ? TOO_LATE : undefined);

export const ROLL_OWED: Warning = { reason: "owed", source: incapacitation.id };

/** For whatever heals the character's Wounds: that roll is made at once, and healing would cross it off. */
export const ifRollOwed = (actor: Character): Warning | undefined =>
  ifDead(actor) ?? (owedBy(actor, "incapacitation") && ROLL_OWED);
