import * as v from "valibot";
import { defineTabSetting } from "../../../../storage/settings";

/** The card that was opened by hand, and its member. It holds for as long as `during` stays the same. */
const opened = defineTabSetting(
  "device.open-npc",
  v.object({ during: v.string(), id: v.optional(v.string()), member: v.optional(v.number()) }),
  { during: "" },
);

export interface Opening {
  id?: string;
  member?: number;
  open: (id?: string, member?: number) => void;
}

/** One card is open at a time, so the panels that it opens are its own. */
export function openingDuring(during: string, byDefault?: string): Opening {
  const { id, member } = opened.value.during === during ? opened.value : { id: byDefault, member: undefined };
  return { id, member, open: (other, index) => (opened.value = { during, id: other, member: index }) };
}

/** Scrolls to as much of a card as fits, and to its name above all. */
export function reveal(card: Element | null): void {
  for (const part of [card, card?.firstElementChild]) part?.scrollIntoView({ block: "nearest" });
}
