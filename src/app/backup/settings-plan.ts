import { dequal } from "dequal";
import * as v from "valibot";
import type { Fields } from "../../storage/kind";
import { isPortableSetting } from "../../storage/transfer/portable-settings";

/** The lines of a preview, and the settings that each stands for. */
const GROUPS = {
  tableOptions: ["table-options"],
  rollHistory: ["roll-history"],
  deck: ["loose-deck"],
  language: ["language"],
  theme: ["theme"],
  realChance: ["real-dice", "real-cards"],
} satisfies Record<string, string[]>;

type SettingGroup = keyof typeof GROUPS | "otherSettings";

export interface PlannedSettings {
  group: SettingGroup;
  values: Fields;
  isSuggested: boolean;
}

export interface SettingsPlan {
  /** Written without a question, since they take nothing away. */
  added: Fields;
  newBookmarks: number;
  replaced: PlannedSettings[];
}

const groupOf = (name: string): SettingGroup =>
  (Object.keys(GROUPS) as (keyof typeof GROUPS)[]).find((group) => GROUPS[group].includes(name)) ?? "otherSettings";

const idsIn = (value: unknown): string[] => (v.is(v.array(v.string()), value) ? value : []);

/** Settings have no date: one that the player has set stays by default on a device with newer play. */
export function planSettings(saved: Fields, own: Fields, isDeviceNewer: boolean): SettingsPlan {
  const { bookmarks, "active-character": activeCharacter, ...others } = saved;
  const ownBookmarks = idsIn(own.bookmarks);
  const newBookmarks = idsIn(bookmarks).filter((id) => !ownBookmarks.includes(id));
  const added: Fields = {};
  if (newBookmarks.length > 0) added.bookmarks = [...ownBookmarks, ...newBookmarks];
  if (activeCharacter && !own["active-character"]) added["active-character"] = activeCharacter;

  const replaced = new Map<SettingGroup, PlannedSettings>();
  for (const [name, value] of Object.entries(others)) {
    if (!isPortableSetting(name) || dequal(value, own[name])) continue;
    const group = groupOf(name);
    const { values, isSuggested = true } = replaced.get(group) ?? {};
    const losesNothingNewer = !isDeviceNewer || own[name] === undefined;
    replaced.set(group, { group, values: { ...values, [name]: value }, isSuggested: isSuggested && losesNothingNewer });
  }
  return { added, newBookmarks: newBookmarks.length, replaced: [...replaced.values()] };
}
