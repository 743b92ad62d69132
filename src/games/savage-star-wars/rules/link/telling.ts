import type { Line } from "../../../../chance/lines";
import { fingerprint } from "../../../../patches/fingerprint";
import { kindOf } from "../character/catalog";
import { remembered } from "../character/remembered";
import { NAMED_MODIFIER } from "../character/timed-effects";
import { fieldOf } from "../chase/field";
import { findRunner } from "../chase/track";
import type { Character } from "../format/character";
import type { Chase } from "../format/chase";
import type { Glimpse } from "../format/glimpse";
import type { Mailbox } from "../format/mailbox";
import type { Defences } from "../format/summary";
import type { Berth, Holder, Vehicle } from "../format/vehicle";
import { fateIn, isPhone, isVehicle, lettersIn, recordOf, senderIn, THE_TABLE } from "../others/ledger";
import { summarise } from "../others/summary";
import { berthsOf, findBerth, isPlayers, sceneryOf } from "../table/berths";
import { addressOf, defencesAt, emblemAt, isOfExtras, statesAt, sustainedAt } from "../table/company";
import { isAtHome, isForeign, type Home, type Stored } from "../table/counterpart";
import { placeAt } from "../table/order";
import { hasSeatFor } from "../table/phones";
import { findHidden, isOnPhone, phonesAt, type Combatant, type Table } from "../table/table";
import { isSamePerson } from "../vehicles/stations";
import { abridged } from "./abridging";
import { MOST_LETTERS, MOST_VEHICLES, VEHICLE_RECORD, type PhoneFrame, type Post, type TableFrame } from "./frames";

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

/** Its `character` goes by `name` at the table. */
export type Phone = Home & { name: string };

const latestMailOf = ({ outbox = {}, inbox = {} }: Mailbox): number =>
  Math.max(0, ...[...Object.values(outbox), ...Object.values(inbox)].map(({ at }) => at));

/** Those that somebody from the table is aboard, or that have had mail from it or for it. */
function vehiclesOf(phone: Phone): NonNullable<PhoneFrame["vehicles"]> {
  const { character, name, stored, table } = phone;
  const isVisitor = ({ who }: Holder): boolean => !!character && who.character === character;
  const isSeated = ({ who }: Holder): boolean => !!table?.combatants.some((one) => isSamePerson(addressOf(one), who));
  const told = [...stored].flatMap(([record, state]) => {
    if (!state || !VEHICLE_RECORD.test(record)) return [];
    const vehicle = state as Vehicle;
    const post = postOf(vehicle, (other) => !isAtHome(phone, other));
    const isShown = !vehicle.handedOver && vehicle.crew.some((one) => isVisitor(one) || isSeated(one));
    return isShown || !isIdle(post) ? { record, post, vehicle, isShown } : [];
  });
  const kept = told
    .sort((a, b) => Number(b.isShown) - Number(a.isShown) || latestMailOf(b.vehicle) - latestMailOf(a.vehicle))
    .slice(0, MOST_VEHICLES);
  const among = kept.filter(({ isShown }) => isShown).length;
  return kept.map(({ record, post, vehicle, isShown }) => {
    const crew = vehicle.crew.map((one) => (isVisitor(one) ? { ...one, who: { id: name, character: name } } : one));
    return { record, post, vehicle: isShown ? abridged({ ...vehicle, crew }, among) : undefined };
  });
}

/** With no `character`, it has been deleted. */
export const phoneFrame = (character: Character | undefined, ticket: string, phone?: Phone): PhoneFrame => ({
  ticket,
  summary: character && summarise(character),
  post: postOf(character ?? {}, (record) => !isVehicle(record) || isForeign(record)),
  vehicles: phone && vehiclesOf(phone),
});

/** Once it has left, a phone refunds the gifts of which it has had no word, and pays for those that it knows taken. */
const parting = ({ letters, told }: Post): Post => ({
  told,
  letters: letters.flatMap((letter) => {
    if (letter.message.kind !== "gift") return letter;
    return letter.fate === "taken" || letter.fate === "stands" ? [] : { ...letter, withdrawn: true };
  }),
});

/** It still says what it has taken, so that nothing is refunded that arrived, and withdraws what it will refund. */
export const lastFrame = ({ ticket, post, vehicles }: PhoneFrame): PhoneFrame => ({
  ticket,
  hasLeft: true,
  post: parting(post),
  vehicles: vehicles?.map(({ record, post }) => ({ record, post: parting(post) })),
});

export const withdrawsGift = ({ post, vehicles = [] }: PhoneFrame): boolean =>
  [post, ...vehicles.map((one) => one.post)].some(({ letters }) =>
    letters.some(({ message, withdrawn }) => withdrawn && message.kind === "gift"),
  );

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

const glimpseOf = remembered((one: Combatant): Glimpse => {
  const { id, player, card, turn } = one;
  const body = (member?: number): Defences => (player ? defencesAt(one) : withVeil(defencesAt(one, member)));
  return {
    id,
    player,
    character: addressOf(one).character,
    emblem: emblemAt(one),
    card,
    turn,
    seen: body(),
    members: isOfExtras(one) ? statesAt(one).map((_, member) => body(member)) : undefined,
  };
});

/** A phone may hold a vehicle of the same id, such as the copy that stayed behind at a hand-over. */
const nameAbroad = (record: string): string => (isVehicle(record) && !isForeign(record) ? THE_TABLE + record : record);

/** The players' own, less anybody who hides aboard. */
function berthsShown(table: Table): Berth[] {
  const berths = berthsOf(table).filter((berth) => isPlayers(table, berth));
  const among = berths.flatMap(({ hulls }) => hulls).length;
  return berths.flatMap(({ id, record, hulls }) => {
    const shown = hulls.flatMap(
      (hull) => abridged({ ...hull, crew: hull.crew.filter(({ who }) => !findHidden(table, who.id)) }, among) ?? [],
    );
    return shown.length === hulls.length ? { id, record: record && nameAbroad(record), hulls: shown } : [];
  });
}

/** With the runners in sight, and nothing that names another. */
function chaseShown(table: Table, chase: Chase): Chase {
  const runners = fieldOf(sceneryOf(table)).flatMap(({ id }) => findRunner(chase, id) ?? []);
  const isInSight = (id?: string): boolean => runners.some((one) => one.id === id);
  return {
    ...chase,
    runners: runners.map(({ challenge, rams, alongside, ...runner }) => ({
      ...runner,
      ...(isInSight(challenge?.by) && { challenge }),
      ...(isInSight(rams?.rival) && { rams }),
      ...(isInSight(alongside) && { alongside }),
    })),
  };
}

/** `stored` has the table, and the characters and vehicles of its device. `name` tells this table from any other. */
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
    const isThere = record === THE_TABLE || placeAt(table, record) || findBerth(table, record);
    // Whoever knows a record's id can write to it, so one that has nothing to do with the table is not named.
    const isTold = post ? isThere || !isIdle(post) : !isVehicle(record);
    return isTold ? [[nameAbroad(record), post] as const] : [];
  });
  return {
    table: name,
    when: { began: table.began ?? 0, round: table.round },
    combatants: table.combatants.map(glimpseOf),
    hulls: sceneryOf(table).hulls.map((one) => ({ ...one, character: one.character && nameAbroad(one.character) })),
    vehicles: berthsShown(table),
    chase: table.chase && chaseShown(table, table.chase),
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
