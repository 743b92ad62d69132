import * as v from "valibot";
import type { Patch } from "../../../../patches/patch";
import { buildFields } from "../format/build";
import { id, kept, list, longText, shortText, whole } from "../format/fields";
import { forceFields } from "../format/force";
import { gearFields } from "../format/gear";

export const MOST_IN_A_LIST = 500;
export const ENTRY_ID = /^(edge|hindrance|species|specialisation)\/[^:]+$/;

const MOST_VERSIONS = 999_999_999;

const page = kept({ id, name: shortText, text: longText });
const options = v.optional(v.record(id, v.boolean()));

/** What the pack's latest change did outside the pack, so that its undo can take that back too. */
const receipt = kept({
  /** Makes it a change that can be undone, even where the pack itself stays the same. */
  id: v.optional(id),
  characters: v.array(kept({ id, patch: v.custom<Patch>((patch) => typeof patch === "object") })),
  /** The table options that it changed, as it left them. */
  options,
});

const hasDistinctIds = (items: { id: string }[]): boolean => new Set(items.map(({ id }) => id)).size === items.length;

const distinct = <Item extends { id: string }>(
  items: v.GenericSchema<unknown, Item[]>,
  pattern = /./,
): v.GenericSchema<unknown, Item[]> =>
  v.optional(
    v.pipe(
      items,
      v.check((all) => hasDistinctIds(all) && all.every(({ id }) => pattern.test(id))),
    ),
    [],
  );

const contents = {
  name: v.optional(shortText, ""),
  entries: distinct(buildFields.custom, ENTRY_ID),
  powers: distinct(forceFields.powers),
  gear: distinct(gearFields.gear),
  pages: distinct(list(page, MOST_IN_A_LIST)),
  options,
};

/** As it travels. */
export const sentPackSchema = kept({
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,100}$/)),
  version: whole(1, MOST_VERSIONS),
  ...contents,
});

/** As it is stored. Version 0 is a pack that was removed, or never had anything. */
export const packSchema = kept({
  id,
  version: whole(0, MOST_VERSIONS),
  ...contents,
  receipt: v.optional(receipt),
  /** The fingerprints of the entries that the player's own pack has held, which are not gathered again. */
  known: v.optional(v.array(v.string())),
});

export type Pack = v.InferOutput<typeof packSchema>;
export type Receipt = v.InferOutput<typeof receipt>;

export const LISTS = ["entries", "powers", "gear", "pages"] as const;
export type List = (typeof LISTS)[number];
export type Member = Pack[List][number];

export const emptyPack = (): Pack => v.parse(packSchema, { id: "", version: 0 });

/** Without what concerns this device alone. */
export const asSent = ({ receipt, known, ...pack }: Pack): Pack => pack;

export const sizeOf = (pack: Pack): number => LISTS.reduce((size, name) => size + pack[name].length, 0);

export const withMember = <Name extends List>(pack: Pack, name: Name, member: Pack[Name][number]): Pack => {
  const members: Member[] = pack[name];
  const index = members.findIndex(({ id }) => id === member.id);
  return { ...pack, [name]: index < 0 ? [...members, member] : members.with(index, member) };
};

export const withoutMember = (pack: Pack, name: List, id: string): Pack => ({
  ...pack,
  [name]: pack[name].filter((member) => member.id !== id),
});
