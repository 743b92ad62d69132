import { computed, type ReadonlySignal } from "@preact/signals";
import { openRecord, type EntryOptions, type StoredRecord } from "../../../storage/record";
import { screenUndoTarget } from "../../../ui/undo";
import { actorPipeline, type Move } from "../play/moves";
import type { AnyCall, MoveFrom, Pipeline } from "../play/pipeline";
import { callAfter, undoStepOf, type UndoStep } from "../play/sequence";
import { memberOf } from "../rules/character/members";
import { characterFrom, type Character } from "../rules/format/character";
import type { Mailbox } from "../rules/format/mailbox";
import type { Message } from "../rules/format/messages";
import { ALLIES } from "../rules/npc/allies";
import { findGuest, guestActor, type Guest, type Host } from "../rules/npc/guests";
import { characterKind, diceKind } from "../state/character-kind";
import { labelOf } from "../words/moves/labels";
import { characterName } from "../words/names";
import { about, memberName, npcName } from "../words/npc/names";
import type { Command } from "./command";
import { hosted, hostedIsLoaded } from "./hosted";
import { DICE_SEAT } from "./seat-keys";

/** A move that has been played, between the two states of its seat. */
export interface Made<State, Played = MoveFrom<AnyCall>> {
  move: Played;
  before: State;
  after: State;
  sent?: Message[];
}

/** Something that plays moves, and the record that they go to. */
export interface Seat<State> {
  record: Pick<
    StoredRecord<unknown>,
    "status" | "loaded" | "lastChange" | "nextChange" | "undo" | "redo" | "stepQuietly" | "isExchanging" | "settled"
  >;
  state: ReadonlySignal<State | undefined>;
  pipeline: Pipeline<State>;
  /** Names a move in the journal and on the undo button. */
  label(made: Made<State>): string;
  undoStep?(made: Made<State>): UndoStep;
  /** The moves that follow at once, with no tap. */
  sequel?(made: Made<State>): Command[];
  store(move: MoveFrom<AnyCall>, entry: EntryOptions): void;
}

export interface ActorSeat extends Seat<Character> {
  /** The seat that holds its rolls: its own or, for an Extra, the group's. */
  holder: string;
  /** The record that keeps what it has sent. */
  mailbox: ReadonlySignal<Mailbox | undefined>;
  /** Its id among the combatants, or that of the character whose ally it is. Nothing, away from the table. */
  atTable(): string | undefined;
  /** Which Extra of its group it is. */
  member?: number;
  /** For the history. */
  who(): string | undefined;
  /** Says whose it is, on a screen that shows several actors. */
  about(text: string): string;
}

export const isActorSeat = (seat: Seat<unknown>): seat is ActorSeat => "holder" in seat;

type Place = Pick<ActorSeat, "holder" | "record" | "mailbox" | "state" | "atTable" | "member" | "who" | "store">;

export function actorSeat(key: string, place: Place, isAmongOthers: boolean): ActorSeat {
  const named = (text: string): string => about(place.who() ?? "", text);
  const whose = (text: string): string => (isAmongOthers ? named(text) : text);
  return {
    ...place,
    pipeline: actorPipeline,
    about: (text) => (screenUndoTarget.value?.showsSeveral && key !== DICE_SEAT ? named : whose)(text),
    label: ({ move, before, after }: Made<Character, Move>) => whose(labelOf(move, before, after)),
    undoStep: ({ move, after }: Made<Character, Move>) => undoStepOf(move, after),
    sequel: ({ move, after }: Made<Character, Move>) =>
      [callAfter(move, after) ?? []].flat().map((call) => ({ seat: key, call })),
  };
}

const ownPlace = (holder: string, record: StoredRecord<Character>): Place => ({
  holder,
  record,
  mailbox: record.state,
  state: record.state,
  atTable: () => record.state.value?.seated?.id,
  who: () => (holder !== DICE_SEAT && record.state.value ? characterName(record.state.value) : undefined),
  store: (move: Move, entry) => record.play(move, actorPipeline.apply, entry),
});

export function guestPlace<State extends Mailbox, One extends Guest>(
  holder: string,
  npc: string,
  { record, host, pipeline }: { record: StoredRecord<State>; host: Host<State, One>; pipeline: Pipeline<State> },
  atTable: Place["atTable"],
): Place {
  const state = computed(() => {
    const held = record.state.value;
    const guest = held && findGuest(host, held, npc);
    return guest && guestActor(host, held, guest);
  });
  return {
    holder,
    record,
    mailbox: record.state,
    state,
    atTable,
    who: () => state.value && npcName(state.value),
    store: (move, entry) => record.play({ ...move, npc }, pipeline.apply, entry),
  };
}

const memberPlace = (group: ActorSeat, member: number): Place => ({
  holder: group.holder,
  record: group.record,
  mailbox: group.mailbox,
  atTable: group.atTable,
  member,
  state: computed(() => group.state.value && memberOf(group.state.value, member)),
  who: () => memberName(group.state.value, member),
  store: (move, entry) => group.store({ ...move, member }, entry),
});

const nobody = (): Character => characterFrom({ name: "", species: "" });

function makeActorSeat(key: string): ActorSeat {
  const [kind = "", first = "", ...others] = key.split("/");
  const [id, rest] = [key.slice(kind.length + 1), others.join("/")];
  switch (kind) {
    case "ally": {
      const leader = { record: openRecord(characterKind, rest), host: ALLIES, pipeline: actorPipeline };
      return actorSeat(
        key,
        guestPlace(key, first, leader, () => leader.record.state.value?.seated?.id),
        true,
      );
    }
    case "member":
      return actorSeat(key, memberPlace(actorSeatOf(rest), Number(first)), true);
    default:
      return actorSeat(
        key,
        ownPlace(key, key === DICE_SEAT ? openRecord(diceKind, "tray", nobody) : openRecord(characterKind, id)),
        false,
      );
  }
}

const isHosted = (key: string): boolean => /^(member\/\d+\/)?(table|npc|vehicle|hull|crew)\//.test(key);

/** Stands for a seat whose code is still on its way, as after a reload with an NPC's roll open. */
function awaitedSeat(key: string): ActorSeat {
  const nothing = computed(() => undefined);
  const idle = (): void => undefined;
  const record = {
    status: computed(() => "loading" as const),
    loaded: hostedIsLoaded,
    settled: () => hostedIsLoaded,
    isExchanging: true,
    lastChange: nothing,
    nextChange: nothing,
    undo: idle,
    redo: idle,
    stepQuietly: idle,
  };
  return actorSeat(
    key,
    {
      holder: key,
      record,
      mailbox: nothing,
      state: nothing,
      atTable: () => undefined,
      who: () => undefined,
      store: idle,
    },
    true,
  );
}

const seats = new Map<string, Seat<unknown>>();

/** Each would hold on to the last state that it showed, and to all that was worked out from it. */
function dropSeatsOfDeparted(): void {
  for (const [key, { state }] of seats) if (/^(npc|ally|member|hull)\//.test(key) && !state.peek()) seats.delete(key);
}

export function seatOf(key: string): Seat<unknown> {
  const known = seats.get(key);
  if (known) return known;
  const code = isHosted(key) ? hosted.value : undefined;
  if (isHosted(key) && !code) return awaitedSeat(key);
  dropSeatsOfDeparted();
  const seat = code?.makeSeat(key) ?? makeActorSeat(key);
  seats.set(key, seat);
  return seat;
}

export const actorSeatOf = (key: string): ActorSeat => seatOf(key) as ActorSeat;
