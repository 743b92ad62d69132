import { checkState, writeRecordDocument, type RecordDocument } from "../../../storage/transfer/documents";
import { ImportError } from "../../../storage/transfer/import-error";
import { LINK_PARAMETER, packText } from "../../../storage/transfer/link";
import { handOverIn, whatIsHandedOver } from "../rules/copies/hand-over";
import { builtFrom, designOf, type Vehicle, type VehicleDesign } from "../rules/format/vehicle";
import { isVehicleId, vehicleKind } from "./vehicle-kind";

/** What leaves the device. */
export interface Parcel {
  id: string;
  state: VehicleDesign | Vehicle;
}

/** It does not name the record, since whoever takes it gives it an id of their own. */
export const copyParcel = (design: VehicleDesign): Parcel => ({ id: "copy", state: designOf(design) });

/** A vehicle keeps its id from one owner to the next. */
export const handOverParcel = (id: string, vehicle: Vehicle): Parcel => ({ id, state: whatIsHandedOver(vehicle) });

export const writeParcel = ({ id, state }: Parcel, about?: Pick<RecordDocument, "leftOut">): string =>
  writeRecordDocument<unknown>(vehicleKind, id, state, about);

export const parcelLink = async (appUrl: string, parcel: Parcel): Promise<string> =>
  `${appUrl}#/vehicles?${LINK_PARAMETER}=${await packText(writeParcel(parcel, { leftOut: [] }))}`;

/** A hand-over has the `id` of its record. A copy has none. */
export interface Received {
  id?: string;
  vehicle: Vehicle;
}

export function readParcel(document: RecordDocument): Received {
  const state = checkState(vehicleKind, document);
  const vehicle = handOverIn(state);
  if (!vehicle) return { vehicle: builtFrom(state) };
  // Under any other id, it would be stored and never listed.
  if (!isVehicleId(document.id)) throw new ImportError({ cause: "invalid-field", field: "id" });
  return { id: document.id, vehicle };
}
