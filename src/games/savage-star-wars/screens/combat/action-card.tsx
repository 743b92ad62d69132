import type { JSX } from "preact";
import { isJoker, type Card } from "../../../../chance/cards";
import { Notice, RuleLink, Section } from "../../../../ui/layout";
import { LineList } from "../../../../ui/line-list";
import { Panel } from "../../../../ui/panel";
import { cardName, PlayingCard } from "../../../../ui/playing-card";
import { realCards } from "../../../../ui/with-chance";
import { initiative, jokerCard } from "../../data/rules/combat.yaml";
import { dispatch } from "../../dispatch/dispatch";
import { activeSeat } from "../../dispatch/seat-keys";
import { isOutOfReach, PlayAloneButton } from "../../parts/playing-alone";
import { Dues } from "../../parts/tokens/dues";
import { SpendNotes } from "../../parts/tokens/spend-notes";
import { TokenButtons } from "../../parts/tokens/token-buttons";
import type { Profile } from "../../rules/character/profile";
import { handOf, mayRedrawLow } from "../../rules/combat/fight";
import { roundBonus } from "../../rules/combat/round-bonus";
import type { Character } from "../../rules/format/character";
import type { Token } from "../../rules/format/play";
import { isDealtTo } from "../../rules/format/seat";
import { usableTokens } from "../../rules/tokens/spending";
import { houseOptions } from "../../state/house-options";
import { fightText as t } from "../../words/combat/fight";
import { nameOf } from "../../words/names";
import { othersText } from "../../words/others";

export const ACTION_CARD_PANEL = "action-card";

export const stopFighting = (): void => dispatch(activeSeat(), "end-fight", {}, { closes: ACTION_CARD_PANEL });

const CardRow = ({ label, cards }: { label: string; cards: Card[] }): JSX.Element | null =>
  cards.length === 0 ? null : (
    <div class="cluster" role="group" aria-label={label}>
      <small>{label}</small>
      {cards.map((card, index) => (
        <PlayingCard key={index} card={card} />
      ))}
    </div>
  );

/** What Edges leave to decide about this round's card. Nothing, for most characters. */
export function CardChoices({ character }: { character: Character }): JSX.Element | null {
  const hand = character.fight && handOf(character.fight);
  if (!hand) return null;

  return (
    <div class="cluster card-choices">
      {hand.choices.length > 1 && (
        <div class="cluster" role="group" aria-label={t.keep}>
          <small>{t.keep}</small>
          {hand.choices.map((card) => (
            <button
              key={card}
              aria-pressed={card === hand.card}
              onClick={() => dispatch(activeSeat(), "keep-card", { card })}
            >
              <PlayingCard card={card} dropped={card !== hand.card} />
            </button>
          ))}
        </div>
      )}
      {mayRedrawLow(character) && (
        <button class="button small" onClick={() => dispatch(activeSeat(), "redraw-low", {})}>
          {t.redrawLow}
        </button>
      )}
      <CardRow label={t.forAllies} cards={hand.spare} />
    </div>
  );
}

export function ActionCardPanel({ profile }: { profile: Profile }): JSX.Element {
  const { character } = profile;
  const { fight } = character;
  const hand = fight && handOf(fight);
  const tokens = hand ? usableTokens(character, "actionCard", houseOptions.value) : [];
  const buy = (token: Token): void => dispatch(activeSeat(), "buy-card", { token, byHand: realCards.value });
  const { traits, damage } = roundBonus(profile);
  return (
    <Panel
      id={ACTION_CARD_PANEL}
      title={t.actionCard}
      tools={
        !isDealtTo(character) && (
          <button class="button small" onClick={stopFighting}>
            {t.end}
          </button>
        )
      }
      footer={
        isDealtTo(character) && isOutOfReach() ? (
          <>
            <small>{othersText.noRedraw}</small>
            <PlayAloneButton />
          </>
        ) : (
          <div class="cells">
            <TokenButtons tokens={tokens} action={t.redraw} bonus="traitBonus" onSpend={buy} />
          </div>
        )
      }
    >
      <div class="row">
        {hand && <PlayingCard key={hand.card} card={hand.card} large />}
        <span class="grow">
          <strong>{hand && cardName(hand.card)}</strong>
          <small>
            <RuleLink id={initiative.id}>{tokens.length > 0 ? t.redrawHint : t.noToken}</RuleLink>
          </small>
        </span>
      </div>
      <CardChoices character={character} />
      <CardRow label={t.discarded} cards={hand?.discarded ?? []} />
      {hand && isJoker(hand.card) && (
        <Notice tone="good">
          <RuleLink id={jokerCard.id}>{t.joker}</RuleLink>
        </Notice>
      )}
      {[
        { title: t.traitBonus, lines: traits },
        { title: t.damageBonus, lines: damage },
      ]
        .filter(({ lines }) => lines.length > 0)
        .map(({ title, lines }) => (
          <Section key={title} title={title}>
            <LineList lines={lines} nameOf={nameOf} />
          </Section>
        ))}
      {fight?.redrawn && <SpendNotes spent={fight.spent.slice(-1)} use="actionCard" />}
      <Dues character={character} />
    </Panel>
  );
}
