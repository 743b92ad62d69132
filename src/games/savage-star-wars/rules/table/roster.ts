import type { Character } from "../format/character";
import type { Host } from "../npc/guests";
import { inStep } from "../npc/rounds";
import { afterHarm } from "./order";
import { LIMITS, setPlayers, type Combatant, type Table } from "./table";

export const roomLeft = ({ combatants }: Table): number => LIMITS.combatants - combatants.length;

const playersAt = ({ combatants }: Table): number => combatants.filter(({ player }) => player).length;

/** The count may have been raised by hand, for players who are not listed. */
function countingPlayers(before: Table, after: Table): Table {
  const [was, is] = [playersAt(before), playersAt(after)];
  if (is === 0 || is === was) return after;
  if (was === 0) return setPlayers(after, is);
  return setPlayers(after, Math.max(is, after.players - Math.max(0, was - is)));
}

export const COMBATANTS: Host<Table, Combatant> = {
  read: ({ combatants, rolls, reds }) => ({ guests: combatants, rolls, reds }),
  write(table, { guests, rolls, reds }) {
    const combatants = guests.map((one) => (table.combatants.includes(one) ? one : afterHarm(one)));
    return countingPlayers(table, { ...table, combatants, reds, ...(rolls && { rolls }) });
  },
  borrows: ({ player }) => !player,
};

/** Each actor learns the round and its card. */
export const withCombatantsInStep = (table: Table): Table => ({
  ...table,
  combatants: table.combatants.map((one) => {
    const actor = inStep(one.actor, table.round, one.card);
    return actor === one.actor ? one : { ...one, actor };
  }),
});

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
