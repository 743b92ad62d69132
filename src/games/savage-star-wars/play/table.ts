import type { Card } from "../../../chance/cards";
import type { Chance } from "../../../chance/chance";
import type { Answer } from "../../../chance/scripted";
import { forAll } from "../rules/character/members";
import { beginTurn, endTurn as endOwnTurn } from "../rules/combat/turn";
import type { Character } from "../rules/format/character";
import type { Token } from "../rules/format/play";
import { inStep, isIdle } from "../rules/npc/rounds";
import { newNpcSession } from "../rules/npc/own-tokens";
import * as dealing from "../rules/table/dealing";
import { afterHarm, cutIn, endTurn, hold, whoseTurn } from "../rules/table/order";
import { addCombatant, removeCombatants, roomLeft } from "../rules/table/roster";
import {
  addReds,
  changeCombatant,
  dealReds,
  findCombatant,
  LIMITS,
  setPlayers,
  type Combatant,
  type Table,
  type Task,
} from "../rules/table/table";
import { nextTaskRound } from "../rules/table/task";
import { spendToken } from "../rules/tokens/spending";
import { refuse, type Nothing } from "./move";
import { replayed, runMove, type NpcMove, type Played } from "./moves";
import { routed, withOwnRolls } from "./npc";

const withReds = (actor: Character, reds: number): Character => ({
  ...actor,
  tokens: { ...actor.tokens, red: actor.tokens.red + reds },
});

const redsFor = ({ reds }: Table, { player }: Combatant): number => (player ? 0 : reds);

const upToDate = ({ round }: Table, one: Combatant): Combatant => {
  const actor = inStep(one.actor, round, one.card);
  return actor === one.actor ? one : { ...one, actor };
};

/** A combatant as it plays: with its rolls and, unless it is a player, the game master's reds beside its own tokens. */
export function combatantActor(table: Table, id: string): Character | undefined {
  const one = findCombatant(table, id);
  return one && withReds(withOwnRolls(upToDate(table, one), table.rolls), redsFor(table, one));
}

const seated = (table: Table, id: string): Combatant => findCombatant(table, id) ?? refuse("gone");

/** An NPC's own reds go first, since nobody else may use them. */
function playFor(table: Table, id: string, play: (actor: Character) => Character): Table {
  const one = upToDate(table, seated(table, id));
  const lent = redsFor(table, one);
  let returned = lent;
  const { actor, rolls } = routed(one, table.rolls, (current) => {
    const played = play(withReds(current, lent));
    returned = Math.min(lent, played.tokens.red);
    return withReds(played, -returned);
  });
  return changeCombatant(addReds({ ...table, rolls }, returned - lent), id, () => afterHarm({ ...one, actor }));
}

const within = (value: number, most: number): number => Math.max(0, Math.min(value, most));

type Rule<Args> = (table: Table, args: Args, chance: Chance) => Table;

const rule = <Args = Nothing>(apply: Rule<Args>): Rule<Args> => apply;

