import { computed, effect } from "@preact/signals";
import { dequal } from "dequal/lite";
import type { Leaves } from "../play/crew";
import { runnerOf, type Contender } from "../rules/chase/field";
import type { Course } from "../rules/chase/manoeuvres";
import type { Address } from "../rules/format/address";
import type { Order } from "../rules/format/duty";
import type { Berth, Holder } from "../rules/format/vehicle";
import { isPhone, VEHICLE_MARK } from "../rules/others/ledger";
import { berthsOf, hullAddress, hullName, sceneryOf, type Scenery } from "../rules/table/berths";
import { findFigure, isOfExtras, isSameBody, type Company } from "../rules/table/company";
import { knownAtHome } from "../rules/table/counterpart";
import { findCombatant, isPlayedHere, type Table } from "../rules/table/table";
import { soakDuty, steerDuty, type Craft } from "../rules/vehicles/duties";
import { isWrecked } from "../rules/vehicles/figures";
import { bearsMarksOfScene, isOfControl } from "../rules/vehicles/orders";
import { holderOf, isSamePerson, isUnnamed, occupantsOf, PILOT, withTurretNamed } from "../rules/vehicles/stations";
import { activeCharacter, activeProfile, activeRecord } from "../state/active-character";
import { tableAsRead } from "../state/as-read";
import { visitingId } from "../state/link";
import { tableRecord } from "../state/table";
import { ownVehicles, vehicleIds, vehicleRecord } from "../state/vehicles";
import { vehicleName } from "../words/vehicles/design";
import { abroad } from "./abroad";
import { isUnderWay, undoAboard } from "./active-aboard";
import { activeHelm } from "./active-helm";
import type { How } from "./command";
import { dispatch } from "./dispatch";
import { hosted } from "./hosted";
import { berthOf, makeHostedSeat } from "./hosted-seats";
import {
  activeSeat,
  characterSeat,
  crewSeat,
  hullSeat,
  memberSeat,
  TABLE_SEAT,
  vehicleSeat,
  type VehicleSeat,
} from "./seat-keys";
import { actorSeatOf } from "./seats";
import { sharedUndo, vehiclesAmong } from "./shared-undo";
import { placeOfSeat, seatAt, tableFor } from "./targets";

// The vehicles that this device knows whole, and who plays here for those aboard.

const scenery = computed(() => {
  const table = tableRecord().state.value;
  return table && tableAsRead(sceneryOf(table));
});

export const ownScenery = (): Scenery | undefined => scenery.value;

export interface KnownCraft extends Craft {
  /** Names it in a route or a panel. */
  key: string;
  name: string;
  /** Where this device owns it. `record` is its id, unless it is the table's. */
  seat?: VehicleSeat;
  record?: string;
  /** The table that it is at, and its place there. */
  company?: Company;
  place?: Address;
  /** A linked table shows it, so its crew go by that table's names. */
  isAbroad?: boolean;
}

function berthed(company: Company, berths: Berth[], isAbroad: boolean): KnownCraft[] {
  const own = vehicleIds.value
    .filter((id) => vehicleRecord(id).state.value)
    .map((id) => (isAbroad ? berthOf(id) : VEHICLE_MARK + id));
  return berths
    .filter(({ id }) => !own.includes(id))
    .flatMap((berth) =>
      berth.hulls.flatMap((vehicle, member) => {
        // Of a flight in which a player has taken one craft, the others are still the foes'.
        if (isAbroad && !berth.record && !vehicle.crew.some(({ who }) => findFigure(company, who.id)?.player))
          return [];
        const to = hullAddress(berth, member);
        const seat = isAbroad || berth.record ? undefined : hullSeat(berth.id, member);
        return {
          key: `${berth.id} ${member}`,
          name: hullName(berth, member),
          to,
          place: to,
          vehicle,
          seat,
          company,
          isAbroad,
        };
      }),
    );
}

