import { dodge } from "../../data/rules/stats.yaml";
import { INCAPACITATED } from "../character/conditions";
import { sidesAt, stepOf } from "../character/die-steps";
import { remembered } from "../character/remembered";
import type { Address } from "../format/address";
import { LONGEST_NAME } from "../format/fields";
import type { Glimpse } from "../format/glimpse";
import type { Defences, Summary } from "../format/summary";
import { builtFrom, type Berth, type Flight, type Holder, type Vehicle, type VehicleDesign } from "../format/vehicle";
import { distinctName } from "../npc/making";
import { undeliveredIn } from "../others/ledger";
import { calledBy, numbered } from "../others/summary";
import { suffers, VULNERABLE } from "../rolls/against";
import { hullOf, isWrecked, speedOf, steering, vehicleEmblem, vehicleParry } from "../vehicles/figures";
import { shieldsAhead } from "../vehicles/hits";
import {
  atStation,
  crewFor,
  holderOf,
  isUnnamed,
  occupantsOf,
  PILOT,
  redesigned,
  stationsOf,
} from "../vehicles/stations";
import { addressOf, isOfExtras, summaryAt } from "./company";
import {
  combatantFrom,
  findCombatant,
  findHidden,
  forNpcs,
  LIMITS,
  type Combatant,
  type NpcSeat,
  type Table,
} from "./table";

// The vehicles at the table.

export const berthsOf = ({ vehicles = [] }: Pick<Table, "vehicles">): Berth[] => vehicles;

export const findBerth = (table: Pick<Table, "vehicles">, id: string | undefined): Berth | undefined =>
  berthsOf(table).find((one) => one.id === id);

/** One that the table itself owns. */
export const ownBerth = (table: Table, id: string | undefined): Berth | undefined =>
  berthsOf(table).find((one) => one.id === id && !one.record);

export const withBerths = ({ vehicles: _before, ...table }: Table, vehicles: Berth[]): Table =>
  vehicles.length > 0 ? { ...table, vehicles } : table;

export const withHull = (table: Table, berth: Berth, member: number, hull: Vehicle): Table =>
  withBerths(
    table,
    berthsOf(table).map((one) => (one === berth ? { ...berth, hulls: berth.hulls.with(member, hull) } : one)),
  );

export const berthName = ({ hulls }: Berth): string => hulls[0]?.name ?? "";

/** One craft of a flight goes by its number. */
export const hullName = (berth: Berth, member = 0): string =>
  berth.hulls.length > 1 ? numbered(berthName(berth), member) : berthName(berth);

export const hullAddress = ({ id, record, hulls }: Berth, member: number): Address => ({
  id,
  ...(record && { character: record }),
  ...(hulls.length > 1 && { member }),
});

/** The combatant who holds a station, if they are at this table. */
const combatantFor = ({ combatants }: Table, { id, character }: Address): Combatant | undefined =>
  combatants.find((one) => (character ? one.player && one.character === character : one.id === id));

function placeOf(table: Table, who?: Address): Address | undefined {
  const one = who && combatantFor(table, who);
  return one && addressOf(one, isOfExtras(one) ? (who.member ?? 0) : undefined);
}

/** `pilot` steers nothing once down. Nothing, while their die is only on paper. */
export function parryUnder(vehicle: Vehicle, pilot?: Summary): number | undefined {
  if (isUnnamed(holderOf(vehicle, PILOT)?.who ?? { id: "" })) return vehicleParry(sidesAt(stepOf(vehicle.crewDie)));
  const sides = pilot && !suffers(pilot, INCAPACITATED) ? pilot.steers?.[steering(vehicle).trait] : 0;
  return sides === undefined ? undefined : vehicleParry(sides);
}

function defencesOf(table: Table, berth: Berth, member: number): Defences {
  const vehicle = berth.hulls[member] as Vehicle;
  const { toughness, armour, size, wounds, heavyArmour } = vehicle;
  const pilot = placeOf(table, holderOf(vehicle, PILOT)?.who);
  const atControls = findCombatant(table, pilot?.id);
  const summary = atControls && summaryAt(atControls, pilot?.member);
  const coming = undeliveredIn(table).flatMap(({ id, from, ...message }) =>
    message.kind === "hit" && message.to.id === berth.id ? { ...message.args, id, from } : [],
  );
  const conditions = [isWrecked(vehicle) && INCAPACITATED, summary && suffers(summary, VULNERABLE) && VULNERABLE];
  return {
    name: hullName(berth, member),
    parry: parryUnder(vehicle, summary),
    dodge: dodge.base,
    toughness,
    armour,
    size,
    shifts: [],
    wounds,
    woundLimit: hullOf(vehicle),
    conditions: conditions.flatMap((id) => (id ? { id } : [])),
    hull: {
      speed: speedOf(vehicle),
      heavyArmour,
      shields: shieldsAhead(vehicle, coming),
      pilot,
      aboard: occupantsOf(vehicle).flatMap(({ who }) => placeOf(table, who) ?? []),
    },
  };
}

