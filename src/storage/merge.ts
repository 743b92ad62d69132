import type { Merge, RecordKind } from "./kind";

/** A kind that says nothing keeps the preferred side whole. */
export async function mergerOf<T>(kind: RecordKind<T>): Promise<(preferred: T, other: T) => T> {
  const [merge, now] = [await kind.merge?.(), Date.now()];
  return (preferred, other) => (merge ? merge(preferred, other, now) : preferred);
}

interface Identified {
  id: string;
  name?: string;
}

type ListsOf<T> = { [Field in keyof T]: T[Field] extends Identified[] ? Field : never }[keyof T];

/** Each device starts a tool with a member of the same id, so one of another name is another member. */
function withMember(members: Identified[], member: Identified): Identified[] {
  const twin = members.find(({ id }) => id === member.id);
  if (!twin) return [...members, member];
  return twin.name === member.name ? members : withMember(members, { ...member, id: `${member.id}~` });
}

/** For a record that collects things: these lists gain the members that only the other side has. */
export function mergeById<T>(...lists: ListsOf<T>[]): Merge<T> {
  return (preferred, other) => {
    const merged = lists.map((list) => {
      const [own, others] = [preferred[list], other[list]] as [Identified[], Identified[]];
      return [list, others.reduce(withMember, own)];
    });
    return { ...preferred, ...Object.fromEntries(merged) };
  };
}

/** For a fight. Two cannot be blended, but an empty table never takes the place of one under way. */
export const mergeUnlessEmpty =
  <T>(list: ListsOf<T>): Merge<T> =>
  (preferred, other) =>
    (preferred[list] as Identified[]).length === 0 && (other[list] as Identified[]).length > 0 ? other : preferred;
