import type { Character } from "../format/character";

export const momentOf = ({ session, fight, consumed, clock }: Character): string =>
  [session, fight?.round, consumed, clock?.skips ?? 0].join();

/** Play has not moved on since. An earlier fight had rounds of the same numbers. */
export const isOfTheMoment = (actor: Character, { moment, order }: { moment: string; order: number }): boolean =>
  moment === momentOf(actor) && order > (actor.fight?.afterRoll ?? -1);

/** The `order` of the latest roll, if there is any. */
export function latestOrder({ rolls = {} }: Character): number | undefined {
  const orders = Object.values(rolls).map(({ order }) => order);
  return orders.length > 0 ? Math.max(...orders) : undefined;
}
