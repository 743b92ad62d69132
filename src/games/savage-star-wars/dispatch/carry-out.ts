import { batch } from "@preact/signals";
import { secureChance } from "../../../chance/chance";
import type { Answer } from "../../../chance/scripted";
import { openPanel } from "../../../ui/panels";
import { toast } from "../../../ui/toasts";
import { withChance } from "../../../ui/with-chance";
import type { Warning } from "../play/move";
import type { Move } from "../play/moves";
import type { AnyCall } from "../play/pipeline";
import { rollOf } from "../play/sequence";
import { lacksDie } from "../rules/character/on-paper";
import { houseOptions } from "../state/house-options";
import { refusalTexts } from "../words/moves/moves";
import { widerUndo } from "./active-aboard";
import type { Command } from "./command";
import { commit, make } from "./commit";
import { hosted } from "./hosted";
import { DIE_PANEL, WARNING_PANEL } from "./panel-ids";
import { isActorSeat, seatOf, type Made, type Seat } from "./seats";
import { show } from "./show";
import { targetsOf } from "./targets";

const isDealtByHand = (seat: Seat<unknown>, { call }: Command): boolean =>
  houseOptions.value.gmDealsCards &&
  isActorSeat(seat) &&
  !seat.state.value?.npc &&
  !!seat.pipeline.definitionOf(call)?.drawsActionCard;

/** A move carries its targets' figures and the vehicles that it rests, so that it needs no other record to be played again. */
function aimed({ seat: key, call }: Command, seat: Seat<unknown>): AnyCall {
  const side = isActorSeat(seat) && seat.atTable() && seat.state.value && seat.pipeline.sideOf(seat.state.value, call);
  const rests = seat.pipeline.definitionOf(call)?.endsScene && hosted.value?.restedBy(key);
  if (rests?.length) return { ...call, rests };
  return side ? { ...call, args: { against: targetsOf(key, side), ...(call.args as object) } } : call;
}

export function warningFor(command: Command): Warning | undefined {
  const seat = seatOf(command.seat);
  const state = seat.state.value;
  return state ? seat.pipeline.warningAbout(state, aimed(command, seat), houseOptions.value) : undefined;
}

/** The trait that the move would roll, if only the paper sheet has its die. A trial, thrown away, tells which. */
function unknownTrait(command: Command, seat: Seat<unknown>): string | undefined {
  if (!isActorSeat(seat) || !seat.state.value?.onPaper) return undefined;
  const trial = make(seat, aimed(command, seat), secureChance);
  if ("refusal" in trial) return undefined;
  const request = rollOf(trial.move as Move, trial.after)?.thrown?.request;
  return request?.kind === "trait" && request.trait && lacksDie(trial.before, request.trait)
    ? request.trait
    : undefined;
}

function finish(command: Command, seat: Seat<unknown>, made: Made<unknown>): void {
  const sequel = seat.sequel?.(made) ?? [];
  commit(seat, made);
  widerUndo.peek()?.claim?.(made.move.id);
  show(command, seat, made);
  for (const next of sequel) carryOut(next);
}

/** From a tap to its result: any warning, the dice and cards, then the commit. `answers` were entered before a reload. */
export function carryOut(command: Command, answers: Answer[] = []): void {
  const seat = seatOf(command.seat);
  const { record } = seat;
  if (record.status.value === "loading") return void record.loaded.then(() => carryOut(command, answers));
  if (!command.insists && warningFor(command)) return openPanel(WARNING_PANEL, JSON.stringify(command));
  const trait = unknownTrait(command, seat);
  if (trait) return openPanel(DIE_PANEL, JSON.stringify({ trait, command }));
  withChance(
    (chance) => make(seat, aimed(command, seat), chance),
    (made) => ("refusal" in made ? toast(refusalTexts[made.refusal]) : batch(() => finish(command, seat, made))),
    { purpose: command, answers },
    isDealtByHand(seat, command),
  );
}
