import { findEntry } from "../character/catalog";
import type { CustomEntry } from "../format/build";
import { ENTRY_ID, MOST_IN_A_LIST, type Pack } from "./pack";

/** An entry knows its own switch by its id, so its effects are renamed with it. */
export const renamed = (entry: CustomEntry, id: string): CustomEntry => ({
  ...entry,
  id,
  effects: JSON.parse(JSON.stringify(entry.effects), (_, value: unknown) => (value === entry.id ? id : value)),
});

const inOrder = (_: string, value: unknown): unknown =>
  value && typeof value === "object" && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** Without what only a character's copy says. */
export const asInPack = ({ replaced, pack, ...entry }: CustomEntry): CustomEntry => entry;

/** An entry whose id is taken gets a number: `~2` for good in the player's own pack, `+2` only outside its pack. */
export const idInPack = (id: string): string => id.replace(/\+\d+$/, "");

const firstId = (id: string): string => idInPack(id).replace(/~\d+$/, "");

const contents = new WeakMap<CustomEntry, string>();

/** The same for an entry and its unchanged copies, even one that had to take another id. */
function contentOf(entry: CustomEntry): string {
  const content = contents.get(entry) ?? JSON.stringify(renamed(asInPack(entry), firstId(entry.id)), inOrder);
  contents.set(entry, content);
  return content;
}

export const isSameEntry = (a: CustomEntry, b: CustomEntry): boolean =>
  firstId(a.id) === firstId(b.id) && contentOf(a) === contentOf(b);

/** FNV-1a, with the length. */
function fingerprint(entry: CustomEntry): string {
  const content = contentOf(entry);
  let hash = 0x811c9dc5;
  for (let at = 0; at < content.length; at++) hash = Math.imul(hash ^ content.charCodeAt(at), 0x01000193);
  return `${content.length}-${(hash >>> 0).toString(36)}`;
}

/** Under an id that neither these entries nor the game's own have. */
export function besides(taken: readonly CustomEntry[], entry: CustomEntry, mark: "~" | "+" = "+"): CustomEntry {
  const stem = mark === "~" ? firstId(entry.id) : idInPack(entry.id);
  const isFree = (id: string): boolean => !findEntry(id) && !taken.some((other) => other.id === id);
  let id = entry.id;
  for (let number = 2; !isFree(id); number++) id = stem.slice(0, 190) + mark + number;
  return id === entry.id ? entry : renamed(entry, id);
}

/** So that a character who still holds one of the pack's present entries never brings it back. */
export const rememberEntries = (own: Pack): Pack => ({
  ...own,
  known: [...new Set([...(own.known ?? []), ...own.entries.map(fingerprint)])],
});

/** Adds the characters' entries that come from no pack to the player's own. Returns it as it is if there are none. */
export function gather(own: Pack, received: readonly Pack[], found: readonly CustomEntry[]): Pack {
  const known = new Set(own.known);
  const others = received.flatMap((pack) => pack.entries);
  const entries = [...own.entries];
  for (const entry of found) {
    if (entry.pack || !ENTRY_ID.test(entry.id) || entries.length >= MOST_IN_A_LIST) continue;
    const all = [...entries, ...others];
    if (known.has(fingerprint(entry)) || all.some((other) => isSameEntry(other, entry))) continue;
    entries.push(besides(all, renamed(asInPack(entry), idInPack(entry.id)), "~"));
  }
  return entries.length === own.entries.length ? own : { ...own, entries };
}
