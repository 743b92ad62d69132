import { fatigue } from "../../data/rules/harm.yaml";
import { addCondition, addFatigue, removeCondition } from "../character/conditions";
import type { Consequence } from "../format/asks";
import type { Character } from "../format/character";
import { recentWounds, tirednessOf, withClock } from "../harm/clock";
import { heal } from "../harm/healing";
import { removeInjury } from "../harm/incapacitation";
import { receive } from "./received";

function mend(character: Character): Character {
  const place = character.injuries.findLastIndex(({ lasts }) => lasts === "permanent");
  return place < 0 ? character : removeInjury(character, place);
}

function purge(character: Character, causes: string[]): Character {
  const tiredness = tirednessOf(character).filter(({ cause = "" }) => !causes.includes(cause));
  return tiredness.length < character.fatigue
    ? withClock({ ...character, fatigue: tiredness.length }, { tiredness })
    : character;
}

/** What a roll does to its target, who may be the roller. `id` is for the effect that it leaves, if any. */
export function undergo(character: Character, consequence: Consequence, id: string): Character {
  const {
    inflicts = [],
    ends = [],
    heals = 0,
    recentOnly,
    relieves = 0,
    tires = 0,
    mends,
    purges = [],
    lasting,
  } = consequence;
  const healed = heal(character, Math.min(heals, recentOnly ? recentWounds(character) : character.wounds));
  const cured = purge(mends ? mend(healed) : healed, purges);
  // A draining power never deals the level that would Incapacitate.
  const tired = Math.max(0, Math.min(tires, fatigue.limit - cured.fatigue));
  const eased = ends.reduce(removeCondition, addFatigue(cured, tired - relieves));
  const marked = inflicts.reduce((current, condition) => addCondition(current, condition), eased);
  return lasting ? receive(marked, { ...lasting, id }) : marked;
}
