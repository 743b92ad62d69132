import { inBothLanguages } from "../../../i18n/language";
import { translations } from "../../../i18n/translations";
import { peekRecord } from "../../../storage/catalogue";
import { newId } from "../../../storage/record";
import { ImportError } from "../../../storage/transfer/import-error";
import { importRecord } from "../../../storage/transfer/import-records";
import { handedOver, standingOf, takenBack, type Standing } from "../rules/copies/hand-over";
import type { Vehicle } from "../rules/format/vehicle";
import type { Received } from "../state/vehicle-file";
import { vehicleKind } from "../state/vehicle-kind";
import { vehicleRecord } from "../state/vehicles";

const labels = translations({
  handedOver: { en: "Vehicle handed over", fr: "Véhicule confié" },
  takenBack: { en: "Vehicle taken back", fr: "Véhicule repris" },
  received: { en: "Vehicle received", fr: "Véhicule reçu" },
});

export function handOver(id: string): void {
  const handOverId = newId();
  const label = inBothLanguages(() => labels.handedOver);
  vehicleRecord(id).change(label, (vehicle) => handedOver(vehicle, handOverId));
}

export function takeBack(id: string): void {
  const label = inBothLanguages(() => labels.takenBack);
  vehicleRecord(id).change(label, takenBack);
}

/** What has come, and what it meets on this device. */
export interface Offer {
  /** Of the record that it would become. */
  id: string;
  vehicle: Vehicle;
  isCopy: boolean;
  standing: Standing;
  own?: Vehicle;
  isBinned: boolean;
}

/** A copy gets its id here, so that accepting one offer twice makes one record. */
export async function offerOf({ id, vehicle }: Received): Promise<Offer> {
  if (id === undefined) return { id: newId(), vehicle, isCopy: true, standing: "new", isBinned: false };
  const reading = await peekRecord(vehicleKind, id);
  if (reading.status === "newer") throw new ImportError({ cause: "newer" });
  const own = reading.status === "ready" ? reading.state : reading.binned;
  return { id, vehicle, isCopy: false, standing: standingOf(vehicle, own), own, isBinned: !!reading.binned };
}

/** Stores it, unless another tab has since changed what it meets: the offer is then given back, as it now stands. */
export async function acceptOffer(offer: Offer): Promise<Offer | undefined> {
  const { id, vehicle } = offer;
  const now = offer.isCopy ? offer : await offerOf({ id, vehicle });
  if (now.standing !== offer.standing || now.standing === "known") return now;
  const label = inBothLanguages(() => labels.received);
  await importRecord(vehicleKind, { id, state: vehicle }, label);
  return undefined;
}
