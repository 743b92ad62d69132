import type { Fields } from "../rules/packs/marks";
import { memberKey, type List } from "../rules/packs/pack";

const isFields = (value: unknown): value is Fields => !!value && typeof value === "object" && !Array.isArray(value);

/** Anything else is left for the schema to name. */
const each = (members: unknown, change: (member: Fields) => Fields): unknown =>
  Array.isArray(members) ? members.map((member: unknown) => (isFields(member) ? change(member) : member)) : members;

const unloaded = ({ ammunition, ...weapon }: Fields): Fields => weapon;

const outOfPlay = ({ quantity, equipped, ...item }: Fields): Fields =>
  isFields(item.weapon) ? { ...item, weapon: unloaded(item.weapon) } : item;

/** In format 1, a pack's items were as their author held them. */
export const sentFromFormat1 = ({ receipt, known, ...pack }: Fields): Fields => ({
  ...pack,
  gear: each(pack.gear, outOfPlay),
});

/** Every entry may have been gathered from a character, and a power or an item took its holder's notes along. */
function unchosen(own: Fields): string[] {
  const membersOf = (list: List): { id: string; notes?: string }[] => (own[list] ?? []) as [];
  return (["entries", "powers", "gear"] as const).flatMap((list) =>
    membersOf(list).flatMap(({ id, notes }) => (list === "entries" || notes ? memberKey(list, id) : [])),
  );
}

/** Only the player's own pack had `known`. What may be a secret is withheld from it, which makes it a new version. */
export function storedFromFormat1(state: Fields): Fields {
  const pack = sentFromFormat1(state);
  if (state.known) {
    const withheld = unchosen(pack);
    return { ...pack, own: true, version: Number(pack.version) + 1, ...(withheld.length > 0 && { withheld }) };
  }
  const changed = Object.entries((state.receipt as { options?: Fields } | undefined)?.options ?? {});
  if (changed.length === 0) return pack;
  return { ...pack, formerOptions: Object.fromEntries(changed.map(([name, on]) => [name, !on])) };
}
