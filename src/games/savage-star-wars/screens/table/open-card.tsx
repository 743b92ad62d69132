import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { findCombatant, type Table } from "../../rules/table/table";
import { combatantName } from "../../words/npc/table";
import { reveal } from "../npc/opened";
import { CombatantCard } from "./combatant-card";
import { Face, sideOf } from "./face";
import { opening } from "./opening";

export const OPEN_CARD = "open-card";

/** On a wide screen, beside the order of play. */
export function OpenCard({ table }: { table: Table }): JSX.Element | null {
  const one = findCombatant(table, opening.value.id);
  const card = useRef<HTMLElement>(null);
  useEffect(() => reveal(card.current), [one?.id, table.round]);
  if (!one) return null;
  return (
    <section ref={card} id={OPEN_CARD} class={`card gm-open ${sideOf(one)}`} aria-label={combatantName(one)}>
      <div class="row">
        <Face one={one} />
        <h2 class="grow" dir="auto">
          {combatantName(one)}
        </h2>
      </div>
      <CombatantCard key={one.id} one={one} opening={opening.value} />
    </section>
  );
}
