import type { Character } from "../format/character";

export const momentOf = ({ session, fight, consumed, clock }: Character): string =>
  [session, fight?.round, consumed, clock?.skips ?? 0].join();

/** Play has not moved on since. An earlier fight had rounds of the same numbers. */
export const isOfTheMoment = (actor: Character, { moment, order }: { moment: string; order: number }): boolean =>
  moment === momentOf(actor) && order > (actor.fight?.afterRoll ?? -1);

export const latestRoll = (actor?: Character): NonNullable<Character["rolls"]>[string] | undefined =>
  Object.values(actor?.rolls ?? {}).sort((a, b) => b.order - a.order)[0];
