import { fold } from "../../../../i18n/fold";
import type { Summary } from "../format/summary";
import { roomLeft, seat } from "./roster";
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
const isKeptFor = (one: PlayerSeat, { phone, summary }: SeatRequest): boolean =>
  !sheetOf(one) &&
  (one.character === phone || fold(one.summary.name.trim()) === fold(summary.name.trim())) &&
  one.hits.length + (one.asked?.length ?? 0) === 0;

function withPlaceFor(table: Table, request: SeatRequest): Table | undefined {
  const { phone, ticket, summary } = request;
  if (playersOf(table).some((one) => sheetOf(one) === phone)) return table;
  // The id comes from the phone, and so must not be able to name somebody else.
  const id = `${phone}-${ticket}`;
  const kept = playersOf(table).find((one) => isKeptFor(one, request));
  if (findCombatant(table, id) || !(kept ?? hasSeatFor(table))) return undefined;
  const newcomer = combatantFrom({ id, player: true, character: phone, summary });
  // It is a new seat even then, with the cards of the old: the sheet has lived through none of that one's rounds.
  const cleared = forCombatants(table, (one) => {
    if (one !== kept) return one.player && one.character === phone ? { ...one, character: undefined } : one;
    const { card, choices, spares, turn, notes } = kept;
    return { ...newcomer, card, choices, spares, turn, notes, since: table.round || undefined };
  });
  return kept ? cleared : seat(cleared, [newcomer]);
}

/** Nothing, if the table is full. */
export function seatPhone(table: Table, request: SeatRequest): Table | undefined {
  const { phone, ticket } = request;
  if (table.admitted?.[phone] === ticket) return table;
  const seated = withPlaceFor(table, request);
  const earlier = Object.entries(table.admitted ?? {}).slice(-TICKETS_KEPT);
  return seated && { ...seated, admitted: { ...Object.fromEntries(earlier), [phone]: ticket } };
}
