import { number } from "../../../../i18n/format";
import { differenceOf } from "../../../../storage/entry";
import { differing, type Disagreement, type Fact } from "../../../../storage/ui/differences";
import type { Item } from "../../rules/format/gear";
import type { Vehicle } from "../../rules/format/vehicle";
import { hullOf, isWrecked, shieldsLeft } from "../../rules/vehicles/figures";
import { vehicleKind } from "../../state/vehicle-kind";
import { itemName } from "../../words/gear/describe-item";
import { words } from "../../words/terms";
import { designFigures, designText, mountFigures, mountName, vehicleName } from "../../words/vehicles/design";
import { faultText, vehicleText } from "../../words/vehicles/play";
import { factNames as characterFacts, t as characters } from "../characters/words";
import { factNames, t } from "./words";

export const cargoName = (item: Item): string =>
  itemName(item) + (item.quantity === 1 ? "" : `\u00a0×${item.quantity}`);

export const debtText = ({ debt, creditor }: Vehicle): string =>
  [number(debt), creditor.trim()].filter(Boolean).join(" · ");

export const designFacts = (vehicle: Vehicle): Fact[] => [
  [factNames.craft, [...designFigures(vehicle), ...(vehicle.heavyArmour ? [designText.heavyArmour] : [])]],
  [factNames.weapons, vehicle.weapons.map((mount) => `${mountName(mount)} (${mountFigures(mount).join(" · ")})`)],
  [designText.shields, vehicle.shields ? [`${shieldsLeft(vehicle)}/${vehicle.shields}`] : []],
];

export const playFacts = (vehicle: Vehicle): Fact[] => [
  [words.wounds, [isWrecked(vehicle) ? vehicleText.wreck : `${vehicle.wounds}/${hullOf(vehicle)}`]],
  [factNames.faults, vehicle.faults.map((fault) => faultText(vehicle, fault))],
  [factNames.purse, [number(vehicle.credits)]],
  [factNames.cargo, vehicle.cargo.map(cargoName)],
  [factNames.debt, vehicle.debt ? [debtText(vehicle)] : []],
];

const allFacts = (vehicle: Vehicle): Fact[] => [
  [characterFacts.name, [vehicleName(vehicle)]],
  [t.handedOver, [vehicle.handedOver ? factNames.yes : factNames.no]],
  ...playFacts(vehicle),
  [factNames.stations, vehicle.crew.map(({ name }) => name)],
  [factNames.model, [vehicle.model].filter(Boolean)],
  ...designFacts(vehicle),
];

/** What sets two copies of a vehicle apart. */
export function vehicleDifferences(device: Vehicle, other: Vehicle): Disagreement[] {
  const notes = device.notes === other.notes ? [] : [{ label: characterFacts.texts, remark: characters.bothKept }];
  const all = [...differing(allFacts(device), allFacts(other)), ...notes];
  const differs = differenceOf(device, other, vehicleKind.inProgress).patch;
  return all.length === 0 && differs ? [{ label: characterFacts.details }] : all;
}
