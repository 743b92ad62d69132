import type { Pack } from "./pack";

/** The player's own pack as `after` has it, under a number that neither has had. `id` is for its first version. */
export const ownVersion = (before: Pack, after: Pack, id = before.id): Pack => ({
  ...after,
  own: true,
  id: after.id || id,
  version: Math.max(before.version, after.version) + 1,
});

/** A received pack in place of `before`. Where that is a step back, characters are to step back with it. */
export function receivedVersion(before: Pack, after: Pack): Pack {
  const { givenUp, ...pack } = after;
  const newest = Math.max(before.version, before.givenUp ?? 0, givenUp ?? 0);
  return pack.version > 0 && newest > pack.version ? { ...pack, givenUp: newest } : pack;
}

/** What an undo or a redo gives: the contents that it reached, but never a number that other contents have had. */
export const afterStep = (left: Pack, reached: Pack): Pack =>
  left.own || reached.own ? ownVersion(left, reached) : receivedVersion(left, reached);

/** Whether a copy has seen a version that this device knows nothing of, and so must be left as it is. */
export const isAhead = (version: number, pack: Pack): boolean => version > Math.max(pack.version, pack.givenUp ?? 0);
