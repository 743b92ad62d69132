import { Shuffle } from "lucide-preact";
import type { JSX } from "preact";
import { Empty, Section } from "../../../../ui/layout";
import { dispatch } from "../../dispatch/dispatch";
import { TABLE_SEAT } from "../../dispatch/seat-keys";
import { TokenChip } from "../../parts/tokens/token-chip";
import { cardsLeft, shuffleIsDue } from "../../rules/table/dealing";
import { orderOfPlay, whoseTurn } from "../../rules/table/order";
import type { Table } from "../../rules/table/table";
import { hasComplication } from "../../rules/table/task";
import { t } from "../../words/npc/table";
import { opening } from "./opening";
import { Place } from "./place";
import { dealNextRound } from "./turn-dock";

function endFight({ task }: Table): void {
  dispatch(TABLE_SEAT, "end-fight", {});
  // A task goes on without the cards, and its tracker heads the screen.
  if (task) scrollTo(0, 0);
}

export function TurnOrder({ table }: { table: Table }): JSX.Element {
  const fighting = table.round > 0;
  const order = orderOfPlay(table);
  const current = whoseTurn(table);
  const opened = opening.value.id;
  return (
    <Section
      title={[table.title, fighting ? t.round(table.round) : t.combatants].filter(Boolean).join(" · ")}
      rule="rule/initiative"
      aside={
        <span class="gm-reds" role="img" aria-label={t.about(t.reds, String(table.reds))}>
          <TokenChip token="red" faded={table.reds === 0} />
          &nbsp;<b>{table.reds}</b>
        </span>
      }
    >
      {table.combatants.length === 0 && <Empty text={t.nobody} />}
      <ol class="npc-list gm-order" aria-label={t.order}>
        {order.map((one) => (
          <Place
            key={one.id}
            one={one}
            round={table.round}
            complication={hasComplication(table, one)}
            acting={one === current}
            isOpen={one.id === opened}
          />
        ))}
      </ol>
      {shuffleIsDue(table) && <small>{t.shuffleDue}</small>}
      {fighting && (
        <div class="cluster gm-round">
          <small data-testid="cards-left">{t.cardsLeft(cardsLeft(table))}</small>
          <button class="button quiet" onClick={() => dispatch(TABLE_SEAT, "shuffle", {})}>
            <Shuffle /> {t.shuffle}
          </button>
          <button class="button quiet" onClick={() => endFight(table)}>
            {t.endFight}
          </button>
          {current && !(table.task && table.task.round >= table.task.rounds) && (
            <button class="button quiet" onClick={dealNextRound}>
              {t.deal(table.round + 1)}
            </button>
          )}
        </div>
      )}
    </Section>
  );
}