const TABLE_MOVES = {
  /** `title` names the prepared encounter that they come with. */
  join: rule<{ combatants: Combatant[]; title?: string }>((table, { combatants, title }) => {
    const isHere = ({ character }: Combatant): boolean =>
      !!character && table.combatants.some((one) => one.character === character);
    if (combatants.length > roomLeft(table) || combatants.some(isHere)) refuse("changed");
    return combatants.reduce(addCombatant, title ? { ...table, title } : table);
  }),
  leave: rule<{ ids: string[] }>((table, { ids }) => removeCombatants(table, ids)),
  amend: rule<{ id: string; changes: Partial<Character> }>((table, { id, changes }) =>
    changeCombatant(table, seated(table, id).id, (one) => afterHarm({ ...one, actor: { ...one.actor, ...changes } })),
  ),

  deal: rule<dealing.Deal>((table, deal, chance) => {
    if (deal.after !== table.round) refuse("changed");
    return dealing.dealRound({ ...table, task: table.task && nextTaskRound(table.task) }, deal, chance);
  }),
  "deal-to": rule<dealing.Drawer>((table, drawer, chance) =>
    seated(table, drawer.id).card ? refuse("changed") : dealing.dealTo(table, drawer, chance),
  ),
  /** A player pays from their own sheet. */
  redraw: rule<{ id: string; token?: Token }>((table, { id, token }, chance) => {
    if (!seated(table, id).card) refuse("gone");
    const paid = token
      ? playFor(table, id, (actor) => (actor.tokens[token] > 0 ? spendToken(actor, token) : refuse("no-token")))
      : table;
    return dealing.redraw(paid, id, chance);
  }),
  "act-on": rule<{ id: string; card: Card }>((table, { id, card }) => {
    const one = seated(table, id);
    const isOffered = [...one.choices, ...dealing.sparesFor(table, one)].includes(card);
    return isOffered ? dealing.actOn(table, id, card) : refuse("gone");
  }),
  shuffle: rule(dealing.reshuffle),
  "end-fight": rule(dealing.endFight),

  "end-turn": rule<{ id: string }>((table, { id }) =>
    changeCombatant(endTurn(table, id), id, (one) => ({ actor: forAll(upToDate(table, one).actor, endOwnTurn) })),
  ),
  hold: rule<{ id: string }>((table, { id }) => hold(table, id)),
  "cut-in": rule<{ id: string }>((table, { id }) => cutIn(table, id)),

  reds: rule<{ by: number }>((table, { by }) => addReds(table, by)),
  players: rule<{ by: number }>((table, { by }) => setPlayers(table, table.players + by)),
  "new-session": rule((table) => ({
    ...dealReds(table),
    combatants: table.combatants.map((one) => (one.player ? one : { ...one, actor: newNpcSession(one.actor) })),
  })),

  "start-task": rule<Pick<Task, "goal" | "rounds">>((table, { goal, rounds }) => ({
    ...table,
    task: { goal, rounds, marks: 0, round: Math.min(table.round, 1), failed: false },
  })),
  "track-task": rule<{ marks?: number; round?: number; failed?: boolean }>(
    (table, { marks = 0, round = 0, failed }) => {
      const task = table.task ?? refuse("gone");
      const counts = {
        marks: within(task.marks + marks, LIMITS.marks),
        round: within(task.round + round, task.rounds + 1),
      };
      return { ...table, task: { ...task, ...counts, failed: failed ?? task.failed } };
    },
  ),
  "end-task": rule(({ task, ...table }) => table),
};

export type TableMoveType = keyof typeof TABLE_MOVES;
export type TableArgs<Type extends TableMoveType> = Parameters<(typeof TABLE_MOVES)[Type]>[1];
export type TableCall = { [Type in TableMoveType]: { type: Type; args: TableArgs<Type> } }[TableMoveType];
export type TableMove = TableCall & { id: string; at: number; chance?: Answer[] };

/** Each actor learns the round, its card, and that its turn has come. Most can wait, which keeps a large deal quick. */
function inStepWith(table: Table): Table {
  const acting = whoseTurn(table);
  const combatants = table.combatants.map((one) => {
    if (one === acting) return { ...one, actor: beginTurn(upToDate(table, one).actor) };
    return table.round > 0 && isIdle(one.actor) ? one : upToDate(table, one);
  });
  return { ...table, combatants };
}

/** Refuses by throwing. */
export function runTableCall(table: Table, { type, args }: TableCall, chance: Chance): Table {
  const apply = (TABLE_MOVES[type] as Rule<unknown> | undefined) ?? refuse("changed");
  return inStepWith(apply(table, args, chance));
}

/** The table's own move, or an actor's move for one of its combatants. */
export const applyTableMove = (table: Table, move: TableMove | NpcMove): Played<Table> =>
  replayed(move.chance ?? [], (chance) =>
    "npc" in move
      ? playFor(table, move.npc, (actor) => runMove(actor, move, chance))
      : runTableCall(table, move, chance),
  );
