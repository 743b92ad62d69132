import { Hourglass, Shuffle } from "lucide-preact";
import type { JSX } from "preact";
import { signed } from "../../../../i18n/format";
import { Empty, Section } from "../../../../ui/layout";
import { openPanel } from "../../../../ui/panels";
import { cardName, PlayingCard } from "../../../../ui/playing-card";
import { awaitsCard, cardsLeft, dealTo, endFight, reshuffle, shuffleIsDue } from "../../rules/table/dealing";
import { isOut, standing } from "../../rules/table/harm";
import { jokerBonus } from "../../rules/table/npc-rolls";
import { cutIn, orderOfPlay, whoseTurn } from "../../rules/table/order";
import { hasJoker, type Combatant, type Table } from "../../rules/table/table";
import { COMBATANT_PANEL } from "./combatant-panel";
import { about, combatantName, t } from "./messages";
import { drawCards, edit, type CombatantProps } from "./store";
import { dealNextRound } from "./turn-dock";

export function Order({ table }: { table: Table }): JSX.Element {
  const fighting = table.round > 0;
  const current = whoseTurn(table);
  return (
    <Section
      title={fighting ? t.round(table.round) : t.combatants}
      rule="rule/initiative"
      aside={
        fighting && (
          <span class="cluster">
            <small data-testid="cards-left">{t.cardsLeft(cardsLeft(table))}</small>
            <button class="button quiet" onClick={() => edit(() => t.shuffle, reshuffle)}>
              <Shuffle /> {t.shuffle}
            </button>
          </span>
        )
      }
    >
      {table.combatants.length === 0 && <Empty text={t.nobody} />}
      <ol class="list gm-order" aria-label={t.order}>
        {orderOfPlay(table).map((one) => (
          <Place key={one.id} table={table} one={one} acting={one === current} />
        ))}
      </ol>
      {shuffleIsDue(table) && <small>{t.shuffleDue}</small>}
      {fighting && (
        <div class="cluster gm-round">
          <button class="button quiet" onClick={() => edit(() => t.endFight, endFight)}>
            {t.endFight}
          </button>
          {current && (
            <button class="button quiet" onClick={() => dealNextRound(table)}>
              {t.deal(table.round + 1)}
            </button>
          )}
        </div>
      )}
    </Section>
  );
}

function stateOf(one: Combatant): string {
  if (isOut(one)) return t.out;
  const parts = [
    one.kind === "extras" ? t.standing(standing(one), one.members.length) : t[one.kind],
    one.shaken && t.shaken,
    one.wounds > 0 && t.woundCount(one.wounds),
    one.turn === "held" && t.held,
    one.turn === "done" && t.acted,
    one.spares.length > 0 && t.about(t.spares, one.spares.map(cardName).join(", ")),
  ];
  return parts.flatMap((part) => (part ? part.replace(/(?<=\d) /, "\u00a0") : [])).join(" · ");
}

function Place({ table, one, acting }: CombatantProps & { acting: boolean }): JSX.Element {
  const looks = [hasJoker(one) && "joker", (one.turn === "done" || isOut(one)) && "past"];
  const actNow = (): void =>
    edit(
      () => about(one, t.actNow),
      (current) => cutIn(current, one.id),
    );
  const draw = (): void =>
    drawCards(
      () => about(one, t.card),
      (current, chance) => dealTo(current, one.id, chance),
    );
  return (
    <li class={looks.filter(Boolean).join(" ")} aria-current={acting ? "step" : undefined}>
      <button class="row" onClick={() => openPanel(COMBATANT_PANEL, one.id)}>
        {one.card ? (
          <PlayingCard card={one.card} />
        ) : (
          <span class="playing-card none">{one.turn === "held" && <Hourglass />}</span>
        )}
        <span class="grow">
          <strong>{combatantName(one)}</strong>
          <small>{stateOf(one)}</small>
          {hasJoker(one) && (
            <small class="warning">{t.joker(signed(jokerBonus("roll")), signed(jokerBonus("damage")))}</small>
          )}
        </span>
        {acting && <span class="badge">{t.now}</span>}
      </button>
      {one.turn === "held" && (
        <button class="button small" aria-label={about(one, t.actNow)} onClick={actNow}>
          {t.actNow}
        </button>
      )}
      {table.round > 0 && awaitsCard(one) && (
        <button class="button small" aria-label={about(one, t.draw)} onClick={draw}>
          {t.draw}
        </button>
      )}
    </li>
  );
}
