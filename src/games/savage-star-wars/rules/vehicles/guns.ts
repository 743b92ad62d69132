import acquisition from "virtual:savage-star-wars/acquisition";
import { scale } from "../../data/rules/situations.yaml";
import { vehicleWeapons } from "../../data/rules/vehicles.yaml";
import { alternatives } from "../../data/schema/alternatives";
import { stepOf } from "../character/die-steps";
import type { Profile } from "../character/profile";
import { nonZero } from "../character/stat-lines";
import { traitStep, type Subject } from "../character/traits";
import { attackRequest } from "../combat/attack";
import type { Address } from "../format/address";
import type { Gun } from "../format/duty";
import type { Mount, Vehicle } from "../format/vehicle";
import { itemFrom } from "../gear/items";
import { linkOf, type WeaponItem } from "../gear/weapons";
import { scaleOfSize } from "../rolls/against";
import type { RollRequest, TraitRequest } from "../rolls/request";
import { countsAsSpecialised, withSwitch } from "../rolls/switches";
import { isDestroyed, isWrecked, steering } from "./figures";
import { holderOf, isSamePerson, PILOT, stationOf } from "./stations";

const AT_THE_CONTROLS = "firing-at-the-controls";

/** The die that the Gunner Edge asks for in each skill that steers. */
const LEAST_DICE = (acquisition["edge/gunner"]?.requires ?? []).flatMap(alternatives);

function knowsCraft(profile: Profile, { trait, specialisation = "" }: Subject): boolean {
  const isSkilled = LEAST_DICE.some(
    (least) => "die" in least && least.trait === trait && traitStep(profile, trait) >= stepOf(least.die),
  );
  return isSkilled && countsAsSpecialised(profile, trait, specialisation);
}

/** For a pilot who both steers and fires, on either roll, unless they have switched it off for the turn. */
export const atTheControls = (profile: Profile, steering: Subject): Record<string, boolean> =>
  knowsCraft(profile, steering)
    ? { [AT_THE_CONTROLS]: profile.character.situation?.switches?.[AT_THE_CONTROLS] ?? true }
    : {};

/** A roll that was made at the controls, once its pilot has said whether they know the craft. */
export const asKnown = <Request extends RollRequest>(request: Request, knows: boolean): Request =>
  request.switches?.[AT_THE_CONTROLS] === undefined ? request : withSwitch(request, AT_THE_CONTROLS, knows);

export const firesFromControls = (vehicle: Vehicle): boolean =>
  vehicle.weapons.some((mount) => gunOn(vehicle, mount).controls);

export function gunOn(vehicle: Vehicle, mount: Mount, on?: Address): Gun {
  const [gunner, pilot] = [holderOf(vehicle, stationOf(mount)), holderOf(vehicle, PILOT)];
  return {
    mount,
    on,
    size: vehicle.size,
    ...(gunner && pilot && isSamePerson(gunner.who, pilot.who) && { controls: steering(vehicle) }),
    barred: isWrecked(vehicle) ? "wrecked" : isDestroyed(vehicle, mount) ? "destroyed" : undefined,
  };
}

/** It is fired as any weapon in hand is. Its vehicle counts its shots. */
export const gunAsWeapon = ({ mount: { id, name, weapon } }: Gun): WeaponItem =>
  itemFrom({ id: `mount ${id}`, name, kind: "weapon", equipped: true, weapon }) as WeaponItem;

export function gunRequest(profile: Profile, gun: Gun, rate = 1): TraitRequest {
  const { scale: noted, ...situation } = profile.character.situation ?? {};
  const request = attackRequest(profile, gunAsWeapon(gun), situation, rate);
  const { size, controls } = gun;
  const link = linkOf(gun.mount.weapon);
  const lines = nonZero([
    { value: link?.add ?? 0, source: vehicleWeapons.id, label: link?.name },
    { value: noted === undefined ? 0 : noted - scaleOfSize(size), source: scale.id },
  ]);
  return {
    ...request,
    size,
    fixed: gun.mount.fixed,
    lines: [...(request.lines ?? []), ...lines],
    switches: { ...request.switches, ...(controls && atTheControls(profile, controls)) },
  };
}
