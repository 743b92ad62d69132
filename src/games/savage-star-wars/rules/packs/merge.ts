import { canonical, fingerprint } from "../../../../patches/fingerprint";
import { firstId, renamed } from "./entries";
import {
  idsOf,
  isWithheld,
  LISTS,
  memberKey,
  membersIn,
  withLists,
  type List,
  type Pack,
  type PackMember,
} from "./pack";

const TEXT_FIELDS = new Set(["name", "text", "notes", "model", "switchName", "language", "en", "fr"]);

const textsIn = (value: unknown): string[] =>
  Object.entries(value && typeof value === "object" ? value : {}).flatMap(([field, inner]) =>
    typeof inner === "string" && TEXT_FIELDS.has(field) ? inner : textsIn(inner),
  );

function saysAllOf(winner: PackMember, loser: PackMember): boolean {
  const texts = textsIn(winner);
  return textsIn(loser).every((text) => texts.some((kept) => kept.includes(text)));
}

/** Its id comes from its words, so merging the same pack again adds nothing. */
function setApart(member: PackMember): PackMember {
  const id = `${firstId(member.id).slice(0, 180)}~${fingerprint(textsIn(member).toSorted())}`;
  return "effects" in member && "text" in member ? renamed(member, id) : { ...member, id };
}

function mergeList(preferred: Pack, other: Pack, list: List): { member: PackMember; withheld: boolean }[] {
  const membersOf = (pack: Pack): { member: PackMember; withheld: boolean }[] =>
    membersIn(pack, list).map((member) => ({ member, withheld: isWithheld(pack, list, member.id) }));
  const merged = new Map(membersOf(preferred).map((one) => [one.member.id, one]));
  for (const one of membersOf(other)) {
    const winner = merged.get(one.member.id)?.member;
    if (winner && saysAllOf(winner, one.member)) continue;
    const added = winner ? { member: setApart(one.member), withheld: true } : one;
    if (!merged.has(added.member.id)) merged.set(added.member.id, added);
  }
  return [...merged.values()];
}

/** The same for two packs that hold the same, in any order. */
const contentOf = (pack: Pack): string =>
  canonical([
    [pack.id, pack.name, pack.options],
    [idsOf(pack), pack.withheld ?? [], ...LISTS.map((list) => membersIn(pack, list).map(canonical))].map((all) =>
      all.toSorted(),
    ),
  ]);

function mergeOwn(preferred: Pack, other: Pack): Pack {
  // The longer history is the one that the other players are likelier to hold.
  const [top, under] = other.version > preferred.version ? [other, preferred] : [preferred, other];
  const lists = new Map(LISTS.map((list) => [list, mergeList(preferred, other, list)]));
  const withheld = [...lists].flatMap(([list, all]) =>
    all.filter((one) => one.withheld).map(({ member }) => memberKey(list, member.id)),
  );
  const formerIds = [...new Set([...idsOf(top), ...idsOf(under)])].filter((id) => id !== top.id);
  const merged: Pack = {
    ...withLists({ ...other, ...preferred }, (list) => lists.get(list)?.map(({ member }) => member) ?? []),
    id: top.id,
    name: preferred.name || other.name,
    formerIds: formerIds.length > 0 ? formerIds : undefined,
    withheld: withheld.length > 0 ? withheld : undefined,
  };
  const isSharedNumber = top.version === under.version && contentOf(top) !== contentOf(under);
  return contentOf(merged) === contentOf(top) && !isSharedNumber ? top : { ...merged, version: top.version + 1 };
}

/**
 * One pack from two that are stored under the same key, as when a backup meets a device. Of a received pack, the higher
 * version. Of the player's own, every member of both: where they differ, `preferred` wins, and a loser that has words of
 * its own stays beside it, withheld. The result may be too long for the schema, which then refuses it whole.
 */
export function mergePacks(preferred: Pack, other: Pack): Pack {
  if (preferred.own || other.own) return mergeOwn(preferred, other);
  return other.version > preferred.version ? other : preferred;
}
