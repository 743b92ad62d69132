import type { JSX } from "preact";
import { totalOf } from "../../../../chance/lines";
import { signed } from "../../../../i18n/format";
import { draftOf } from "../../../../ui/draft";
import { Notice, RuleLink, Section } from "../../../../ui/layout";
import { Panel } from "../../../../ui/panel";
import { openPanel, panelArgument } from "../../../../ui/panels";
import { dispatch } from "../../dispatch/dispatch";
import { activeSeat } from "../../dispatch/seat-keys";
import { fellowPlayers, recipient, Recipients } from "../../parts/targets/recipients";
import { AgainstCode } from "../../parts/tokens/against-code";
import { TokenButtons } from "../../parts/tokens/token-buttons";
import { capability, type Profile } from "../../rules/character/profile";
import { TOKENS, type Token } from "../../rules/format/play";
import { mayHavePoint } from "../../rules/tokens/points";
import { bonusLines } from "../../rules/tokens/spending";
import { t } from "../../words/tokens/tokens";

const PANEL = "spend-token";

/** The uses that follow no roll. */
export function Spending({ profile }: { profile: Profile }): JSX.Element {
  const { character } = profile;
  const held = TOKENS.filter((token) => character.tokens[token] > 0);
  const bonus = totalOf(bonusLines(character.fight?.spent ?? [], "traitBonus"));
  const use = panelArgument(PANEL) === "give" ? "give" : "story";
  const players = use === "give" ? fellowPlayers() : [];
  const { value, set } = draftOf<{ to?: string }>(PANEL, {});
  const chosen = players.find(({ id }) => id === value.to) ?? players[0];
  const spend = (token: Token): void =>
    chosen
      ? dispatch(
          activeSeat(),
          "give",
          { ...recipient(chosen), gift: { of: "tokens", token, count: 1 } },
          { closes: PANEL, tells: true },
        )
      : dispatch(activeSeat(), "spend-token", { token, use }, { closes: PANEL });
  const action = (title: string, onClick: () => void, hint?: string, disabled = false): JSX.Element => (
    <button class="row" disabled={disabled} onClick={onClick}>
      <span class="grow">
        {title}
        {hint && <small>{hint}</small>}
      </span>
    </button>
  );
  return (
    <Section title={t.spend}>
      {bonus > 0 && (
        <Notice tone="good">
          <RuleLink id="rule/blue-token">{`${t.roundBonus} ${signed(bonus)}`}</RuleLink>
        </Notice>
      )}
      <div class="list">
        {action(t.story, () => openPanel(PANEL, "story"), undefined, held.length === 0)}
        {capability(profile, "give-tokens") &&
          action(t.give, () => openPanel(PANEL, "give"), undefined, held.length === 0)}
        {action(
          t.offer,
          () => dispatch(activeSeat(), "tokens", { token: "offered", by: 1 }),
          mayHavePoint(character, "darkSide") ? t.offeredHint : undefined,
        )}
        <AgainstCode class="row" title={t.againstCode} character={character} />
      </div>
      <small class="token-hint">{t.whereToSpend}</small>
      <Panel id={PANEL} title={t.withWhich}>
        <div class="stack">
          {chosen && <Recipients players={players} chosen={chosen} onChoose={(to) => set({ to })} />}
          <TokenButtons shows="colour" tokens={held} action={t[use]} onSpend={spend} />
        </div>
      </Panel>
    </Section>
  );
}
