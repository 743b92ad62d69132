import type { CustomEntry } from "../format/build";
import type { Character } from "../format/character";
import type { Power } from "../format/force";
import type { Item } from "../format/gear";
import type { CopiedList } from "./copies";
import { entryDesign, itemDesign, originOf, powerDesign } from "./designs";
import { besides, entriesUsed, idInPack, isSameEntry, renamed } from "./entries";
import { asSent, ENTRY_ID, idsOf, released, withPackMember, type Pack } from "./pack";

/** The entry of the player's own pack that a character's copy stands for, and that editing the copy edits. */
export const ownEntryOf = (own: Pack, copy: CustomEntry): CustomEntry | undefined =>
  copy.pack && !idsOf(own).includes(copy.pack)
    ? undefined
    : own.entries.find((entry) => isSameEntry(entry, copy) && entry.id === (copy.origin ?? entry.id));

/** Its version passes the copy's, which another device may have taken further, so that the copy follows. */
export function withEditedEntry(own: Pack, copy: CustomEntry, edited: CustomEntry): Pack {
  const entry = ownEntryOf(own, copy);
  if (!entry) return own;
  const version = Math.max(own.version, copy.taken?.version ?? 0);
  return { ...withPackMember(own, "entries", renamed(entryDesign(edited), entry.id)), version };
}

function withEntry(own: Pack, copy: CustomEntry): Pack {
  const entry =
    own.entries.find((other) => isSameEntry(other, copy)) ??
    besides(own.entries, renamed(entryDesign(copy), idInPack(copy.id)), "~");
  return released(withPackMember(own, "entries", entry), "entries", entry.id);
}

/** What a player picks on a character for their own pack. */
export type Picked =
  { list: "entries"; copy: CustomEntry } | { list: "powers"; copy: Power } | { list: "gear"; copy: Item };

export function pickable(character: Character, list: CopiedList): Picked[] {
  if (list === "powers") return character.powers.map((copy) => ({ list, copy }));
  if (list === "gear") return character.gear.map((copy) => ({ list, copy }));
  return character.custom.filter(({ id }) => ENTRY_ID.test(id)).map((copy) => ({ list, copy }));
}

/** The character's other entries that it cannot work without, such as a weapon's specialisation. */
export function neededBy({ list, copy }: Picked, character: Character): CustomEntry[] {
  const figures = list === "powers" ? copy.forms : list === "gear" ? [copy.weapon, copy.effects] : copy.effects;
  return entriesUsed(character.custom, figures).filter(({ id }) => id !== copy.id && ENTRY_ID.test(id));
}

/** What the pack says of a power or an item until the player writes otherwise: never their notes on the character. */
export function descriptionIn(own: Pack, { list, copy }: Picked): string {
  if (list === "entries") return copy.text;
  return asSent(own)[list].find(({ id }) => id === originOf(copy))?.notes ?? "";
}

/** Adds what was picked, or updates it. `description` takes the place of the notes on a power or an item. */
export function withPicked(own: Pack, picked: Picked, character: Character, description: string): Pack {
  const { list, copy } = picked;
  const pack = neededBy(picked, character).reduce(withEntry, own);
  if (list === "entries") return withEntry(pack, copy);
  const design = list === "gear" ? itemDesign(copy) : powerDesign(copy);
  const id = originOf(copy);
  return released(withPackMember(pack, list, { ...design, id, notes: description }), list, id);
}
