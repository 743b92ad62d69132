import type { Character } from "../format/character";
import { afterRecasting } from "../npc/making";
import { namedApart, seat, unseat } from "./roster";
import { forHidden, hiddenOf, withHidden, type NpcSeat, type Table } from "./table";

export const seatHidden = (table: Table, newcomers: NpcSeat[]): Table =>
  newcomers.reduce((current, one) => withHidden(current, [...hiddenOf(current), namedApart(current, one)]), table);

/** It gives up its cards. One who has acted gets no second turn by coming back in the same round. */
export const hide = (table: Table, { card, ...one }: NpcSeat): Table =>
  seatHidden(unseat(table, [one.id]), [
    { ...one, choices: [], spares: [], turn: one.turn === "done" ? "done" : "waiting" },
  ]);

export const enter = (table: Table, one: NpcSeat): Table => seat(unseat(table, [one.id]), [one]);

export const amendHidden = (table: Table, id: string, changes: Partial<Character>): Table =>
  forHidden(table, (one) =>
    one.id === id ? { ...one, actor: afterRecasting(one.actor, { ...one.actor, ...changes }) } : one,
  );
