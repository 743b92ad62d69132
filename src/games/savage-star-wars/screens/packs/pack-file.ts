import type { RecordKind } from "../../../../storage/record";
import { checkState, writeRecordDocument, type RecordDocument } from "../../../../storage/transfer/documents";
import { ImportError } from "../../../../storage/transfer/import-error";
import { LINK_PARAMETER, packText } from "../../../../storage/transfer/link";
import { sentFromFormat1 } from "../../rules/packs/format-1";
import { asSent, LISTS, MOST_IN_A_LIST, sentPackSchema, withoutDeviceFields, type Pack } from "../../rules/packs/pack";
import { packKind } from "./record";

const sentKind: RecordKind<Pack> = { ...packKind, schema: sentPackSchema, migrations: { 1: sentFromFormat1 } };

export const writePack = (pack: Pack): string => writeRecordDocument(sentKind, pack.id, asSent(pack));

/** Unlike a character's, it gives up nothing to fit. */
export async function packLink(appUrl: string, pack: Pack): Promise<string> {
  const text = writeRecordDocument(sentKind, pack.id, asSent(pack), { leftOut: [] });
  return `${appUrl}#/packs?${LINK_PARAMETER}=${await packText(text)}`;
}

/** Before anything copies or checks their members. */
function refuseLongLists(state: unknown): void {
  for (const field of LISTS) {
    const members = (state as Partial<Pack> | null | undefined)?.[field];
    if (Array.isArray(members) && members.length > MOST_IN_A_LIST) {
      throw new ImportError({
        cause: "out-of-range",
        field,
        value: `${members.length}`,
        expected: `≤ ${MOST_IN_A_LIST}`,
      });
    }
  }
}

export function readPack(document: RecordDocument): Pack {
  refuseLongLists(document.state);
  return withoutDeviceFields(checkState(sentKind, document));
}
