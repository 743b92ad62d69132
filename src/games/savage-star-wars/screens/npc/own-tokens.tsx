import type { JSX } from "preact";
import { dispatch } from "../../dispatch/dispatch";
import { TokenChip } from "../../parts/tokens/token-chip";
import type { Character } from "../../rules/format/character";
import { NPC_COLOURS } from "../../rules/tokens/npc-tokens";
import { t } from "../../words/npc/npc";
import { tokenName } from "../../words/tokens/token-name";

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
