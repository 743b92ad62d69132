import { KINDS } from "../../src/app/backup/kinds";
import { readDocument } from "../../src/storage/transfer/documents";
import { label, loadDatabase, openPage, sample } from "./helpers";

/** A record of the app's own kinds, once any migration and any log have been stored. */
export async function open(kindName, id) {
  const page = await openPage();
  const kind = KINDS.find((one) => one.kind === kindName);
  const record = page.openRecord(kind, id);
  await record.loaded;
  await page.whenSaved();
  await record.settled();
  return { page, kind, record };
}

async function restore(backup) {
  await openPage();
  const { restoreBackup } = await import("../../src/storage/transfer/import-records");
  await restoreBackup(KINDS, await readDocument(JSON.stringify(backup)), label("Restored"));
}

/** The two ways in which a frozen folder's records reach an empty device. */
export const waysToLoad = (folder) => [
  ["database", () => loadDatabase(sample(`${folder}/database`))],
  ["backup", () => restore(sample(`${folder}/backup`))],
];
