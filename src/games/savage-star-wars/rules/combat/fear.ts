import type { Chance } from "../../../../chance/chance";
import { totalOf } from "../../../../chance/lines";
import { fear } from "../../data/rules/dice.yaml";
import { addCondition, addFatigue, SHAKEN } from "../character/conditions";
import type { Profile } from "../character/profile";
import { currentLines } from "../character/stats";
import type { Character } from "../format/character";
import type { TraitRequest } from "../rolls/request";
import type { Score } from "../rolls/verdict";

export const FEAR_REQUEST: TraitRequest = { kind: "trait", trait: "attribute/spirit", purposes: ["fear"] };

export type Fright = (typeof fear.results)[number];

/** What a failed check led to. `table` is the total rolled on the Fear table. */
export interface Suffered {
  nausea: boolean;
  table?: number;
}

export const frightAt = (total: number): Fright => fear.results.findLast(({ from }) => total >= from) as Fright;

/** `modifier` is the one that the game master set on the Spirit roll: its penalty makes the result worse. */
export function faceFear(
  profile: Profile,
  { outcome }: Score,
  modifier: number,
  nausea: boolean,
  chance: Chance,
): Suffered {
  const critical = outcome === "critical-failure";
  if (nausea && !critical) return { nausea };
  const worse = Math.max(0, -modifier) + (critical ? fear.criticalBonus : 0);
  const nerve = totalOf(currentLines(profile, "fear-table"));
  return { nausea, table: Math.max(1, chance.die(fear.tableSides) + worse + nerve) };
}

export function sufferFear(character: Character, { nausea, table }: Suffered): Character {
  const sickened = nausea ? addCondition(addFatigue(character), SHAKEN) : character;
  const condition = table === undefined ? undefined : frightAt(table).condition;
  return condition ? addCondition(sickened, condition) : sickened;
}
