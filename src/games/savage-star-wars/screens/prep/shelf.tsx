import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Section } from "../../../../ui/layout";
import { t } from "./words";

const SHOWN_AT_FIRST = 6;

interface ShelfProps {
  title: string;
  /** Its `<li>`s. */
  rows: JSX.Element[];
  /** Shown in their place. */
  empty: string;
  /** It then shows every row, and nothing else. */
  searching: boolean;
  /** The ways to add to it. */
  children: ComponentChildren;
}

/** A long one is folded, so that the next stays in reach. */
export function Shelf({ title, rows, empty, searching, children }: ShelfProps): JSX.Element | null {
  const [unfolded, setUnfolded] = useState(false);
  if (searching && rows.length === 0) return null;
  const shown = searching || unfolded ? rows : rows.slice(0, SHOWN_AT_FIRST);
  return (
    <Section title={title}>
      {rows.length === 0 ? (
        <small>{empty}</small>
      ) : (
        <ul class="list npc-rows prep-rows" aria-label={title}>
          {shown}
        </ul>
      )}
      {shown.length < rows.length && (
        <button class="button quiet" onClick={() => setUnfolded(true)}>
          {t.showAll(rows.length)}
        </button>
      )}
      {!searching && children}
    </Section>
  );
}
