import { batch, effect } from "@preact/signals";
import * as v from "valibot";
import { scriptedChance } from "../../../chance/scripted";
import { diff } from "../../../patches/patch";
import { toast } from "../../../ui/toasts";
import { correspondentsOf, errandsFor, type Errand } from "../play/errands";
import { routesOn, type Device } from "../play/routes";
import { characterSchema } from "../rules/format/character";
import { vehicleSchema } from "../rules/format/vehicle";
import { inboxKey, isVehicle, moveIn, newsIn, recordOf, THE_TABLE, VEHICLE_MARK } from "../rules/others/ledger";
import { isForeign, type Party } from "../rules/table/counterpart";
import { tableSchema } from "../rules/table/table";
import { activeId } from "../state/active-character";
import { link, visitingId } from "../state/link";
import { areVehiclesLoaded, vehicleIds, watchVehicles } from "../state/vehicles";
import { newsText } from "../words/others";
import { abroad } from "./abroad";
import { commit, make } from "./commit";
import "./crafts";
import { characterSeat, TABLE_SEAT, vehicleSeat } from "./seat-keys";
import { seatOf, type Seat } from "./seats";
import { arrivalOf } from "./shared-undo";
import { recipientOf } from "./targets";

// Carries messages and summaries between the records of this device, and to and from those of a linked table.

const NO_DICE = scriptedChance([]);

const seatFor = (record: string): Seat<Party> =>
  seatOf(
    record === THE_TABLE
      ? TABLE_SEAT
      : isVehicle(record)
        ? vehicleSeat(record.slice(VEHICLE_MARK.length))
        : characterSeat(record),
  ) as Seat<Party>;

const schemaOf = (record: string): v.GenericSchema =>
  record === THE_TABLE ? tableSchema : isVehicle(record) ? vehicleSchema : characterSchema;

/** None is ever dropped: a character whom the table has just removed still has to learn of it. */
const records = new Set([THE_TABLE]);

/** Those of this device whom a linked phone has written to. Reading this, the postman comes round at each new word. */
function addressees(): string[] {
  const phones = [...(abroad.value?.counterparts(new Map()).values() ?? [])];
  return visitingId() ? [] : phones.flatMap((phone) => phone?.letters.map(({ message }) => recordOf(message.to)) ?? []);
}

/** The table, the active character, the vehicles, and every record of this device that one of those has dealings with. */
function seatsInvolved(): Map<string, Seat<Party>> {
  const visitor = visitingId();
  const vehicles = vehicleIds.value.map((id) => VEHICLE_MARK + id);
  for (const record of [activeId.value, visitor, ...vehicles, ...addressees()]) if (record) records.add(record);
  const seats = new Map<string, Seat<Party>>();
  // The set grows as it is walked.
  for (const record of records) {
    if (isForeign(record)) continue;
    seats.set(record, seatFor(record));
    const state = seatFor(record).state.value;
    for (const other of state ? correspondentsOf(record, state) : [])
      if (record !== visitor || isVehicle(other)) records.add(other);
  }
  return seats;
}

const wasReturned = (state: Party | undefined, call: Errand["call"]): boolean =>
  (call.type === "take-message" || call.type === "take-back") &&
  !!state?.inbox?.[inboxKey(call.args.sender, call.args.message.id)]?.returned;

/**
 * Adding an entry or forgetting one ends what could be redone. So where something can be, the entry of a withdrawn
 * arrival waits there, empty, and is filled again if its sender redoes the move.
 */
function run(record: string, { call, about = "" }: Errand): void {
  const seat = seatFor(record);
  const { lastChange, nextChange } = seat.record;
  const subject = arrivalOf(about);
  const arrives = call.type === "take-message";
  const isAgain = wasReturned(seat.state.peek(), call);
  if (arrives && isAgain && nextChange.peek()?.subject === subject) seat.record.stepQuietly("redo");
  const made = make(seat, call, NO_DICE);
  if ("refusal" in made || !diff(made.before, made.after)) return;
  const { before, after } = made;
  // Storage would refuse it, and the postman would come round with it for ever.
  if (!v.is(schemaOf(record), after)) {
    if (arrives && !call.args.declines)
      run(record, { call: { ...call, args: { ...call.args, declines: true } }, about });
    return;
  }
  const isOnTop = lastChange.peek()?.subject === subject;
  commit(seat, made, arrives && !(isAgain && isOnTop) ? { subject, merge: subject } : { quiet: true });
  const isCleared = !after.taken?.some(({ id }) => moveIn(id) === about);
  // The first time only: after that, the player is undoing, and may want to redo.
  if (call.type === "take-back" && !isAgain && isCleared && isOnTop)
    seat.record.stepQuietly("undo", !nextChange.peek());
  const [news] = call.type === "note-fate" ? newsIn(after).filter(({ message }) => message.id === call.args.id) : [];
  if (news && call.type === "note-fate" && before.outbox?.[call.args.id]?.fate !== call.args.fate)
    toast(newsText(news, recipientOf(news.message)));
}

/** Brings these records into line with what the others have stored. */
export function runErrands(records: Iterable<string>, device: Device): void {
  const othersFor = routesOn(device);
  for (const record of records) {
    const own = seatFor(record).state.value;
    for (const errand of own ? errandsFor(record, own, othersFor(record, own)) : []) run(record, errand);
  }
}

/** Only what a record has stored reaches the others: a move that it shows may yet be refused. */
function doTheRound(): void {
  // A vehicle that has yet to be read would be taken for gone.
  if (!areVehiclesLoaded.peek()) return;
  const seats = [...seatsInvolved()];
  const isReadable = ({ record }: Seat<Party>): boolean =>
    !record.isExchanging && ["ready", "missing"].includes(record.status.value);
  const stored = new Map(
    seats.flatMap(([record, seat]) => (isReadable(seat) ? [[record, seat.state.value] as const] : [])),
  );
  const away = abroad.value;
  const device = {
    stored,
    isHost: link.value?.role === "host",
    visitor: visitingId(),
    away: away && { name: away.name, counterparts: away.counterparts(stored), table: away.view?.value },
  };
  const names = seats.map(([record]) => record);
  batch(() => runErrands(names, device));
  const busy = seats.filter(([, { record }]) => record.isExchanging);
  if (busy.length > 0) void Promise.all(busy.map(([, { record }]) => record.settled())).then(comeRound);
  else away?.tell(stored);
}

let isComing = false;

function comeRound(): void {
  if (isComing) return;
  isComing = true;
  queueMicrotask(() => {
    isComing = false;
    doTheRound();
  });
}

let stop: (() => void) | undefined;

/** From now on, comes round whenever one of those records changes. */
export function startPostman(): void {
  watchVehicles();
  stop ??= effect(() => {
    for (const { record } of seatsInvolved().values()) void record.status.value;
    void areVehiclesLoaded.value;
    comeRound();
  });
}
