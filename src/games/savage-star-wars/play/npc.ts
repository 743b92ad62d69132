import type { Character } from "../rules/format/character";
import { notingTokens } from "../rules/npc/own-tokens";
import { notingStock } from "../rules/npc/stock";

type Rolls = Character["rolls"];

/** An NPC kept in another's record, whose open rolls lie in one passing field with those of its fellows. */
interface Kept {
  id: string;
  actor: Character;
}

const rollsWhere = (rolls: Rolls = {}, test: (owner?: string) => boolean): NonNullable<Rolls> =>
  Object.fromEntries(Object.entries(rolls).filter(([, { owner }]) => test(owner)));

export const withOwnRolls = ({ id, actor }: Kept, rolls: Rolls): Character => ({
  ...actor,
  rolls: rollsWhere(rolls, (owner) => owner === id),
});

/** Plays for the NPC, and parts its rolls from it again. It has no session to tally. */
export function routed(
  one: Kept,
  shared: Rolls,
  play: (actor: Character) => Character,
): { actor: Character; rolls: Rolls } {
  const played = play(withOwnRolls(one, shared));
  const { rolls = {}, tally, ...actor } = notingStock(one.actor, notingTokens(one.actor, played));
  const own = Object.values(rolls).map((roll) => [roll.id, { ...roll, owner: one.id }] as const);
  return { actor, rolls: { ...rollsWhere(shared, (owner) => owner !== one.id), ...Object.fromEntries(own) } };
}
