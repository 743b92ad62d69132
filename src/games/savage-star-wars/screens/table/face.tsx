import type { JSX } from "preact";
import { seatAt } from "../../dispatch/targets";
import { actorSeatOf } from "../../dispatch/seats";
import { Emblem } from "../../parts/emblem";
import { emblemOf, knownEmblem } from "../../rules/character/emblem";
import { sheetOf, type Combatant } from "../../rules/table/table";

export const sideOf = (one: Combatant): string => (one.player ? "gm-hero" : "gm-foe");

/** A seated character's portrait, or else the combatant's emblem. */
export function Face({ one }: { one: Combatant }): JSX.Element {
  if (!one.player) return <Emblem id={emblemOf(one.actor)} foe />;
  const portrait = sheetOf(one) && actorSeatOf(seatAt(one)).state.value?.portrait;
  return portrait ? <img class="gm-portrait" src={portrait} alt="" /> : <Emblem id={knownEmblem(one.summary.emblem)} />;
}
