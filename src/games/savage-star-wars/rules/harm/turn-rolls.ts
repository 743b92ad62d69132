import { addCondition, hasCondition, INCAPACITATED, removeCondition, SHAKEN } from "../character/conditions";
import { isExtra } from "../character/members";
import { profileOf, type Profile } from "../character/profile";
import { beginTurn, rolledAgainst } from "../character/turn";
import type { Character } from "../format/character";
import type { TraitRequest } from "../rolls/request";
import type { Verdict } from "../rolls/verdict";
import { BLEEDING_OUT, die } from "./incapacitation";

export const STUNNED = "condition/stunned";

export const UNSTUN_REQUEST: TraitRequest = { kind: "trait", trait: "attribute/vigor", purposes: ["unstun"] };
export const BLEEDING_REQUEST: TraitRequest = { kind: "trait", trait: "attribute/vigor", purposes: ["bleeding-out"] };

/** What calls for a roll as a turn begins. The fallen only bleed. */
export const conditionsToRoll = (profile: Profile): string[] =>
  [BLEEDING_OUT, ...(hasCondition(profile, INCAPACITATED) ? [] : [STUNNED, SHAKEN])].filter((id) =>
    hasCondition(profile, id),
  );

export const hasRolledAgainst = ({ fight }: Character, condition: string): boolean =>
  !!fight?.rolled.includes(condition);

/** Coming round leaves the character on the ground and Vulnerable: through the next turn, or this one with a raise. */
export function settleUnstun(character: Character, { best }: Verdict): Character {
  if (best.outcome !== "success") return rolledAgainst(character, STUNNED);
  const awake = addCondition(removeCondition(beginTurn(character), STUNNED), "condition/prone");
  return addCondition(awake, "condition/vulnerable", best.raises > 0 ? 0 : undefined);
}

export function settleBleeding(character: Character, { best }: Verdict): Character {
  if (best.outcome !== "success") return die(character);
  return best.raises > 0 ? removeCondition(character, BLEEDING_OUT) : rolledAgainst(character, BLEEDING_OUT);
}

/** The fallen get no turn in which to bleed, and an Extra none of their own: their roll is due all the same. */
export function owesUnseenRoll(body: Character): boolean {
  if (!body.fight || body.conditions.length === 0) return false;
  const isDue = (id: string): boolean => id === BLEEDING_OUT || (isExtra(body) && body.fight?.turn === "begun");
  return conditionsToRoll(profileOf(body)).some((id) => isDue(id) && !hasRolledAgainst(body, id));
}
