import type { JSX } from "preact";
import { signed } from "../../../../i18n/format";
import { local } from "../../../../i18n/language";
import { Stepper } from "../../../../ui/fields";
import { Section } from "../../../../ui/layout";
import { ruleHref } from "../../../../ui/navigation";
import type { Character } from "../../rules/format/character";
import { MOST_TOKENS, TOKENS, type Token } from "../../rules/format/play";
import { addTokens, colourOf } from "../../rules/tokens/spending";
import { changeCharacter } from "../active-character";
import { t } from "./messages";
import { TokenChip, tokenName } from "./token-chip";

export function changeTokens(token: Token, by: number): void {
  changeCharacter(
    () => t.tokenChange(tokenName(token).toLowerCase(), signed(by)),
    (character) => addTokens(character, token, by),
  );
}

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
                onChange={(_, step) => changeTokens(token, step)}
              />
            </div>
          );
        })}
      </div>
    </Section>
  );
}
