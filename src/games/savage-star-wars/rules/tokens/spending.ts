import type { Line } from "../../../../chance/lines";
import { tokens } from "../../data/rules/tokens.yaml";
import type { Character } from "../format/character";
import type { HouseOptions } from "../format/house-options";
import { MOST_TOKENS, TOKENS, type Token } from "../format/play";
import { gainPoint, mayHavePoint } from "./points";

export const COLOURS = tokens.colours;
export type Colour = (typeof COLOURS)[number];

export type TokenUse =
  "reroll" | "criticalReroll" | "damageReroll" | "soak" | "unshake" | "actionCard" | "dissonanceCard";

export interface Purpose {
  /** Rerolling Force Mastery or redrawing a Dissonance card, where a black token gives its point with no test. */
  onTheForce?: boolean;
  /** A light-side power, or the black token's own test. */
  noBlack?: boolean;
}

export const isBlack = (token: Token): boolean => token === "black" || token === "offered";

export const colourOf = (token: Token): Colour =>
  COLOURS.find(({ id }) => id === (isBlack(token) ? "black" : token)) as Colour;

function allows(token: Token, use: TokenUse, options: HouseOptions): boolean {
  const colour = colourOf(token);
  return colour[use] || (use === "damageReroll" && options.blueRerollsDamage && colour.criticalReroll);
}

/** The tokens in hand that may lawfully pay for this. */
export const usableTokens = (
  character: Character,
  use: TokenUse,
  options: HouseOptions,
  purpose: Purpose = {},
): Token[] =>
  TOKENS.filter(
    (token) => character.tokens[token] > 0 && allows(token, use, options) && !(purpose.noBlack && isBlack(token)),
  );

export function addTokens(character: Character, token: Token, count: number): Character {
  const held = Math.max(0, Math.min(character.tokens[token] + count, MOST_TOKENS));
  return { ...character, tokens: { ...character.tokens, [token]: held } };
}

/** The game master's characters keep no count of the Dark Side. */
export const mayBeTempted = (character: Character): boolean => !character.npc && mayHavePoint(character, "darkSide");

export const givesPointAtOnce = (token: Token, { onTheForce }: Purpose): boolean =>
  token === "offered" || (token === "black" && !!onTheForce);

/** Takes the token, keeps its bonus for the round, and charges what a black one costs. With none left, does nothing. */
export function spendToken(character: Character, token: Token, purpose: Purpose = {}): Character {
  if (character.tokens[token] === 0) return character;
  const { fight, owedTests } = character;
  const paid = addTokens(character, token, -1);
  const spent = fight ? { ...paid, fight: { ...fight, spent: [...fight.spent, token] } } : paid;
  if (!isBlack(token) || !mayBeTempted(character)) return spent;
  if (givesPointAtOnce(token, purpose)) return gainPoint(spent, "darkSide");
  return { ...spent, owedTests: Math.min(owedTests + 1, MOST_TOKENS) };
}

/** Altruism earns him one too, which only the players can judge. */
export const gmEarnsRed = (token: Token, use: TokenUse): boolean => token === "red" && use === "damageReroll";

export const bonusLines = (spent: readonly Token[], bonus: "traitBonus" | "damageBonus"): Line[] =>
  spent.map(colourOf).flatMap((colour) => (colour[bonus] ? [{ value: colour[bonus], source: colour.rule }] : []));
