import type { CustomEntry } from "../format/build";
import type { Copy } from "../format/copy";
import type { Power } from "../format/force";
import type { Item } from "../format/gear";
import { entryDesign, itemDesign, newItem, powerDesign } from "./designs";
import { renamed } from "./entries";
import { marksOf, type Fields, type Marks } from "./marks";
import { isSamePack, membersIn, type List, type MemberOf, type Pack } from "./pack";

export type CopiedList = Exclude<List, "pages" | "vehicles">;

export interface Source<Name extends List> {
  pack: Pack;
  member: MemberOf<Name>;
}

/** The player's own pack comes before a version of it that came back from another device. */
const outranks = (a: Pack, b: Pack): boolean => !b.own && (!!a.own || a.version > b.version) && isSamePack(a, b);

/** Every pack's members. One that several versions of a pack have is there once. */
export const sourcesIn = <Name extends List>(packs: readonly Pack[], list: Name): Source<Name>[] =>
  packs.flatMap((pack) => {
    const hidden = new Set(
      packs.flatMap((other) => (outranks(other, pack) ? membersIn(other, list).map(({ id }) => id) : [])),
    );
    return membersIn(pack, list).flatMap((member) => (hidden.has(member.id) ? [] : { pack, member }));
  });

const withoutId = ({ id, ...fields }: { id: string }): Fields => fields;

/** The design as one flat set of fields, which are compared one by one. No id is among them: a copy has its own. */
export const FIELDS_OF: { [Name in CopiedList]: (member: MemberOf<Name>) => Fields } = {
  entries: (entry) => withoutId(renamed(entryDesign(entry), "")),
  powers: (power) => withoutId(powerDesign(power)),
  gear: (item) => {
    const { weapon, ...fields } = itemDesign(item);
    return { ...withoutId(fields), ...weapon };
  },
};

const knownMarks = new WeakMap<object, Marks>();

export function designMarks<Name extends CopiedList>(list: Name, member: MemberOf<Name>): Marks {
  const marks = knownMarks.get(member) ?? marksOf(FIELDS_OF[list](member));
  knownMarks.set(member, marks);
  return marks;
}

const memoryOf = <Name extends CopiedList>(list: Name, { pack, member }: Source<Name>): Copy => ({
  pack: pack.id,
  origin: member.id,
  taken: { version: pack.version, marks: designMarks(list, member) },
});

export const entryCopy = (source: Source<"entries">): CustomEntry => ({
  ...entryDesign(source.member),
  ...memoryOf("entries", source),
});

export const powerCopy = (source: Source<"powers">): Power => ({
  ...powerDesign(source.member),
  ...memoryOf("powers", source),
});

export const itemCopy = (source: Source<"gear">): Item => ({ ...newItem(source.member), ...memoryOf("gear", source) });

/** Set on a copy, these make it the player's own. */
export const DETACHED: Copy = { pack: undefined, origin: undefined, taken: undefined };
