import { hasCondition, removeCondition, SHAKEN } from "../character/conditions";
import { profileOf, type Profile } from "../character/profile";
import { freeToAct, rolledAgainst } from "../character/turn";
import type { Character } from "../format/character";
import type { Token } from "../format/play";
import type { TraitRequest } from "../rolls/request";
import type { Score, Verdict } from "../rolls/verdict";
import { spendToken } from "../tokens/spending";

export const UNSHAKE_REQUEST: TraitRequest = { kind: "trait", trait: "attribute/spirit", purposes: ["unshake"] };

/** The house rule: a success ends the condition, but only a raise leaves the turn to act in. */
export const recoveryFrom = ({ outcome, raises }: Score): "still-shaken" | "turn-lost" | "acts" =>
  outcome !== "success" ? "still-shaken" : raises > 0 ? "acts" : "turn-lost";

export function settleUnshake(character: Character, { best }: Verdict): Character {
  const recovery = recoveryFrom(best);
  const rolled = rolledAgainst(character, SHAKEN);
  if (recovery === "still-shaken" || !hasCondition(profileOf(character), SHAKEN)) return rolled;
  const recovered = removeCondition(rolled, SHAKEN);
  return recovery === "acts" ? recovered : { ...recovered, turnLost: true };
}

/** A token counts as a raise, so it also buys back the turn after a plain success. */
export const mayUnshake = (profile: Profile): boolean => hasCondition(profile, SHAKEN) || !!profile.character.turnLost;

export const unshakeWithToken = (character: Character, token: Token): Character =>
  character.tokens[token] > 0 ? freeToAct(removeCondition(spendToken(character, token), SHAKEN)) : character;
