import { dequal } from "dequal/lite";
import { gmTokens } from "../../data/rules/tokens.yaml";
import { isExtra } from "../character/members";
import { refreshUses } from "../character/uses";
import type { Character } from "../format/character";
import type { Npc } from "../format/npc";

export type OwnTokens = NonNullable<Npc["ownTokens"]>;

export const NPC_COLOURS = ["white", "red", "blue", "black"] as const;

export const NO_TOKENS: OwnTokens = { white: 0, red: 0, blue: 0, black: 0 };

export const tokenCount = (tokens: OwnTokens): number => NPC_COLOURS.reduce((sum, colour) => sum + tokens[colour], 0);

/** What an NPC is dealt. Where that was never noted, those that it holds, made up to the usual number. */
export function ownTokensOf(actor: Character): OwnTokens {
  if (isExtra(actor)) return NO_TOKENS;
  if (actor.npc?.ownTokens) return actor.npc.ownTokens;
  const { white, red, blue, black } = actor.tokens;
  const held = { white, red, blue, black };
  const colour = white > 0 ? "white" : "red";
  return { ...held, [colour]: held[colour] + Math.max(0, gmTokens.perWildCard - tokenCount(held)) };
}

/** Leftovers are lost, except Legend. */
export const withOwnTokens = (actor: Character): Character => ({
  ...actor,
  tokens: { ...actor.tokens, ...ownTokensOf(actor), offered: 0 },
});

/** Its tokens and limited uses come back, and last session's rolls can no longer be changed. */
export const newNpcSession = (actor: Character): Character => ({
  ...refreshUses(withOwnTokens(actor), "session"),
  session: actor.session + 1,
});

/** An NPC after a move, with a note of what it was dealt if the move changed its tokens. */
export function notingTokens(before: Character, after: Character): Character {
  if (isExtra(after) || dequal(before.tokens, after.tokens)) return after;
  return { ...after, npc: { ...after.npc, ownTokens: ownTokensOf(before) } };
}