export const crafts = computed((): KnownCraft[] => {
  const [home, away] = [ownScenery(), abroad.value?.view?.value];
  const table = visitingId() ? away : home;
  const records = ownVehicles.value.flatMap(({ id, vehicle }): KnownCraft | [] => {
    const [to, place] = [VEHICLE_MARK + id, berthOf(id)];
    const craft = {
      key: id,
      record: id,
      name: vehicleName(vehicle),
      to: { id: to, character: to },
      vehicle,
      seat: vehicleSeat(id),
    };
    if (vehicle.handedOver) return [];
    return table && findFigure(table, place) ? { ...craft, company: table, place: { id: place } } : craft;
  });
  return [
    ...records,
    ...(home ? berthed(home, berthsOf(home), false) : []),
    ...(away ? berthed(away, away.vehicles, true) : []),
  ];
});

export const craftCalled = (key: string | null | undefined): KnownCraft | undefined =>
  crafts.value.find((one) => one.key === key);

export const craftsAt = (company: Company): KnownCraft[] => crafts.value.filter((one) => one.company === company);

export const courseAt = (company: Company): Course => ({
  company,
  craftAt: (who) => craftsAt(company).find(({ place }) => place && isSameBody(place, who)),
});

/** This device runs that table. */
export const isMasterOf = (company?: Company): boolean => !!company && company === ownScenery();

/** Whoever plays on this device for a combatant, or for the unnamed crew of a vehicle. */
export function seatAmong(company: Company, { id, member }: Address): string | undefined {
  const craft = craftsAt(company).find(({ place }) => place?.id === id);
  if (craft)
    return craft.record && isUnnamed(holderOf(craft.vehicle, PILOT)?.who ?? { id })
      ? crewSeat(craft.record)
      : undefined;
  if (!isMasterOf(company)) {
    const visitor = characterSeat(visitingId() ?? "");
    return visitingId() && actorSeatOf(visitor).atTable() === id ? visitor : undefined;
  }
  const one = findCombatant(company as Table, id);
  if (!one || !isPlayedHere(one)) return undefined;
  return member === undefined || !isOfExtras(one) ? seatAt(one) : memberSeat(seatAt(one), member);
}

/** The same, for someone aboard. */
export function seatAboard({ record, company, isAbroad }: KnownCraft, who: Address): string | undefined {
  const visitor = visitingId();
  if (isUnnamed(who)) return record && crewSeat(record);
  if (visitor && who.character && who.character === abroad.value?.name) return characterSeat(visitor);
  if (isAbroad || isPhone(who.character)) return undefined;
  if (!who.character) return company && seatAmong(company, who);
  return actorSeatOf(characterSeat(who.character)).state.value && characterSeat(who.character);
}

export function stationSeat(craft: KnownCraft, station: string): string | undefined {
  const holder = holderOf(craft.vehicle, station);
  return holder && seatAboard(craft, holder.who);
}

export const pilotSeat = (craft: KnownCraft): string | undefined => stationSeat(craft, PILOT);

const knownHere = (who: Address): Address => knownAtHome(who, abroad.value?.name, visitingId());

/** A combatant's address in this vehicle's crew. */
export const knownAboard = ({ record }: KnownCraft, who: Address): Address => (record ? knownHere(who) : who);

/** `own` is that seat or, for a group, one of its Extras. */
export const isWithin = (seat: string, own?: string): own is string =>
  !!own && (own === seat || actorSeatOf(own).holder === seat);

/** Those that this seat is aboard or, for a group, that any of its Extras is. */
export const craftsWith = (seat: string): KnownCraft[] =>
  crafts.value.filter((craft) => craft.vehicle.crew.some(({ who }) => isWithin(seat, seatAboard(craft, who))));

/** Those, and any of this device's at the seat's table that waits for its owner, who may not be aboard. */
export function craftsAround(seat: string): KnownCraft[] {
  const [aboard, company] = [craftsWith(seat), tableFor(actorSeatOf(seat))];
  const waiting = company ? craftsAt(company).filter(({ record, vehicle }) => record && vehicle.dues.length > 0) : [];
  return [...new Set([...aboard, ...waiting])];
}

