import { totalOf, type Line } from "../../../../chance/lines";
import { vehicleCriticalHits, vehicleDamage, vehicles } from "../../data/rules/vehicles.yaml";
import { CRAFT_EMBLEMS, VEHICLE_EMBLEM_ICONS, type VehicleEmblemId } from "../../data/vehicle-emblems";
import { nonZero } from "../character/stat-lines";
import { subjectOf, type Subject } from "../character/traits";
import type { Fault, Mount, Vehicle, VehicleDesign } from "../format/vehicle";
import { scaleOfSize } from "../rolls/against";

type Craft = (typeof vehicles.crafts)[number];

export const craftOf = ({ craft }: Pick<VehicleDesign, "craft">): Craft =>
  vehicles.crafts.find(({ id }) => id === craft) as Craft;

const isEmblem = (id = ""): id is VehicleEmblemId => Object.hasOwn(VEHICLE_EMBLEM_ICONS, id);

export const vehicleEmblem = ({ emblem, craft }: Pick<VehicleDesign, "emblem" | "craft">): VehicleEmblemId =>
  isEmblem(emblem) ? emblem : CRAFT_EMBLEMS[craft];

export const steering = (design: VehicleDesign): Subject => subjectOf(craftOf(design).steers);
export const mending = (design: VehicleDesign): Subject => subjectOf(craftOf(design).repairs);

/** The row of a table that goes by Scale. */
export const rowForSize = <Row extends { upToScale?: number }>(rows: readonly Row[], size: number): Row =>
  rows.find(({ upToScale = Infinity }) => scaleOfSize(size) <= upToScale) as Row;

/** The row of a table that goes by a roll. */
export const rowForTotal = <Row extends { from: number; to: number }>(rows: readonly Row[], total: number): Row =>
  rows.find(({ from, to }) => total >= from && total <= to) as Row;

/** The Wounds that it can take. One more wrecks it. */
export const hullOf = ({ woundLimit, size }: Pick<VehicleDesign, "woundLimit" | "size">): number =>
  woundLimit ?? rowForSize(vehicleDamage.limits, size).wounds;

export const isWrecked = (vehicle: Vehicle): boolean => vehicle.wounds > hullOf(vehicle);

export const shieldsLeft = ({ shields, shieldsLost }: Vehicle): number => Math.max(0, shields - shieldsLost);

const faultsOf = ({ faults }: Vehicle, kind: Fault["kind"]): number => faults.filter((one) => one.kind === kind).length;

export const HANDLING = { fr: "Maniabilité", en: "Handling" };
const AT_WORST = { fr: "Maniabilité au plus bas", en: "Handling at its worst" };

export function handlingLines(vehicle: Vehicle): Line[] {
  const { handlingPerWound, worstHandling } = vehicleDamage;
  const lines = [
    { value: vehicle.handling, source: vehicles.id, label: HANDLING },
    { value: vehicle.wounds * handlingPerWound, source: vehicleDamage.id },
    { value: faultsOf(vehicle, "controls") * vehicleCriticalHits.handling, source: vehicleCriticalHits.id },
  ];
  const spared = Math.max(0, Math.min(worstHandling, vehicle.handling) - totalOf(lines));
  return nonZero([...lines, { value: spared, source: vehicleDamage.id, label: AT_WORST }]);
}

/** In km/h. Each hit to the engine takes its share of the speed that it was built with. */
export function speedOf(vehicle: Vehicle): number {
  const percent = 100 + faultsOf(vehicle, "engine") * vehicleCriticalHits.speedPercent;
  return isWrecked(vehicle) ? 0 : Math.max(0, Math.round((vehicle.speed * percent) / 100));
}

export const isDestroyed = ({ faults }: Vehicle, { id }: Mount): boolean => faults.some(({ weapon }) => weapon === id);

/** `sides` are those of the pilot's manoeuvre die: 0 with no pilot, or an untrained one. */
export const vehicleParry = (sides: number): number => vehicles.parry + Math.floor(sides / 2);
