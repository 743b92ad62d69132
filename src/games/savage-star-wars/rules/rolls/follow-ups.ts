import { addCondition } from "../character/conditions";
import { FORCE_SKILL } from "../character/traits";
import type { Character } from "../format/character";
import type { HouseOptions } from "../format/house-options";
import type { Token } from "../format/play";
import { gainPoint } from "../tokens/points";
import { addTokens, usableTokens, type Purpose, type TokenUse } from "../tokens/spending";
import type { Throw } from "./roll";
import { isCriticalFailure, type Verdict } from "./verdict";

export const rerollUse = ({ request }: Throw, verdict: Verdict): TokenUse =>
  request.kind === "damage" ? "damageReroll" : isCriticalFailure(verdict) ? "criticalReroll" : "reroll";

export const rerollPurpose = ({ request }: Throw): Purpose => ({
  noBlack: request.noBlack,
  onTheForce: request.kind === "trait" && request.trait === FORCE_SKILL,
});

/** Those that paid for the roll, then for its rerolls. */
export const tokensSpentOn = ({ request, attempts }: Throw): Token[] => [
  ...(request.spent ?? []),
  ...attempts.flatMap(({ payment }) => payment?.token ?? []),
];

/** Those that this roll answers for. Damage has the bonus of its attack's tokens, which were reckoned with there. */
export const tokensChargedTo = (roll: Throw): Token[] =>
  tokensSpentOn(roll).slice(roll.request.kind === "damage" ? roll.request.spent?.length : 0);

/** `character` is as it stands now, with the tokens that it has left. */
export const rerollTokens = (roll: Throw, verdict: Verdict, character: Character, options: HouseOptions): Token[] =>
  roll.request.noTokens ? [] : usableTokens(character, rerollUse(roll, verdict), options, rerollPurpose(roll));

export function freeRerollsLeft({ attempts }: Throw, verdict: Verdict): string[] {
  if (isCriticalFailure(verdict)) return [];
  return verdict.plan?.freeRerolls.filter((source) => !attempts.some(({ payment }) => payment?.free === source)) ?? [];
}

export const mayAddLegendDie = ({ request }: Throw, verdict: Verdict, character: Character): boolean =>
  request.kind === "trait" && !request.noTokens && !isCriticalFailure(verdict) && character.tokens.yellow > 0;

/** Spent for its die, a Legend point gives no bonus for the round. */
export const spendLegendForDie = (character: Character): Character => addTokens(character, "yellow", -1);

/** What the roll's switches cost: a Wild Attack leaves the attacker Vulnerable, anger gives a point. */
export function applyAftermaths(character: Character, { plan }: Verdict): Character {
  return (plan?.aftermaths ?? []).reduce((current, { point, condition }) => {
    const marked = condition ? addCondition(current, condition) : current;
    return point ? gainPoint(marked, point) : marked;
  }, character);
}