/** The runner that a seat is, or is aboard. */
export function runnerFor(key: string): Contender | undefined {
  const seat = actorSeatOf(key);
  const company = tableFor(seat);
  return company && runnerOf(company, placeOfSeat(seat));
}

/** The other vehicles that somebody is aboard, each with the address by which it knows them. */
export const otherCraftsOf = (craft: KnownCraft, person: Address): (KnownCraft & { who: Address })[] =>
  crafts.value.flatMap((other) => {
    const isNear = other.key !== craft.key && (!!craft.record || !!other.record || other.company === craft.company);
    const aboard = occupantsOf(other.vehicle).find(({ who }) => isSamePerson(knownHere(who), knownHere(person)));
    return isNear && aboard ? { ...other, who: aboard.who } : [];
  });

/** Nobody is aboard two vehicles, so whoever takes a station on one gets off the other. */
export function takeStation(craft: KnownCraft, station: string, holder: Pick<Holder, "who" | "name">, how?: How): void {
  const leaves = otherCraftsOf(craft, holder.who).map(({ to, who }) => ({ to, who }));
  command(craft, { does: "station", station, holder }, how, leaves.length > 0 ? leaves : undefined);
}

const isInAction = ({ company }: KnownCraft): boolean => !!company?.chase || !!company?.round;

/** A character's scene is also that of the vehicles that they are aboard, unless a table has them in a fight. */
const restedBy = (seat: string): Address[] =>
  seat === activeSeat() && isUnderWay.value
    ? craftsWith(seat).flatMap((craft) =>
        craft.seat && !isInAction(craft) && bearsMarksOfScene(craft.vehicle) ? craft.to : [],
      )
    : [];

/** Gives an order to a vehicle: as its own move where this device owns it, and otherwise as a message. */
export function command({ seat, to, isAbroad, vehicle }: KnownCraft, given: Order, how?: How, leaves?: Leaves): void {
  const order = withTurretNamed(vehicle, given);
  if (seat) dispatch(seat, "order", { order, leaves }, how);
  else if (isAbroad) dispatch(characterSeat(visitingId() ?? ""), "send-order", { to, order, leaves }, how);
  else dispatch(TABLE_SEAT, "order-vehicle", { to, order, leaves }, how);
}

hosted.value = {
  makeSeat: makeHostedSeat,
  scenery: ownScenery,
  nameOf: (record) =>
    ownVehicles.value.flatMap(({ id, vehicle }) =>
      VEHICLE_MARK + id === record
        ? vehicleName(vehicle)
        : vehicle.crew.flatMap(({ who, name }) => (record && who.character === record ? name : [])),
    )[0],
  restedBy,
};

const withVehicles = sharedUndo(
  () => ({ main: activeRecord.value, others: vehiclesAmong(craftsAround(activeSeat())) }),
  false,
);

effect(() => void (undoAboard.value = isUnderWay.value ? withVehicles : undefined));

effect(() => {
  const seat = activeSeat();
  const isNear = activeCharacter.value && (activeCharacter.value.seated ?? vehicleIds.value.length > 0);
  isUnderWay.value = !!isNear && (craftsAround(seat).length > 0 || !!tableFor(actorSeatOf(seat))?.chase);
  const steered = isNear
    ? crafts.value.find((craft) => pilotSeat(craft) === seat && !isWrecked(craft.vehicle))
    : undefined;
  // What it owes from an earlier hit comes first.
  const [hit] = steered?.vehicle.dues.length === 0 ? steered.vehicle.hits : [];
  const soak = steered && hit && activeProfile.value && soakDuty(activeProfile.value, steered, hit);
  const helm = steered && {
    duty: steerDuty(steered),
    soak,
    owesControl: steered.vehicle.dues.some(isOfControl),
    key: steered.key,
    name: steered.name,
  };
  if (!dequal(helm, activeHelm.peek())) activeHelm.value = helm;
});
