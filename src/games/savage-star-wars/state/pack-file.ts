import type { RecordKind } from "../../../storage/record";
import { checkState, writeRecordDocument, type RecordDocument } from "../../../storage/transfer/documents";
import { LINK_PARAMETER, packText } from "../../../storage/transfer/link";
import { sentFromFormat1 } from "../migrations/pack";
import { asSent, sentPackSchema, withoutDeviceFields, type Pack } from "../rules/packs/pack";
import { packKind } from "./pack-kind";

const sentKind: RecordKind<Pack> = { ...packKind, schema: sentPackSchema, migrations: { 1: sentFromFormat1 } };

export const writePack = (pack: Pack): string => writeRecordDocument(sentKind, pack.id, asSent(pack));

/** Unlike a character's, it gives up nothing to fit. */
export async function packLink(appUrl: string, pack: Pack): Promise<string> {
  const text = writeRecordDocument(sentKind, pack.id, asSent(pack), { leftOut: [] });
  return `${appUrl}#/packs?${LINK_PARAMETER}=${await packText(text)}`;
}

export const readPack = (document: RecordDocument): Pack => withoutDeviceFields(checkState(sentKind, document));
