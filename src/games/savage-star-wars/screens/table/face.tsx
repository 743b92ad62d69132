import type { JSX } from "preact";
import { actorSeatOf } from "../../dispatch/seats";
import { seatAt } from "../../dispatch/targets";
import { Emblem, Likeness } from "../../parts/emblem";
import { emblemAt } from "../../rules/table/company";
import { isPlayedHere, type Combatant } from "../../rules/table/table";

export const sideOf = (one: Combatant): string => (one.player ? "gm-hero" : "gm-foe");

/** The portrait of a character of this device, or else the combatant's emblem. */
export function Face({ one }: { one: Combatant }): JSX.Element {
  if (!one.player) return <Emblem id={emblemAt(one)} foe />;
  const portrait = isPlayedHere(one) ? actorSeatOf(seatAt(one)).state.value?.portrait : undefined;
  return <Likeness portrait={portrait} emblem={emblemAt(one)} />;
}
