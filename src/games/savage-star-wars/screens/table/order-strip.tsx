import { Hourglass, NotebookText } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { cardName, PlayingCard } from "../../../../ui/playing-card";
import { usePageClass } from "../../../../ui/use-page-class";
import { isDown } from "../../rules/table/company";
import { orderOfPlay, whoseTurn } from "../../rules/table/order";
import { findCombatant, type Combatant, type Table } from "../../rules/table/table";
import { combatantName, t } from "../../words/npc/table";
import { reveal } from "../npc/opened";
import { Face, sideOf } from "./face";
import { opening } from "./opening";
import { placeId } from "./place";

function goTo({ id }: Combatant): void {
  // A card that opens scrolls to itself.
  if (opening.value.id === id) reveal(document.getElementById(placeId(id)));
  else opening.value.open(id);
}

const goToScene = (): void => document.querySelector(".gm-scene")?.scrollIntoView({ block: "start" });

/** Large text makes the header taller than its usual height, which is all that a style sheet knows. */
function watchHeader(): () => void {
  const { style } = document.documentElement;
  const header = document.querySelector<HTMLElement>(".app-header");
  const observer = new ResizeObserver(() => style.setProperty("--strip-top", `${header?.offsetHeight}px`));
  if (header) observer.observe(header);
  return () => {
    observer.disconnect();
    style.removeProperty("--strip-top");
  };
}

/** An open card fills a phone's screen, so the order of play stays pinned above it, in short. */
export function OrderStrip({ table }: { table: Table }): JSX.Element | null {
  const strip = useRef<HTMLDivElement>(null);
  const current = whoseTurn(table);
  const opened = findCombatant(table, opening.value.id);
  usePageClass("with-order-strip");
  useEffect(watchHeader, []);
  useEffect(() => {
    const acting = strip.current?.querySelector<HTMLElement>("[aria-current]");
    // It leaves the one before in sight. `scrollIntoView` would move the page too.
    strip.current?.scrollTo({ left: acting ? acting.offsetLeft - acting.offsetWidth : 0 });
  }, [current?.id, table.round]);
  if (table.combatants.length === 0 || (table.round === 0 && !opened)) return null;
  return (
    <div class="gm-strip">
      <div ref={strip} role="group" aria-label={t.shortOrder}>
        {orderOfPlay(table).map((one) => (
          <button
            key={one.id}
            class={`${sideOf(one)}${one.turn === "done" || isDown(one) ? " past" : ""}`}
            title={combatantName(one)}
            aria-current={one === current ? "step" : undefined}
            aria-expanded={one === opened}
            onClick={() => goTo(one)}
          >
            <span role="img" aria-label={t.goTo(combatantName(one)) + (one.card ? `, ${cardName(one.card)}` : "")}>
              {one.card ? <PlayingCard card={one.card} /> : one.turn === "held" && <Hourglass />}
              <Face one={one} />
            </span>
          </button>
        ))}
      </div>
      {table.scenes && (
        <button aria-label={t.toScene} title={t.toScene} onClick={goToScene}>
          <NotebookText />
        </button>
      )}
    </div>
  );
}
