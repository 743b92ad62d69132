import { computed } from "@preact/signals";
import { Hourglass } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { signed } from "../../../../i18n/format";
import { cardName, PlayingCard } from "../../../../ui/playing-card";
import { dramaticTasks } from "../../data/rules/scenes.yaml";
import { dispatch } from "../../dispatch/dispatch";
import { TABLE_SEAT } from "../../dispatch/seat-keys";
import { findEntry } from "../../rules/character/catalog";
import { isOut } from "../../rules/npc/state";
import { awaitsCard, drawerOf } from "../../rules/table/dealing";
import { whoseTurn } from "../../rules/table/order";
import { hasJoker, type Combatant } from "../../rules/table/table";
import { hasComplication } from "../../rules/table/task";
import { tableInView } from "../../state/table";
import { about as labelled } from "../../words/npc/names";
import { about, combatantName, t } from "../../words/npc/table";
import { openingDuring, reveal } from "../npc/opened";
import { Summary } from "../npc/summary";
import { CombatantCard } from "./combatant-card";

const jokerBonus = (type: "roll" | "damage"): string =>
  signed(
    findEntry("rule/joker-card")?.effects?.flatMap((effect) => (effect.type === type ? (effect.add ?? []) : []))[0] ??
      0,
  );

/** The NPC whose turn it is opens by itself. */
export const opening = computed(() => {
  const table = tableInView.value;
  const current = table && whoseTurn(table);
  return openingDuring(`${table?.round} ${current?.id}`, current?.player ? undefined : current?.id);
});

/** None changes unless the row does, so a tap leaves the other rows alone. */
interface PlaceProps {
  one: Combatant;
  round: number;
  inTask: boolean;
  acting: boolean;
  isOpen: boolean;
}

/** A row of the order of play. */
export function Place({ one, round, inTask, acting, isOpen }: PlaceProps): JSX.Element {
  const { id, actor } = one;
  const place = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (isOpen || (acting && !opening.peek().id)) reveal(place.current);
  }, [isOpen, acting, round]);
  const looks = ["card", hasJoker(one) && "joker", (one.turn === "done" || isOut(actor)) && "past"];
  const state = [
    one.turn === "held" && t.held,
    one.turn === "done" && t.acted,
    one.spares.length > 0 && labelled(t.spares, one.spares.map(cardName).join(", ")),
  ];
  const action = (text: string, onTap: () => void): JSX.Element => (
    <button class="button small" aria-label={about(one, text)} onClick={onTap}>
      {text}
    </button>
  );
  return (
    <li ref={place} class={looks.filter(Boolean).join(" ")} aria-current={acting ? "step" : undefined}>
      <div class="npc-head">
        <button class="row" aria-expanded={isOpen} onClick={() => opening.value.open(isOpen ? undefined : id)}>
          {one.card ? (
            <PlayingCard card={one.card} />
          ) : (
            <span class="playing-card none">{one.turn === "held" && <Hourglass />}</span>
          )}
          <span class="grow">
            <strong dir="auto">{combatantName(one)}</strong>
            <Summary
              actor={actor}
              state={state.filter(Boolean).join(" · ")}
              isOpen={isOpen && !one.player}
              notedOnly={one.player && !one.character}
            />
            {hasJoker(one) && <small class="warning">{t.joker(jokerBonus("roll"), jokerBonus("damage"))}</small>}
            {inTask && hasComplication(one) && (
              <small class="warning">{t.complication(signed(dramaticTasks.complication))}</small>
            )}
          </span>
        </button>
        {one.turn === "held" && action(t.actNow, () => dispatch(TABLE_SEAT, "cut-in", { id }))}
        {round > 0 && awaitsCard(one) && action(t.draw, () => dispatch(TABLE_SEAT, "deal-to", drawerOf(one)))}
      </div>
      {isOpen && <CombatantCard one={one} opening={opening.value} />}
    </li>
  );
}
