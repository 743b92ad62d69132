import * as v from "valibot";
import { buildFields } from "../format/build";
import { MOST_VERSIONS } from "../format/copy";
import { id, list, longText, openObject, shortText, whole } from "../format/fields";
import { keptVehicleSchema } from "../vehicles/kept";
import { itemDesignSchema, powerDesignSchema } from "./designs";

export const MOST_IN_A_LIST = 500;
export const ENTRY_ID = /^(edge|hindrance|species|specialisation)\/[^:]+$/;

const packId = v.pipe(v.string(), v.regex(/^[\w-]{1,100}$/));
const page = openObject({ id, name: shortText, text: longText });
const options = v.optional(v.record(id, v.boolean()));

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
  /** The packs that were merged into it, whose holders take it as their next version. */
  formerIds: v.optional(v.unwrap(list(packId, MOST_IN_A_LIST))),
  name: v.optional(shortText, ""),
  entries: distinct(buildFields.custom, ENTRY_ID),
  powers: distinct(list(powerDesignSchema, MOST_IN_A_LIST)),
  gear: distinct(list(itemDesignSchema, MOST_IN_A_LIST)),
  pages: distinct(list(page, MOST_IN_A_LIST)),
  /** Absent from a pack that has none, so that an older pack stays as it was written. */
  vehicles: v.optional(
    v.pipe(
      v.unwrap(list(keptVehicleSchema, MOST_IN_A_LIST)),
      v.check((all) => hasDistinctIds(all) && all.every(({ id }) => id)),
    ),
  ),
  options,
};

/** As it travels. */
export const sentPackSchema = openObject({ id: packId, version: whole(1, MOST_VERSIONS), ...contents });

/** As it is stored. Version 0 is a pack that was removed, or never had anything. */
export const packSchema = openObject({
  id,
  version: whole(0, MOST_VERSIONS),
  ...contents,
  /** Set on the player's own pack. */
  own: v.optional(v.boolean()),
  /** The members of the player's own pack that they never chose to send, by `memberKey`. */
  withheld: v.optional(v.array(v.string())),
  /** The newest version of a received pack that the player has turned back from. */
  givenUp: v.optional(whole(0, MOST_VERSIONS)),
  /** The house options that taking this version changed, as they were before. */
  formerOptions: options,
});

export type Pack = v.InferOutput<typeof packSchema>;

export const LISTS = ["entries", "powers", "gear", "pages", "vehicles"] as const;
export type List = (typeof LISTS)[number];
export type MemberOf<Name extends List> = NonNullable<Pack[Name]>[number];
export type PackMember = MemberOf<List>;

export const membersIn = <Name extends List>(pack: Pack, list: Name): MemberOf<Name>[] => pack[list] ?? [];

/** With each list that `change` gives. */
export function withLists(pack: Pack, change: (list: List) => PackMember[]): Pack {
  const { vehicles, ...changed }: Pack = { ...pack, ...Object.fromEntries(LISTS.map((list) => [list, change(list)])) };
  return vehicles?.length ? { ...changed, vehicles } : changed;
}

export const emptyPack = (): Pack => v.parse(packSchema, { id: "", version: 0 });

export const idsOf = ({ id, formerIds = [] }: Pack): string[] => (id ? [id, ...formerIds] : formerIds);

/** Whether these are versions of one pack. */
export const isSamePack = (a: Pack, b: Pack): boolean => idsOf(a).some((id) => idsOf(b).includes(id));

export const memberKey = (list: List, id: string): string => `${list}:${id}`;

export const isWithheld = (pack: Pack, list: List, id: string): boolean =>
  !!pack.withheld?.includes(memberKey(list, id));

/** Without what concerns this device alone. */
export const withoutDeviceFields = ({ own, withheld, givenUp, formerOptions, ...pack }: Pack): Pack => pack;

/** What leaves the device when the pack is sent. */
export const asSent = (pack: Pack): Pack =>
  withLists(withoutDeviceFields(pack), (list) => membersIn(pack, list).filter(({ id }) => !isWithheld(pack, list, id)));

export const sizeOf = (pack: Pack): number => LISTS.reduce((size, name) => size + membersIn(pack, name).length, 0);

export const withPackMember = <Name extends List>(pack: Pack, name: Name, member: MemberOf<Name>): Pack => {
  const members: PackMember[] = membersIn(pack, name);
  const index = members.findIndex(({ id }) => id === member.id);
  return { ...pack, [name]: index < 0 ? [...members, member] : members.with(index, member) };
};

/** The member is sent from now on. */
export function released(pack: Pack, list: List, id: string): Pack {
  const { withheld = [], ...rest } = pack;
  const left = withheld.filter((key) => key !== memberKey(list, id));
  return left.length > 0 ? { ...rest, withheld: left } : rest;
}

export const withoutMember = (pack: Pack, name: List, id: string): Pack =>
  withLists(released(pack, name, id), (list) =>
    membersIn(pack, list).filter((member) => list !== name || member.id !== id),
  );
