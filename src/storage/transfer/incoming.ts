import { signal } from "@preact/signals";
import type { BackupDocument, RecordDocument } from "./documents";

/** Either file field takes either kind of file, and leaves here what the other screen deals with. */
export const incomingBackup = signal<BackupDocument>();
export const incomingRecord = signal<RecordDocument>();
