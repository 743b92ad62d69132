import * as v from "valibot";
import { forAll } from "../rules/character/members";
import { beginTurn, endTurn as endOwnTurn } from "../rules/character/turn";
import type { Character } from "../rules/format/character";
import { id, list, shortText, whole } from "../rules/format/fields";
import { card } from "../rules/format/play";
import { addGuests, playGuest } from "../rules/npc/guests";
import * as dealing from "../rules/table/dealing";
import { cutIn, hold, markDone, whoseTurn } from "../rules/table/order";
import { COMBATANTS, roomLeft, withCombatantsInStep } from "../rules/table/roster";
import {
  addReds,
  changeCombatant,
  combatantSchema,
  dealReds,
  LIMITS,
  setPlayers,
  type Combatant,
  type Table,
} from "../rules/table/table";
import { nextTaskRound } from "../rules/table/task";
import { newNpcSession } from "../rules/tokens/npc-tokens";
import { spendToken } from "../rules/tokens/spending";
import { by, none, round, token } from "./args";
import { guestCalled, guestMoves } from "./guests";
import { movesOf, refuse } from "./move";
import { runForActor } from "./moves";
import { checked, pipelineOf, type ArgsIn, type CallIn, type Definitions, type MoveFrom } from "./pipeline";

const tableMove = movesOf<Table>();

const combatantCalled = (table: Table, id: string): Combatant => guestCalled(COMBATANTS, table, id);

const playFor = (table: Table, id: string, play: (actor: Character) => Character): Table =>
  playGuest(COMBATANTS, table, combatantCalled(table, id), play);

const within = (value: number, most: number): number => Math.max(0, Math.min(value, most));

const cards = whole(0, 99);
const initiative = v.object({ extra: cards, keepsWorst: v.boolean(), redrawUpTo: cards, spare: cards });
const drawer: v.GenericSchema<unknown, dealing.Drawer> = v.object({ id, initiative });
const marks = whole(1, LIMITS.marks);

const MOVES = {
  /** `title` names the prepared encounter that they come with. */
  join: tableMove({
    args: v.object({ combatants: v.unwrap(list(combatantSchema, LIMITS.combatants)), title: v.optional(shortText) }),
    apply(table, { combatants, title }) {
      const isHere = ({ character }: Combatant): boolean =>
        !!character && table.combatants.some((one) => one.character === character);
      if (combatants.length > roomLeft(table) || combatants.some(isHere)) refuse("changed");
      return addGuests(COMBATANTS, title ? { ...table, title } : table, combatants);
    },
  }),
  ...guestMoves(COMBATANTS),

  deal: tableMove({
    args: v.object({ after: round, holding: v.array(id), drawers: v.array(drawer) }),
    apply: (table, deal, { chance }) =>
      deal.after === table.round
        ? dealing.dealToTable({ ...table, task: table.task && nextTaskRound(table.task) }, deal, chance)
        : refuse("changed"),
  }),
  "deal-to": tableMove({
    args: drawer,
    apply: (table, one, { chance }) =>
      combatantCalled(table, one.id).card ? refuse("changed") : dealing.dealTo(table, one, chance),
  }),
  /** A player pays from their own sheet. */
  redraw: tableMove({
    args: v.object({ id, token: v.optional(token) }),
    apply(table, { id, token }, { chance }) {
      if (!combatantCalled(table, id).card) refuse("gone");
      const paid = token
        ? playFor(table, id, (actor) => (actor.tokens[token] > 0 ? spendToken(actor, token) : refuse("no-token")))
        : table;
      return dealing.redrawCard(paid, id, chance);
    },
  }),
  "act-on": tableMove({
    args: v.object({ id, card }),
    apply(table, { id, card }) {
      const one = combatantCalled(table, id);
      const isOffered = [...one.choices, ...dealing.sparesFor(table, one)].includes(card);
      return isOffered ? dealing.actOn(table, id, card) : refuse("gone");
    },
  }),
  shuffle: tableMove({ args: none, apply: dealing.reshuffle }),
  "end-fight": tableMove({ args: none, apply: dealing.endTableFight }),

  "end-turn": tableMove({
    args: v.object({ id }),
    apply: (table, { id }) =>
      changeCombatant(markDone(table, id), id, ({ actor }) => ({ actor: forAll(actor, endOwnTurn) })),
  }),
  hold: tableMove({ args: v.object({ id }), apply: (table, { id }) => hold(table, id) }),
  "cut-in": tableMove({ args: v.object({ id }), apply: (table, { id }) => cutIn(table, id) }),

  reds: tableMove({ args: v.object({ by }), apply: (table, { by }) => addReds(table, by) }),
  players: tableMove({
    args: v.object({ by }),
    merge: () => "players",
    apply: (table, { by }) => setPlayers(table, table.players + by),
  }),
  "new-session": tableMove({
    args: none,
    apply: (table) => ({
      ...dealReds(table),
      combatants: table.combatants.map((one) => (one.player ? one : { ...one, actor: newNpcSession(one.actor) })),
    }),
  }),

  "start-task": tableMove({
    args: v.object({ goal: marks, rounds: marks }),
    apply: (table, task) => ({ ...table, task: { ...task, marks: 0, round: Math.min(table.round, 1), failed: false } }),
  }),
  "track-task": tableMove({
    args: v.object({ marks: v.optional(by), round: v.optional(by), failed: v.optional(v.boolean()) }),
    apply(table, { marks = 0, round = 0, failed }) {
      const task = table.task ?? refuse("gone");
      const counts = {
        marks: within(task.marks + marks, LIMITS.marks),
        round: within(task.round + round, task.rounds + 1),
      };
      return { ...table, task: { ...task, ...counts, failed: failed ?? task.failed } };
    },
  }),
  "end-task": tableMove({ args: none, apply: ({ task, ...table }) => table }),
};

export type TableMoveType = keyof typeof MOVES;
export type TableArgs<Type extends TableMoveType> = ArgsIn<typeof MOVES, Type>;
export type TableCall = CallIn<typeof MOVES>;
export type TableMove = MoveFrom<TableCall>;

export const TABLE_MOVE_TYPES = Object.keys(MOVES) as TableMoveType[];

const moves: Definitions<Table> = MOVES;

function withTurnBegun(table: Table): Table {
  const one = whoseTurn(table);
  return one ? changeCombatant(table, one.id, ({ actor }) => ({ actor: beginTurn(actor) })) : table;
}

/** It plays the table's own moves, and an actor's move for the combatant that the call names. */
export const tablePipeline = pipelineOf<Table, TableCall>({
  moves,
  run(table, call, context) {
    if (call.npc !== undefined) return playFor(table, call.npc, (actor) => runForActor(actor, call, context));
    const [definition, args] = checked(moves, call);
    return withTurnBegun(withCombatantsInStep(definition.apply(table, args, context)));
  },
});
