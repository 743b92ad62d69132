import type { Line } from "../../../../chance/lines";
import { fingerprint } from "../../../../patches/fingerprint";
import { kindOf } from "../character/catalog";
import { NAMED_MODIFIER } from "../character/timed-effects";
import { fieldOf } from "../chase/field";
import { findRunner } from "../chase/track";
import type { Character } from "../format/character";
import type { Glimpse } from "../format/glimpse";
import type { Mailbox } from "../format/mailbox";
import type { Defences } from "../format/summary";
import type { Holder, Vehicle } from "../format/vehicle";
import { fateIn, isPhone, isVehicle, lettersIn, recordOf, senderIn, THE_TABLE } from "../others/ledger";
import { summarise } from "../others/summary";
import { berthsOf, isPlayers, sceneryOf } from "../table/berths";
import { addressOf, defencesAt, emblemAt, isOfExtras, statesAt, sustainedAt } from "../table/company";
import type { Stored } from "../table/counterpart";
import { placeAt } from "../table/order";
import { hasSeatFor } from "../table/phones";
import { isOnPhone, phonesAt, type Combatant, type Table } from "../table/table";
import { shownOf } from "../vehicles/shown";
import { occupantsOf } from "../vehicles/stations";
import { MOST_LETTERS, MOST_VEHICLES, type PhoneFrame, type Post, type TableFrame } from "./frames";

// What leaves a device. Each field is named here, so nothing travels by being forgotten.

/** Its dealings with the records that are `elsewhere`. */
function postOf(state: Mailbox, elsewhere: (record: string) => boolean): Post {
  const told: Post["told"] = {};
  for (const key of Object.keys(state.inbox ?? {})) {
    const fate = elsewhere(senderIn(key)) && fateIn(state, key);
    if (fate) (told[fate] ??= []).push(fingerprint(key));
  }
  const counts = new Map<string, number>();
  const letters = lettersIn(state)
    .sort((a, b) => a.at - b.at)
    .filter(({ message }) => {
      const recipient = recordOf(message.to);
      const place = counts.get(recipient) ?? 0;
      counts.set(recipient, place + 1);
      return elsewhere(recipient) && place < MOST_LETTERS;
    });
  return { letters, told };
}

const isIdle = ({ letters, told }: Post): boolean => letters.length + Object.keys(told).length === 0;

/** The records of a player's phone. Its `character` goes by `name` at the table. */
export interface Home {
  character: string;
  name: string;
  stored: Stored;
}

/** Whether a record is one of that phone's. The table that its vehicles deal with is the linked one. */
export const isAtHome = ({ stored }: Home, record: string): boolean => record !== THE_TABLE && !!stored.get(record);

/** Those that somebody from the table is aboard, or that have mail for it. */
function vehiclesOf(home: Home): NonNullable<PhoneFrame["vehicles"]> {
  const isVisitor = ({ who }: Holder): boolean => who.character === home.character;
  const told = [...home.stored].flatMap(([record, state]) => {
    if (!state || !isVehicle(record)) return [];
    const vehicle = state as Vehicle;
    const post = postOf(vehicle, (other) => !isAtHome(home, other));
    const isShown =
      !vehicle.handedOver && occupantsOf(vehicle).some((one) => isVisitor(one) || !isAtHome(home, recordOf(one.who)));
    if (!isShown) return isIdle(post) ? [] : { record, post };
    const crew = vehicle.crew.map((one) =>
      isVisitor(one) ? { ...one, who: { id: home.name, character: home.name } } : one,
    );
    return { record, post, vehicle: { ...shownOf(vehicle), crew } };
  });
  // What has mail must be told, or its senders would take it for gone.
  return told.sort((a, b) => Number(isIdle(a.post)) - Number(isIdle(b.post))).slice(0, MOST_VEHICLES);
}

/** With no `character`, it has been deleted. */
export const phoneFrame = (character: Character | undefined, ticket: string, home?: Home): PhoneFrame => ({
  ticket,
  summary: character && summarise(character),
  post: postOf(character ?? {}, (record) => !(home && isVehicle(record) && isAtHome(home, record))),
  vehicles: home && vehiclesOf(home),
});

/** Players meet the figure, and do not learn which power or item gives it. */
function veiled<One extends Line>({ label, ...line }: One): Omit<One, "label"> {
  const isOwned = !!label || kindOf(line.source) === "power";
  return isOwned ? { ...line, source: NAMED_MODIFIER } : line;
}

const withVeil = ({ shifts, footwork, gangUpGuard, forceResistance, ...defences }: Defences): Defences => ({
  ...defences,
  shifts: shifts.map(veiled),
  footwork: footwork && veiled(footwork),
  gangUpGuard: gangUpGuard && veiled(gangUpGuard),
  forceResistance: forceResistance && veiled(forceResistance),
});

const glimpses = new WeakMap<Combatant, Glimpse>();

function glimpseOf(one: Combatant): Glimpse {
  const { id, player, card, turn } = one;
  const body = (member?: number): Defences => (player ? defencesAt(one) : withVeil(defencesAt(one, member)));
  const glimpse = glimpses.get(one) ?? {
    id,
    player,
    character: addressOf(one).character,
    emblem: emblemAt(one),
    card,
    turn,
    seen: body(),
    members: isOfExtras(one) ? statesAt(one).map((_, member) => body(member)) : undefined,
  };
  glimpses.set(one, glimpse);
  return glimpse;
}

/** `stored` has the table and the characters of its device. `name` tells this table from any other. */
export function tableFrame(stored: Stored, name: string): TableFrame {
  const table = stored.get(THE_TABLE) as Table;
  const phones = phonesAt(table);
  const places = phones.flatMap(({ character }) => {
    const place = placeAt(table, character);
    if (!place) return [];
    const { sustained, ...rest } = place;
    return [[character, rest] as const];
  });
  const posts = [...stored].flatMap(([record, state]) => {
    const post = state ? postOf(state, isPhone) : null;
    // Whoever knows a character's id can write to it, so one who has nothing to do with the table is not named.
    return post && isIdle(post) && record !== THE_TABLE && !placeAt(table, record) ? [] : [[record, post] as const];
  });
  return {
    table: name,
    when: { began: table.began ?? 0, round: table.round },
    combatants: table.combatants.map(glimpseOf),
    hulls: sceneryOf(table).hulls,
    vehicles: berthsOf(table).flatMap((berth) =>
      isPlayers(table, berth) ? { ...berth, hulls: berth.hulls.map(shownOf) } : [],
    ),
    chase: table.chase && {
      ...table.chase,
      runners: fieldOf(sceneryOf(table)).flatMap(({ id }) => findRunner(table.chase, id) ?? []),
    },
    isFull: !hasSeatFor(table),
    admitted: table.admitted ?? {},
    places: Object.fromEntries(places),
    sustained: Object.fromEntries([
      [THE_TABLE, sustainedAt({ ...table, combatants: table.combatants.filter((one) => !isOnPhone(one)) })],
      ...phones.map(({ character, summary }) => [character, summary.sustains]),
    ]),
    posts: Object.fromEntries(posts),
  };
}
