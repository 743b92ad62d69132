import type { Character } from "../format/character";
import { distinctName } from "../npc/making";
import { afterHarm } from "./order";
import { LIMITS, setPlayers, type Combatant, type Table } from "./table";

export const roomLeft = ({ combatants }: Table): number => LIMITS.combatants - combatants.length;

const playersAt = ({ combatants }: Table): number => combatants.filter(({ player }) => player).length;

const countingPlayers = (before: Table, after: Table): Table =>
  playersAt(after) > 0 && playersAt(after) !== playersAt(before) ? setPlayers(after, playersAt(after)) : after;

export function addCombatant(table: Table, one: Combatant): Table {
  const name = distinctName(
    one.actor.name,
    table.combatants.map(({ actor }) => actor.name),
  );
  return countingPlayers(table, {
    ...table,
    combatants: [...table.combatants, { ...one, actor: { ...one.actor, name } }],
  });
}

export function removeCombatants(table: Table, ids: readonly string[]): Table {
  const rolls = Object.entries(table.rolls ?? {}).filter(([, { owner = "" }]) => !ids.includes(owner));
  const combatants = table.combatants.filter(({ id }) => !ids.includes(id));
  return countingPlayers(table, { ...table, combatants, rolls: Object.fromEntries(rolls) });
}

/** The table as the game master sees it, with the characters of this device as their own sheets have them. */
export const withSheets = (table: Table, sheetOf: (character: string) => Character | undefined): Table => ({
  ...table,
  combatants: table.combatants.map((seated) => {
    if (seated.character === undefined) return seated;
    const { character, ...one } = seated;
    const actor = sheetOf(character);
    return actor ? afterHarm({ ...one, character, actor }) : one;
  }),
});
