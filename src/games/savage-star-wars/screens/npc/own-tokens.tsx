import type { JSX } from "preact";
import { dispatch } from "../../dispatch/dispatch";
import type { Character } from "../../rules/format/character";
import { NPC_COLOURS } from "../../rules/npc/own-tokens";
import { TokenChip, tokenName } from "../tokens/token-chip";
import { t } from "./messages";

/** `actor` is as stored, without the game master's reds. */
export function OwnTokens({ seat, actor }: { seat: string; actor: Character }): JSX.Element {
  const held = NPC_COLOURS.flatMap((colour) => Array.from({ length: actor.tokens[colour] }, () => colour));
  return (
    <>
      {held.map((token, index) => (
        <button
          key={index}
          class="icon-button"
          aria-label={t.spend(tokenName(token).toLowerCase())}
          onClick={() => dispatch(seat, "spend-token", { token, use: "story" })}
        >
          <TokenChip token={token} />
        </button>
      ))}
    </>
  );
}