const crewOf = ({ hulls }: Berth): Holder[] => hulls.flatMap(({ crew }) => crew);

/** The party's own, and any other that a player has got into. */
export const isPlayers = (table: Table, berth: Berth): boolean =>
  !!berth.record || crewOf(berth).some(({ who }) => combatantFor(table, who)?.player);

function glimpseOf(table: Table, berth: Berth): Glimpse {
  const members = berth.hulls.map((_, member) => defencesOf(table, berth, member));
  const [first] = members as [Defences];
  return {
    id: berth.id,
    player: !!berth.record || members.every(({ hull }) => findCombatant(table, hull?.pilot?.id)?.player),
    character: berth.record,
    emblem: vehicleEmblem(berth.hulls[0] as Vehicle),
    turn: "waiting",
    seen: { ...first, name: berthName(berth) },
    ...(members.length > 1 && { members }),
  };
}

/** An opponent's vehicle is hidden along with its crew. */
const isInSight = (table: Table, berth: Berth): boolean =>
  isPlayers(table, berth) || !crewOf(berth).some(({ who }) => findHidden(table, who.id));

/** The table, with its vehicles as targets. */
export type Scenery = Table & { hulls: Glimpse[] };

export const sceneryOf = remembered((table: Table): Scenery => ({
  ...table,
  hulls: berthsOf(table).flatMap((berth) => (isInSight(table, berth) ? glimpseOf(table, berth) : [])),
}));

/** A record's vehicle is at the table for as long as somebody who sits there is aboard. */
export function withVisiting(table: Table, record: string, vehicle?: Vehicle): Table {
  const berths = berthsOf(table);
  const place = berths.findIndex((one) => one.record === record);
  if (!vehicle?.crew.some(({ who }) => combatantFor(table, who)))
    return place < 0 ? table : withBerths(table, berths.toSpliced(place, 1));
  const berth = { id: record, record, hulls: [vehicle] };
  if (place >= 0) return withBerths(table, berths.with(place, berth));
  return berths.length < LIMITS.vehicles ? withBerths(table, [...berths, berth]) : table;
}

/** An opponent's flight, and the Extras who crew it, one to a craft. `crewName` makes their name from its own. */
export function flightAmong(
  others: Berth[],
  { design, count }: Flight,
  id: string,
  crewName: (name: string) => string,
): { berth: Berth; crew: NpcSeat } {
  const name = distinctName(design.name, others.map(berthName));
  const actor = crewFor(design, crewName(name).slice(0, LONGEST_NAME), count);
  const crew = combatantFrom({ id: crewThatCameWith({ id }), actor }) as NpcSeat;
  const hulls = Array.from({ length: count }, (_, member) => {
    const holder = { who: { id: crew.id, member }, name: calledBy(actor, member) };
    return {
      ...builtFrom(design),
      name,
      crew: stationsOf(design).map((station) => ({ station, ...holder })),
    };
  });
  return { berth: { id, hulls }, crew };
}

/** The crew that came with the flight takes any station that the new design adds, and any new die or skill. */
export function withRedesigned(table: Table, berth: Berth, design: VehicleDesign): Table {
  const crew = crewThatCameWith(berth);
  const hulls = berth.hulls.map((hull) => {
    const own = hull.crew.find(({ who }) => who.id === crew);
    const added = own ? stationsOf(design).filter((station) => !stationsOf(hull).includes(station)) : [];
    return added.reduce((craft, station) => atStation(craft, station, own), redesigned(hull, design));
  });
  const changed = withBerths(
    table,
    berthsOf(table).map((one) => (one === berth ? { ...berth, hulls } : one)),
  );
  if (berth.hulls.every(({ crewDie, craft }) => crewDie === design.crewDie && craft === design.craft)) return changed;
  const { attributes, skills } = crewFor(design, "", 1);
  return forNpcs(changed, (one) =>
    one.id === crew ? { ...one, actor: { ...one.actor, attributes, skills: { ...one.actor.skills, ...skills } } } : one,
  );
}

/** The combatant that came with an opponent's vehicle. */
export const crewThatCameWith = ({ id }: Pick<Berth, "id">): string => `${id}-crew`;
