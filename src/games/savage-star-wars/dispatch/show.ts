import { closePanel, openPanel, replacePanel } from "../../../ui/panels";
import { toast } from "../../../ui/toasts";
import type { Move } from "../play/moves";
import type { Character } from "../rules/format/character";
import { newsOf } from "../words/moves/news";
import type { Command } from "./command";
import { HIT_PANEL, hitArgument, rollPanel } from "./panel-ids";
import { isActorSeat, type Made, type Seat } from "./seats";

/** Opens and closes the panels that a committed move calls for, and tells what is not in view. */
export function show({ seat: key, replaces, closes, tells }: Command, seat: Seat<unknown>, made: Made<unknown>): void {
  if (!isActorSeat(seat)) {
    if (closes) closePanel(closes);
    return void (tells && toast(seat.label(made)));
  }
  const { move, before, after } = made as Made<Character, Move>;
  // As it was stored: the record may have refused it.
  const actor = seat.state.value;
  if (move.type === "take-hit" && actor?.owedRolls.length)
    return (closes ? replacePanel : openPanel)(HIT_PANEL, hitArgument(key, "aftermath"));
  if (closes) closePanel(closes);
  if (actor?.rolls?.[move.id]) (replaces ? replacePanel : openPanel)(rollPanel(move.id), key);
  const news = newsOf(move, before, after, tells);
  if (news) toast(news);
}
