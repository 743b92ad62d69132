import type { JSX } from "preact";
import type { Card } from "../../../../chance/cards";
import { Section } from "../../../../ui/layout";
import { cardName, PlayingCard } from "../../../../ui/playing-card";
import { actOn, redraw, sparesFor } from "../../rules/table/dealing";
import { spendNpcToken } from "../../rules/table/npc-tokens";
import type { NpcColour } from "../../rules/table/table";
import { about, t } from "./messages";
import { NpcTokenButtons } from "./npc-token-buttons";
import { drawCards, edit, type CombatantProps } from "./store";

export function CardChoices({ table, one }: CombatantProps): JSX.Element | null {
  if (!one.card) return null;
  const others = [...one.choices, ...sparesFor(table, one)];
  const choose = (card: Card): void =>
    edit(
      () => about(one, cardName(card)),
      (current) => actOn(current, one.id, card),
    );
  const drawAgain = (colour?: NpcColour): void =>
    drawCards(
      () => about(one, t.redraw),
      (current, chance) => redraw(current, one.id, chance),
      colour && ((current) => spendNpcToken(current, one.id, colour)),
    );
  return (
    <Section title={t.card} rule="rule/initiative">
      <div class="cluster">
        <PlayingCard key={one.card} card={one.card} large />
        {others.length > 0 && <small>{t.actOn}</small>}
        {others.map((card) => (
          <button key={card} class="icon-button" onClick={() => choose(card)}>
            <PlayingCard card={card} />
          </button>
        ))}
      </div>
      {one.kind === "player" ? (
        <button class="button" onClick={() => drawAgain()}>
          {t.playerRedraws}
        </button>
      ) : (
        <NpcTokenButtons id={one.id} use="actionCard" action={t.redraw} onSpend={drawAgain} />
      )}
    </Section>
  );
}
