import type { Fields } from "../kind";
import { localKeys, readLocal, writeLocal } from "../local";
import { reloadSettings, SETTING_PREFIX } from "../settings";

/** A preference despite its key, which stays because it is stored on players' devices. */
const DICE_SWITCH = "device.dice-with-state";

export const isPortableSetting = (name: string): boolean => !name.startsWith("device.") || name === DICE_SWITCH;

/** The settings that a backup holds, by name. */
export function readSettings(): Fields {
  const names = localKeys(SETTING_PREFIX).map((key) => key.slice(SETTING_PREFIX.length));
  return Object.fromEntries(names.filter(isPortableSetting).map((name) => [name, readLocal(SETTING_PREFIX + name)]));
}

export function writeSettings(settings: Fields): void {
  for (const [name, value] of Object.entries(settings)) {
    if (isPortableSetting(name)) writeLocal(SETTING_PREFIX + name, value);
  }
  reloadSettings();
}
