import { MOST_HITS } from "../format/play";
import { VEHICLE_LIMITS, type Due, type Vehicle, type VehicleEvent, type VehicleHit } from "../format/vehicle";
import { resolveDamage, type Blow as NotedBlow, type DamageEffect } from "../harm/damage";
import { hullOf, isWrecked, shieldsLeft } from "./figures";
import { holderOf, isUnnamed, occupantsOf, PILOT } from "./stations";

const KEPT_EVENTS = 4;

type Blow = Pick<VehicleHit, "damage" | "armourPiercing" | "heavy" | "shielded">;

/** What a blow meets. `shields` are those still up. */
export type Plating = Pick<Vehicle, "toughness" | "armour" | "heavyArmour" | "shields">;

export interface Impact extends Pick<DamageEffect, "pierced" | "margin"> {
  /** Heavy armour has turned it. */
  isTurned: boolean;
  /** It reaches Toughness, and so calls for a manoeuvre roll. */
  reaches: boolean;
  /** The points of shields that it costs, and the Wounds that get past them. */
  shields: number;
  wounds: number;
}

export const platingOf = (vehicle: Vehicle): Plating => ({ ...vehicle, shields: shieldsLeft(vehicle) });

/** Before any soak roll. */
export function impactOn({ toughness, armour, heavyArmour, shields: up }: Plating, blow: Blow): Impact {
  // A vehicle is never Shaken, and has no Wound cap.
  const { pierced, margin, wounds } = resolveDamage({
    ...blow,
    toughness,
    armour,
    alreadyShaken: false,
    onExtra: true,
  });
  const isTurned = heavyArmour && !blow.heavy;
  const dealt = isTurned ? 0 : wounds;
  const shields = Math.min(dealt, blow.shielded ?? up);
  return { pierced, margin, isTurned, reaches: !isTurned && margin >= 0, shields, wounds: dealt - shields };
}

/** Of a vehicle that is not at the table, the player notes only the Toughness. */
export const impactOnNoted = (blow: NotedBlow): Impact => impactOn({ ...blow, heavyArmour: false, shields: 0 }, blow);

export const noting = (vehicle: Vehicle, event: VehicleEvent): Vehicle => ({
  ...vehicle,
  events: [...vehicle.events, event].slice(-KEPT_EVENTS),
});

/** A wreck owes nothing more. */
export const owing = (vehicle: Vehicle, ...dues: Due[]): Vehicle =>
  isWrecked(vehicle) ? vehicle : { ...vehicle, dues: [...vehicle.dues, ...dues].slice(-VEHICLE_LIMITS.dues) };

export const withoutDue = (vehicle: Vehicle, due: string): Vehicle => ({
  ...vehicle,
  dues: vehicle.dues.filter(({ id }) => id !== due),
  hits: vehicle.hits.filter(({ id }) => id !== due),
});

/** The count stops one past the limit. `id` names the wreck's roll, if it comes to that. */
export function withWounds(vehicle: Vehicle, wounds: number, id: string): Vehicle {
  const hurt = { ...vehicle, wounds: Math.max(0, Math.min(wounds, hullOf(vehicle) + 1)) };
  if (!isWrecked(hurt)) return { ...hurt, dues: hurt.dues.filter(({ kind }) => kind !== "wreck") };
  if (isWrecked(vehicle)) return hurt;
  return { ...hurt, hits: [], dues: occupantsOf(hurt).length > 0 ? [{ id: `${id} wreck`, kind: "wreck" }] : [] };
}

/** A hit costs its shields once. */
function shieldedFrom(vehicle: Vehicle, hit: VehicleHit): Vehicle {
  if (hit.shielded !== undefined) return vehicle;
  const shielded = impactOn(platingOf(vehicle), hit).shields;
  const hits = vehicle.hits.map((one) => (one.id === hit.id ? { ...one, shielded } : one));
  return { ...vehicle, hits, shieldsLost: vehicle.shieldsLost + shielded };
}

/** Those that the next hit will meet, after the hits that wait and those still `coming`. */
export function shieldsAhead(vehicle: Vehicle, coming: VehicleHit[] = []): number {
  const unheard = coming.filter(({ id }) => !vehicle.hits.some((hit) => hit.id === id));
  return shieldsLeft([...vehicle.hits, ...unheard].reduce(shieldedFrom, vehicle));
}

/** The hits that wait first meet the shields that they struck. */
export function withShieldsBack(vehicle: Vehicle, count: number): Vehicle {
  const struck = vehicle.hits.reduce(shieldedFrom, vehicle);
  return { ...struck, shieldsLost: Math.max(0, struck.shieldsLost - count) };
}

/** Applies a hit, less the Wounds `soaked`, and notes the rolls that it calls for. */
export function landHit(vehicle: Vehicle, hit: VehicleHit, soaked = 0): Vehicle {
  const { id, from, shielded, ...blow } = hit;
  const impact = impactOn(platingOf(vehicle), hit);
  const wounds = Math.max(0, impact.wounds - soaked);
  const row = impact.isTurned ? "turned" : impact.reaches ? "reaches" : "holds";
  const event = { total: blow.damage, row, wounds, shields: impact.shields, soaked: impact.wounds - wounds };
  const noted = noting(withoutDue(shieldedFrom(vehicle, hit), id), { kind: "hit", ...event, names: from });
  if (!impact.reaches) return noted;
  return owing(
    withWounds(noted, vehicle.wounds + wounds, id),
    { id: `${id} control`, kind: "control" },
    ...(wounds > 0 ? [{ id: `${id} critical`, kind: "critical" as const, blow }] : []),
  );
}

/** One that would wound waits for a pilot who is a Wild Card, and may be able to Soak. Nothing, with no room for it. */
export function strikeVehicle(vehicle: Vehicle, hit: VehicleHit): Vehicle | undefined {
  if (isWrecked(vehicle)) return vehicle;
  const pilot = holderOf(vehicle, PILOT)?.who;
  const isWildCard = !!pilot && !isUnnamed(pilot) && pilot.member === undefined;
  const { wounds, reaches } = impactOn(platingOf(vehicle), hit);
  // The hits that came first take the shields, and their Wounds weigh on this one's roll.
  const waits = wounds > 0 || (reaches && vehicle.hits.length > 0);
  if (!isWildCard || !waits) return landHit(vehicle, hit);
  return vehicle.hits.length < MOST_HITS ? { ...vehicle, hits: [...vehicle.hits, hit] } : undefined;
}
