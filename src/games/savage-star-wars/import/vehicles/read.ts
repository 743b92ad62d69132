import { isFoundryActor, isFoundryVehicle } from "../foundry";
import { nameIn } from "../head";
import { readAs, type Kind, type Reading } from "../read";
import { creature, noFigures, otherThanVehicle, ownVehicleExport } from "../refusals";
import { isSavagedExport } from "../savaged";
import { atOnce, type Steps } from "../steps";
import { vehicleOf, type ImportedVehicle } from "./design";
import { readFoundryVehicle } from "./foundry";
import { readVehicleBlock } from "./stat-block";

const VEHICLES: Kind<ImportedVehicle> = {
  ofRecord(document) {
    if (isFoundryVehicle(document)) return vehicleOf(readFoundryVehicle(document));
    if (isFoundryActor(document) || isSavagedExport(document)) throw creature(document.text("name"));
    return undefined;
  },
  *ofBlock(block) {
    if (!block.isVehicle) throw creature(nameIn(block));
    return vehicleOf(yield* readVehicleBlock(block));
  },
  noBlock: noFigures,
  otherData: otherThanVehicle,
  ownExport: ownVehicleExport,
};

/** Reads stat blocks and Foundry vehicles. Throws an `ImportError` if no vehicle can be read. */
export const readVehiclesInSteps = (text: string): Steps<Reading<ImportedVehicle>> => readAs(VEHICLES, text);

export const readVehicles = (text: string): Reading<ImportedVehicle> => atOnce(readVehiclesInSteps(text));
