import { computed } from "@preact/signals";
import { Hourglass } from "lucide-preact";
import type { JSX, RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { signed } from "../../../../i18n/format";
import { cardName, PlayingCard } from "../../../../ui/playing-card";
import { dramaticTasks } from "../../data/rules/scenes.yaml";
import { findEntry } from "../../rules/character/catalog";
import { isOut } from "../../rules/npc/state";
import { awaitsCard, drawerOf } from "../../rules/table/dealing";
import { whoseTurn } from "../../rules/table/order";
import { hasJoker, type Combatant } from "../../rules/table/table";
import { hasComplication } from "../../rules/table/task";
import { about as labelled } from "../npc/names";
import { openingDuring } from "../npc/opened";
import { Summary } from "../npc/summary";
import { CombatantCard } from "./combatant-card";
import { about, combatantName, t } from "./messages";
import { play, tableInView } from "./store";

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

/** True for good once the element has come within a screen of view, or `isKnown`. */
function useApproached(element: RefObject<Element | null>, isKnown: boolean): boolean {
  const [approached, setApproached] = useState(isKnown);
  useEffect(() => {
    if (approached || !element.current) return;
    const observer = new IntersectionObserver((seen) => setApproached(seen.some((one) => one.isIntersecting)), {
      rootMargin: "50%",
    });
    observer.observe(element.current);
    return () => observer.disconnect();
  }, [approached]);
  return approached || isKnown;
}

/** None changes unless the row does, so a tap leaves the other rows alone. */
interface PlaceProps {
  one: Combatant;
  round: number;
  inTask: boolean;
  acting: boolean;
  isInReach: boolean;
  isOpen: boolean;
}

/** A row of the order of play. Far from view, it is only a name. */
export function Place({ one, round, inTask, acting, isInReach, isOpen }: PlaceProps): JSX.Element {
  const { id, actor } = one;
  const place = useRef<HTMLLIElement>(null);
  const isDrawn = useApproached(place, isInReach || isOpen);
  useEffect(() => void (acting && place.current?.scrollIntoView({ block: "nearest" })), [acting, round]);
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
          {isDrawn &&
            (one.card ? (
              <PlayingCard card={one.card} />
            ) : (
              <span class="playing-card none">{one.turn === "held" && <Hourglass />}</span>
            ))}
          <span class="grow">
            <strong dir="auto">{combatantName(one)}</strong>
            {isDrawn && (
              <Summary
                actor={actor}
                state={state}
                isOpen={isOpen && !one.player}
                notedOnly={one.player && !one.character}
              />
            )}
            {hasJoker(one) && <small class="warning">{t.joker(jokerBonus("roll"), jokerBonus("damage"))}</small>}
            {inTask && hasComplication(one) && (
              <small class="warning">{t.complication(signed(dramaticTasks.complication))}</small>
            )}
          </span>
        </button>
        {one.turn === "held" && action(t.actNow, () => play("cut-in", { id }, () => about(one, t.actNow)))}
        {round > 0 && awaitsCard(one) && action(t.draw, () => play("deal-to", drawerOf(one), () => about(one, t.card)))}
      </div>
      {isOpen && <CombatantCard one={one} opening={opening.value} />}
    </li>
  );
}
