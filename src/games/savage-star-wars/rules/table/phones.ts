import { fold } from "../../../../i18n/fold";
import type { Summary } from "../format/summary";
import { roomLeft, seat, withSummary } from "./roster";
import {
  combatantFrom,
  findCombatant,
  forCombatants,
  LIMITS,
  playersOf,
  sheetOf,
  type PlayerSeat,
  type Table,
} from "./table";

const TICKETS_KEPT = 100;

interface SeatRequest {
  phone: string;
  ticket: string;
  summary: Summary;
}

export const hasSeatFor = (table: Table): boolean => roomLeft(table) > 0 && playersOf(table).length < LIMITS.players;

/** The game master has been keeping this player's place by hand, and nothing waits there that would be lost. */
const isKeptFor = (one: PlayerSeat, { name }: Summary): boolean =>
  !sheetOf(one) &&
  fold(one.summary.name.trim()) === fold(name.trim()) &&
  one.hits.length + (one.asked?.length ?? 0) === 0;

function withPlaceFor(table: Table, { phone, ticket, summary }: SeatRequest): Table | undefined {
  const players = playersOf(table);
  const kept = players.find(({ character }) => character === phone) ?? players.find((one) => isKeptFor(one, summary));
  if (kept) {
    // A sheet that takes over a place has lived through none of its rounds.
    const taken =
      kept.character === phone ? kept : { ...kept, character: phone, since: table.round || undefined, fought: [] };
    const given = forCombatants(table, (one) => (one === kept ? taken : one));
    return withSummary(given, kept.id, summary);
  }
  // The id comes from the phone, and so must not be able to name somebody else.
  const id = `${phone}-${ticket}`;
  const newcomer = combatantFrom({ id, player: true, character: phone, summary });
  return hasSeatFor(table) && !findCombatant(table, id) ? seat(table, [newcomer]) : undefined;
}

/** Nothing, if the table is full. */
export function seatPhone(table: Table, request: SeatRequest): Table | undefined {
  const { phone, ticket } = request;
  if (table.admitted?.[phone] === ticket) return table;
  const seated = withPlaceFor(table, request);
  const earlier = Object.entries(table.admitted ?? {}).slice(-TICKETS_KEPT);
  return seated && { ...seated, admitted: { ...Object.fromEntries(earlier), [phone]: ticket } };
}
