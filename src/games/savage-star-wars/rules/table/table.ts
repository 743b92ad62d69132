import * as v from "valibot";
import { isJoker } from "../../../../chance/cards";
import { gmTokens } from "../../data/rules/tokens.yaml";
import { actorSchema } from "../format/character";
import { count, flag, id, list, openObject, shortText, whole } from "../format/fields";
import { card, dealtCards, MOST_TOKENS } from "../format/play";
import { openRolls } from "../format/rolls";

export const LIMITS = { players: 20, combatants: 40, round: 9999, marks: 99 };

export const combatantSchema = openObject({
  id,
  /** For a player, only what the game master has noted. */
  actor: actorSchema,
  player: flag,
  /** The character of this device that it is. Its sheet takes the place of `actor` for as long as it exists. */
  character: v.optional(id),
  /** The character that format 1 made a copy of. */
  copyOf: v.optional(id),
  card: v.optional(card),
  /** The other cards of this round that it may act on instead. */
  choices: dealtCards,
  /** Cards to give to allies. */
  spares: dealtCards,
  /** `cutting-in` is a combatant who leaves Hold to act now. */
  turn: v.optional(v.picklist(["waiting", "held", "cutting-in", "done"]), "waiting"),
});

const task = openObject({
  goal: whole(1, LIMITS.marks),
  rounds: whole(1, LIMITS.marks),
  marks: count(LIMITS.marks),
  /** The round under way, or 0 before the first. */
  round: count(LIMITS.marks + 1),
  /** A roll made under a complication has failed. */
  failed: flag,
});

export const tableSchema = openObject({
  players: v.optional(whole(1, LIMITS.players), 4),
  reds: count(MOST_TOKENS),
  /** Of the prepared encounter under way. */
  title: v.optional(shortText),
  /** 0 outside a fight. */
  round: count(LIMITS.round),
  dealt: dealtCards,
  combatants: list(combatantSchema, LIMITS.combatants),
  task: v.optional(task),
  rolls: openRolls,
});

export type Table = v.InferOutput<typeof tableSchema>;
export type Combatant = v.InferOutput<typeof combatantSchema>;
export type Task = v.InferOutput<typeof task>;

export const combatantFrom = (outline: v.InferInput<typeof combatantSchema>): Combatant =>
  v.parse(combatantSchema, outline);

export const hasJoker = ({ card }: Combatant): boolean => !!card && isJoker(card);

export const addReds = (table: Table, step: number): Table => ({
  ...table,
  reds: Math.max(0, Math.min(table.reds + step, MOST_TOKENS)),
});

export const dealReds = (table: Table): Table => ({ ...table, reds: table.players * gmTokens.perPlayer });

/** Each player who comes or goes brings or takes their share of reds, so those already spent stay spent. */
export function setPlayers(table: Table, wanted: number): Table {
  const players = Math.max(1, Math.min(wanted, LIMITS.players));
  return addReds({ ...table, players }, (players - table.players) * gmTokens.perPlayer);
}

export const emptyTable = (): Table => dealReds(v.parse(tableSchema, {}));

export const findCombatant = (table: Table, id: string | undefined): Combatant | undefined =>
  table.combatants.find((one) => one.id === id);

export const changeCombatant = (table: Table, id: string, change: (one: Combatant) => Partial<Combatant>): Table => ({
  ...table,
  combatants: table.combatants.map((one) => (one.id === id ? { ...one, ...change(one) } : one)),
});
