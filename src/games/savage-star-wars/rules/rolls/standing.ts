import { dequal } from "dequal/lite";
import { isInUse, withOneLeft } from "../character/in-use";
import type { Character } from "../format/character";
import type { Fight } from "../format/play";

const FIELDS = [
  "wounds",
  "fatigue",
  "dissonance",
  "points",
  "conditions",
  "injuries",
  "stances",
  "activePowers",
] as const;

/** The few figures of play that bear on a roll. Traits, Edges and gear stay on the character. */
export type Standing = Pick<Character, (typeof FIELDS)[number] | "received"> & {
  /** Absent outside a fight, and for a roll that outlasts the round. */
  round?: Pick<Fight, "card" | "spent">;
  switches?: Record<string, boolean>;
  /** The weapons whose effects counted, even if the last of one has been thrown. */
  wielded?: string[];
};

export function standingOf(character: Character): Standing {
  const { fight, situation, received } = character;
  const wielded = character.gear.filter((item) => item.weapon && item.effects.length > 0 && isInUse(item));
  return {
    ...(Object.fromEntries(FIELDS.map((field) => [field, character[field]])) as unknown as Standing),
    ...(received && { received }),
    ...(wielded.length > 0 && { wielded: wielded.map(({ id }) => id) }),
    ...(fight && { round: { card: fight.card, spent: fight.spent } }),
    ...(situation?.switches && { switches: situation.switches }),
  };
}

export function asItStood(character: Character, standing?: Standing): Character {
  // The same character keeps its profile, which is costly to make.
  if (!standing || dequal(standing, standingOf(character))) return character;
  const { round, switches, wielded = [], ...fields } = standing;
  return {
    ...withOneLeft(character, wielded),
    received: undefined,
    ...fields,
    fight: round && character.fight && { ...character.fight, ...round },
    situation: { switches },
  };
}
