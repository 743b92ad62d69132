import { dayAndTime } from "../../i18n/dates";
import { translations } from "../../i18n/translations";

export const versions = translations({
  device: { en: "On this device", fr: "Sur cet appareil" },
  newer: { en: "newer", fr: "plus récent" },
  unknown: { en: "date unknown", fr: "date inconnue" },
});

/** When one version of a record was last changed, and whether it is the newer of the two. */
export function versionDate(at: number | undefined, otherAt?: number): string {
  if (at === undefined) return versions.unknown;
  return at > (otherAt ?? at) ? `${dayAndTime(at)} · ${versions.newer}` : dayAndTime(at);
}
