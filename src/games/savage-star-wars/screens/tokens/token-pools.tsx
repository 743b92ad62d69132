import type { JSX } from "preact";
import { local } from "../../../../i18n/language";
import { Stepper } from "../../../../ui/fields";
import { Section } from "../../../../ui/layout";
import { ruleHref } from "../../../../ui/navigation";
import { dispatch } from "../../dispatch/dispatch";
import { activeSeat } from "../../dispatch/seat-keys";
import { TokenChip } from "../../parts/tokens/token-chip";
import type { Character } from "../../rules/format/character";
import { MOST_TOKENS, TOKENS } from "../../rules/format/play";
import { colourOf } from "../../rules/tokens/spending";
import { tokenName } from "../../words/tokens/token-name";
import { t } from "../../words/tokens/tokens";

export function TokenPools({ character }: { character: Character }): JSX.Element {
  const pools = TOKENS.filter((token) => token !== "offered" || character.tokens.offered > 0);
  return (
    <Section title={character.session > 0 ? t.session(character.session) : t.thisSession} rule="rule/tokens">
      <div class="list token-pools">
        {pools.map((token) => {
          const { point, hint, rule } = colourOf(token);
          const held = character.tokens[token];
          return (
            <div key={token} class="row wrap">
              <a class="grow" href={ruleHref(rule)}>
                <TokenChip token={token} faded={held === 0} />
                <span>
                  <strong class={held === 0 ? "muted" : undefined}>
                    {token === "offered" ? t.offeredTitle : local(point)}
                  </strong>
                  <small>{token === "offered" ? t.offeredHint : local(hint)}</small>
                </span>
              </a>
              <Stepper
                label={tokenName(token)}
                value={held}
                min={0}
                max={MOST_TOKENS}
                onChange={(_, by) => dispatch(activeSeat(), "tokens", { token, by })}
              />
            </div>
          );
        })}
      </div>
    </Section>
  );
}
