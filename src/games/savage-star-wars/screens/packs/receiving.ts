import { signal } from "@preact/signals";
import { diff } from "../../../../patches/patch";
import { readDocument, type RecordDocument } from "../../../../storage/transfer/documents";
import { ImportError } from "../../../../storage/transfer/import-error";
import { incomingBackup, incomingRecord } from "../../../../storage/transfer/incoming";
import { navigate } from "../../../../ui/navigation";
import { openPanel } from "../../../../ui/panels";
import { acceptPack, reachOf, revisionFor, type Reach, type Revision } from "../../dispatch/received-packs";
import { asSent, type Pack } from "../../rules/packs/pack";
import { readPack } from "../../state/pack-file";
import { packKind } from "../../state/pack-kind";
import { packRecord } from "../../state/packs";
import { packName } from "./describe";
import { t } from "./words";

export const PREVIEW_PANEL = "pack-preview";

export interface Candidate {
  revision: Revision;
  reach: Reach;
}

export const candidate = signal<Candidate>();

/** The pack that came last. `reach` is absent if it changed nothing. */
export const arrival = signal<{ pack: Pack; reach?: Reach }>();

export async function accept({ revision: { after: pack }, reach }: Candidate): Promise<void> {
  await acceptPack(() => t.received(packName(pack), pack.version), pack);
  arrival.value = { pack, reach };
}

/** A new pack that the player went and fetched is taken at once. A link that anyone may send is `unasked`. */
export async function offerPack(document: RecordDocument, unasked = false): Promise<void> {
  const revision = await revisionFor(readPack(document));
  const { key, before, after } = revision;
  const status = packRecord(key).status.peek();
  if (status === "newer") throw new ImportError({ cause: "newer" });
  const offered = { revision, reach: await reachOf(revision) };
  const { characters, options } = offered.reach;
  if (!diff(asSent(before), after) && characters.length + Object.keys(options).length === 0) {
    arrival.value = { pack: after };
  } else if (before.version === 0 && characters.length === 0 && !unasked) {
    await accept(offered);
  } else {
    candidate.value = offered;
    openPanel(PREVIEW_PANEL, after.id);
  }
}

/** A character or a backup goes to the screen that deals with it. */
export async function offerText(text: string, unasked = false): Promise<void> {
  const document = await readDocument(text);
  if (document.type === "backup") incomingBackup.value = document;
  else if (document.kind === packKind.kind) return offerPack(document, unasked);
  else incomingRecord.value = document;
  navigate("/characters", { replace: unasked });
}
