import { gmTokens } from "../../data/rules/tokens.yaml";
import { MOST_TOKENS } from "../format/play";
import type { TableOptions } from "../table-options";
import { allows, type TokenUse } from "../tokens/spending";
import { changeCombatant, findCombatant, NPC_COLOURS, type Combatant, type NpcColour, type Table } from "./table";

export const addReds = (table: Table, step: number): Table => ({
  ...table,
  reds: Math.max(0, Math.min(table.reds + step, MOST_TOKENS)),
});

export const mayTakeToken = ({ tokens }: Combatant): boolean => tokens.length < gmTokens.maxPerWildCard;

export const takeToken = (one: Combatant, colour: NpcColour): Partial<Combatant> =>
  mayTakeToken(one) ? { tokens: [...one.tokens, colour] } : {};

export const dropToken = ({ tokens }: Combatant, colour: NpcColour): Partial<Combatant> => ({
  tokens: tokens.filter((_, index) => index !== tokens.indexOf(colour)),
});

/** An NPC's own tokens, and the game master's reds. A player's are on their own sheet. */
export function npcTokens(table: Table, one: Combatant, use: TokenUse, options: TableOptions): NpcColour[] {
  const held = (colour: NpcColour): boolean => one.tokens.includes(colour) || (colour === "red" && table.reds > 0);
  return one.kind === "player" ? [] : NPC_COLOURS.filter((colour) => held(colour) && allows(colour, use, options));
}

/** The NPC's own token goes first, since nobody else may use it. */
export function spendNpcToken(table: Table, id: string, colour: NpcColour): Table {
  const own = findCombatant(table, id)?.tokens.includes(colour);
  if (!own) return colour === "red" ? addReds(table, -1) : table;
  return changeCombatant(table, id, (one) => ({
    ...dropToken(one, colour),
    spent: table.round > 0 ? [...one.spent, colour] : [],
  }));
}
