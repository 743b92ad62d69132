import { Plus } from "lucide-preact";
import type { JSX } from "preact";
import { Section } from "../../../../ui/layout";
import { Panel } from "../../../../ui/panel";
import { openPanel } from "../../../../ui/panels";
import { TokenChip } from "../../parts/tokens/token-chip";
import type { Profile } from "../../rules/character/profile";
import { TOKENS } from "../../rules/format/play";
import { tokenName } from "../../words/tokens/token-name";
import { Spending } from "../tokens/spending";
import { TokenPools } from "../tokens/token-pools";
import "../tokens/tokens.css";
import { spendOrAsk, TokenUsePanel } from "./token-use";
import { t } from "./words";

const ADD_PANEL = "add-token";

/** Past this, they no longer fit on a line, and each colour makes one stack. */
const MOST_SPREAD = 5;

export function TokensInHand({ profile }: { profile: Profile }): JSX.Element {
  const { tokens } = profile.character;
  const spread = TOKENS.flatMap((token) => Array.from({ length: tokens[token] }, () => token));
  const isStacked = spread.length > MOST_SPREAD;
  return (
    <div class="card tokens-in-hand">
      <Section title={t.tokens}>
        <div class="hand">
          {(isStacked ? [...new Set(spread)] : spread).map((token, index) => (
            <button
              key={index}
              aria-label={t.spend(tokenName(token)) + (isStacked ? `, ${tokens[token]}` : "")}
              onClick={() => spendOrAsk(profile, token)}
            >
              <TokenChip token={token} />
              {isStacked && <b>{tokens[token]}</b>}
            </button>
          ))}
          {spread.length === 0 && <small>{t.noTokens}</small>}
          <button class="icon-button" aria-label={t.addToken} onClick={() => openPanel(ADD_PANEL)}>
            <Plus />
          </button>
        </div>
      </Section>
      <Panel id={ADD_PANEL} title={t.addToken}>
        <TokenPools character={profile.character} />
        <Spending profile={profile} />
      </Panel>
      <TokenUsePanel profile={profile} />
    </div>
  );
}
