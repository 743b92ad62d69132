import { signal } from "@preact/signals";
import { inBothLanguages } from "../../../../i18n/language";
import { readDocument, type RecordDocument } from "../../../../storage/transfer/documents";
import { ImportError } from "../../../../storage/transfer/import-error";
import { incomingBackup, incomingRecord } from "../../../../storage/transfer/incoming";
import { navigate } from "../../../../ui/navigation";
import { closePanel, openPanel } from "../../../../ui/panels";
import { acceptOffer, offerOf, type Offer } from "../../dispatch/fleet";
import { characterKind } from "../../state/character-kind";
import { packKind } from "../../state/pack-kind";
import { readParcel } from "../../state/vehicle-file";
import { vehicleKind } from "../../state/vehicle-kind";
import { t } from "./words";

export const PREVIEW_PANEL = "vehicle-preview";

export const candidate = signal<Offer>();

/** The id of the vehicle that came last. */
export const arrival = signal<string>();

const SCREENS = new Map([
  [characterKind.kind, "/characters"],
  [packKind.kind, "/packs"],
]);

const refusal = (reason: () => string): ImportError =>
  new ImportError({ cause: "explained", reason: inBothLanguages(reason) });

export async function offerVehicle(document: RecordDocument): Promise<void> {
  candidate.value = await offerOf(readParcel(document));
  openPanel(PREVIEW_PANEL, document.id);
}

/** A character, a pack or a backup goes to the screen that deals with it. */
export async function offerText(text: string, unasked = false): Promise<void> {
  const document = await readDocument(text).catch((error: unknown) => {
    throw error instanceof ImportError && error.problem.cause === "foreign" ? refusal(() => t.foreign) : error;
  });
  if (document.type === "backup") {
    incomingBackup.value = document;
    return navigate("/characters", { replace: unasked });
  }
  if (document.kind === vehicleKind.kind) return offerVehicle(document);
  const screen = SCREENS.get(document.kind);
  if (!screen) throw refusal(() => t.otherKind);
  incomingRecord.value = document;
  navigate(screen, { replace: unasked });
}

export async function accept(offer: Offer): Promise<void> {
  candidate.value = await acceptOffer(offer);
  if (candidate.peek()) return;
  arrival.value = offer.id;
  closePanel(PREVIEW_PANEL);
}
