import { canonical } from "../../../../patches/fingerprint";
import { findEntry } from "../character/catalog";
import { remembered } from "../character/remembered";
import type { CustomEntry } from "../format/build";
import { entryDesign } from "./designs";

/** An entry knows its own switch by its id, so its effects are renamed with it. */
export const renamed = (entry: CustomEntry, id: string): CustomEntry => ({
  ...entry,
  id,
  effects: JSON.parse(JSON.stringify(entry.effects), (_, value: unknown) => (value === entry.id ? id : value)),
});

/** An entry whose id is taken gets a number: `~2` for good in the player's own pack, `+2` only outside its pack. */
export const idInPack = (id: string): string => id.replace(/\+\d+$/, "");

export const firstId = (id: string): string => idInPack(id).replace(/~\d+$/, "");

/** The id of the pack's entry that this is a copy of. */
export const entryOrigin = ({ id, origin }: CustomEntry): string => origin ?? idInPack(id);

/** The same for an entry and its unchanged copies, even one that had to take another id. */
const contentOf = remembered((entry: CustomEntry): string => canonical(renamed(entryDesign(entry), firstId(entry.id))));

export const isSameEntry = (a: CustomEntry, b: CustomEntry): boolean =>
  firstId(a.id) === firstId(b.id) && contentOf(a) === contentOf(b);

/** Under an id that neither these entries nor the game's own have. */
export function besides(taken: readonly CustomEntry[], entry: CustomEntry, mark: "~" | "+" = "+"): CustomEntry {
  const stem = mark === "~" ? firstId(entry.id) : idInPack(entry.id);
  const isFree = (id: string): boolean => !findEntry(id) && !taken.some((other) => other.id === id);
  let id = entry.id;
  for (let number = 2; !isFree(id); number++) id = stem.slice(0, 190) + mark + number;
  return id === entry.id ? entry : renamed(entry, id);
}

function addNames(names: Set<string>, value: unknown): void {
  // A choice is written `skill:specialisation`.
  if (typeof value === "string") for (const name of value.split(":")) names.add(name);
  else if (value && typeof value === "object") for (const member of Object.values(value)) addNames(names, member);
}

/** Those of `entries` that `user` names anywhere, or that these name in turn. */
export function entriesUsed(entries: readonly CustomEntry[], user: unknown): CustomEntry[] {
  const names = new Set<string>();
  addNames(names, user);
  // A set's loop also visits what is added on the way: an Edge that grants another brings it along.
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  for (const name of names) addNames(names, byId.get(name)?.effects);
  return entries.filter(({ id }) => names.has(id));
}
