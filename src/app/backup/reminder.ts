import * as v from "valibot";
import { changedSince } from "../../storage/saving";
import { defineSetting } from "../../storage/settings";

const DAY_MS = 86_400_000;
const REMIND_AFTER_DAYS = 14;
const SNOOZE_DAYS = 7;

const snoozedUntil = defineSetting("device.backup-snoozed-until", v.number(), 0);

/** Whole days since the oldest change that no backup holds. */
export const daysWithoutBackup = (): number => Math.floor((Date.now() - (changedSince.value ?? Date.now())) / DAY_MS);

export const isBackupOverdue = (): boolean => daysWithoutBackup() >= REMIND_AFTER_DAYS;

export const isReminderDue = (): boolean => isBackupOverdue() && Date.now() > snoozedUntil.value;

export function snoozeReminder(): void {
  snoozedUntil.value = Date.now() + SNOOZE_DAYS * DAY_MS;
}
