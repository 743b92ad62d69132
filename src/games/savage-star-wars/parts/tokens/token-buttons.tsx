import type { JSX } from "preact";
import { signed } from "../../../../i18n/format";
import { translations } from "../../../../i18n/translations";
import type { Token } from "../../rules/format/play";
import { colourOf, givesPointAtOnce, type Purpose } from "../../rules/tokens/spending";
import { tokenName } from "../../words/tokens/token-name";
import { TokenChip } from "./token-chip";

const t = translations({
  costsPoint: { en: "costs a Dark Side point", fr: "coûte un point de Côté Obscur" },
  withToken: { en: (colour: string) => `${colour} token`, fr: (colour) => `jeton ${colour}` },
});

interface TokenButtonsProps {
  /** From `usableTokens`. */
  tokens: Token[];
  action: string;
  /** The bonus to show on each button. */
  bonus?: "traitBonus" | "damageBonus";
  /** What goes beside each chip. Where other words already tell the action, its colour or nothing. */
  shows?: "action" | "colour" | "nothing";
  /** What it is spent on, where that changes what a black one costs. */
  purpose?: Purpose;
  onSpend: (token: Token) => void;
}

/** One button per colour, for a `.cells` grid. */
export function TokenButtons({
  tokens,
  action,
  bonus,
  shows = "action",
  purpose = {},
  onSpend,
}: TokenButtonsProps): JSX.Element {
  return (
    <>
      {tokens.map((token) => {
        const added = bonus ? colourOf(token)[bonus] : 0;
        const text = added ? `${action} ${signed(added)}` : action;
        const cost = shows !== "colour" && givesPointAtOnce(token, purpose) && t.costsPoint;
        const colour = t.withToken(tokenName(token).toLowerCase());
        return (
          <button
            key={token}
            class="button token-button"
            aria-label={shows === "colour" ? `${text}, ${colour}` : `${text} (${colour})${cost ? `, ${cost}` : ""}`}
            onClick={() => onSpend(token)}
          >
            <TokenChip token={token} />{" "}
            {(shows !== "nothing" || cost) && (
              <span>
                {{ action: text, colour: tokenName(token), nothing: "" }[shows]} {cost && <small>{cost}</small>}
              </span>
            )}
          </button>
        );
      })}
    </>
  );
}
