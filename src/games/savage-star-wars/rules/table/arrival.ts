import type { Card } from "../../../../chance/cards";
import { chanceFrom, type Chance } from "../../../../chance/chance";
import { fingerprint } from "../../../../patches/fingerprint";
import { diff } from "../../../../patches/patch";
import { memberOf, withMember } from "../character/members";
import { MOST_ASKS } from "../format/asks";
import type { Character } from "../format/character";
import type { Message, MessageOf } from "../format/messages";
import { arrive, isForActor, isImmune, retract, sentBy, type Receipt } from "../others/arrival";
import { actOn, redrawCard } from "./dealing";
import { cutIn, endTurnOf, hold, isStillToAct, mayGoOnHold } from "./order";
import { affectPaper, strikePaper } from "./paper";
import { roomLeft, seat, unseat } from "./roster";
import {
  addReds,
  findCombatant,
  findHidden,
  forCombatants,
  forNpcs,
  sheetOf,
  type NpcSeat,
  type PlayerSeat,
  type Table,
} from "./table";

/** What a message did to a player's place, so that it can be taken back while nothing else has changed it. */
interface SeatReceipt {
  round: number;
  was: Partial<PlayerSeat>;
  now?: Partial<PlayerSeat>;
  drawn?: Card[];
}

export type TableReceipt = Receipt | SeatReceipt | undefined;

/** The message's id is random, so two tabs draw the same card from it, and so does a redo. */
function drawFor({ id, args: { card } }: MessageOf<"request">): Chance {
  let draws = 0;
  const chance = chanceFrom(() => fingerprint([draws++, id]));
  return card ? { ...chance, card: () => card } : chance;
}

function grant(table: Table, one: PlayerSeat, message: MessageOf<"request">): Table | undefined {
  const { wants, round, card } = message.args;
  const { id, turn } = one;
  if (wants === "leave") return unseat(table, [id]);
  if (round !== table.round || round === 0) return undefined;
  switch (wants) {
    case "redraw":
      return one.card && redrawCard(table, id, drawFor(message));
    case "act-on":
      return card && one.choices.includes(card) ? actOn(table, id, card) : undefined;
    case "hold":
      return turn !== "done" && mayGoOnHold(one) ? hold(table, id) : undefined;
    case "cut-in":
      return turn === "held" ? cutIn(table, id) : undefined;
    case "end-turn":
      return turn === "done" ? undefined : endTurnOf(table, id);
  }
}

function onPaper(table: Table, one: PlayerSeat, message: Message): PlayerSeat | undefined {
  const { id, from } = message;
  // It was aimed at a paper place, which a sheet has taken over since.
  if (sheetOf(one)) return undefined;
  if (message.kind === "hit") return strikePaper(one, { ...message.args, id, from });
  if (message.kind !== "effect") return undefined;
  const { effect, question } = message.args;
  if (isImmune(one.summary, question)) return one;
  const affected = effect ? affectPaper(one, sentBy(effect, from, false), id, isStillToAct(table, one)) : one;
  return question ? { ...affected, asked: [...(one.asked ?? []), { id, from, question }].slice(-MOST_ASKS) } : affected;
}

function receiptFor(before: Table, after: Table, one: PlayerSeat): SeatReceipt {
  const later = findCombatant(after, one.id) as PlayerSeat | undefined;
  if (!later) return { round: before.round, was: one };
  const changed = (Object.keys({ ...one, ...later }) as (keyof PlayerSeat)[]).filter((field) =>
    diff(one[field], later[field]),
  );
  // JSON has no `undefined`.
  const part = (seat: PlayerSeat): Partial<PlayerSeat> =>
    Object.fromEntries(changed.map((field) => [field, seat[field] ?? null]));
  return {
    round: before.round,
    was: part(one),
    now: part(later),
    drawn: after.dealt.filter((card) => !before.dealt.includes(card)),
  };
}

const withNpc = (table: Table, one: NpcSeat, member: number | undefined, body: Character): Table =>
  forNpcs(table, (other) =>
    other === one ? { ...one, actor: member === undefined ? body : withMember(one.actor, member, body) } : other,
  );

const bodyOf = ({ actor }: NpcSeat, member?: number): Character | undefined =>
  member === undefined ? actor : memberOf(actor, member);

/** Nothing, if the table turns it down, or whoever it is for has left. */
export function arriveAtTable(table: Table, message: Message, at: number): [Table, TableReceipt] | undefined {
  const { id, member } = message.to;
  const one = findCombatant(table, id);
  if (!one) return undefined;
  if (message.kind === "red") return [addReds(table, 1), undefined];
  if (one.player) {
    const noted = message.kind !== "request" && onPaper(table, one, message);
    const after =
      message.kind === "request"
        ? grant(table, one, message)
        : noted && forCombatants(table, (other) => (other === one ? noted : other));
    return after ? [after, receiptFor(table, after, one)] : undefined;
  }
  const body = bodyOf(one, member);
  const arrived = body && isForActor(message) ? arrive(body, message, at) : undefined;
  return arrived && [withNpc(table, one, member, arrived[0]), arrived[1]];
}

function retractFromSeat(
  table: Table,
  { to, kind }: Message,
  { round, was, now, drawn = [] }: SeatReceipt,
): Table | undefined {
  const one = findCombatant(table, to.id);
  if (!now) return one || roomLeft(table) === 0 || round !== table.round ? undefined : seat(table, [was as PlayerSeat]);
  if (!one?.player || (kind === "request" && round !== table.round)) return undefined;
  const fields = Object.keys(now) as (keyof PlayerSeat)[];
  if (fields.some((field) => diff(one[field], now[field] ?? undefined))) return undefined;
  const earlier = { ...one, ...Object.fromEntries(fields.map((field) => [field, was[field] ?? undefined])) };
  return {
    ...forCombatants(table, (other) => (other === one ? earlier : other)),
    dealt: table.dealt.filter((card) => !drawn.includes(card)),
  };
}

/** Nothing, if the table has built on it. */
export function retractFromTable(table: Table, message: Message, receipt: TableReceipt, at: number): Table | undefined {
  if (message.kind === "red" || !receipt) return table.reds > 0 ? addReds(table, -1) : undefined;
  if ("was" in receipt) return retractFromSeat(table, message, receipt);
  const one = findCombatant(table, message.to.id) ?? findHidden(table, message.to.id);
  // Nothing is left of it once its target has gone.
  if (!one || one.player || !isForActor(message)) return table;
  const body = bodyOf(one, message.to.member);
  const earlier = body && retract(body, message, receipt, at);
  return earlier && withNpc(table, one, message.to.member, earlier);
}
