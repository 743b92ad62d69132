import * as v from "valibot";
import { laidAhead } from "../rules/chase/track";
import type { Character } from "../rules/format/character";
import { id, list, shortText, whole } from "../rules/format/fields";
import { card } from "../rules/format/play";
import { berthSchema } from "../rules/format/vehicle";
import { BLEEDING_OUT } from "../rules/harm/incapacitation";
import { playGuest } from "../rules/npc/guests";
import { rollSentBy, withSent } from "../rules/others/ledger";
import { suffers } from "../rules/rolls/against";
import { berthsOf, hullAddress, hullName, ownBerth, withBerths, withHull } from "../rules/table/berths";
import { summaryAt } from "../rules/table/company";
import * as dealing from "../rules/table/dealing";
import { amendHidden, enter, hide, seatHidden } from "../rules/table/hiding";
import { cutIn, endTurnOf, hold } from "../rules/table/order";
import { NPCS, roomLeft, seat, settled, unseat } from "../rules/table/roster";
import { closeScene, openScene } from "../rules/table/scenes";
import {
  addReds,
  combatantSchema,
  CONFLICTS,
  dealReds,
  findCombatant,
  findHidden,
  forNpcs,
  isPlayedHere,
  LIMITS,
  npcSeat,
  playersOf,
  sceneSchema,
  setPlayers,
  type Combatant,
  type Table,
} from "../rules/table/table";
import { isOutOfTime, startTask, taskAfterDeal } from "../rules/table/task";
import { newNpcSession } from "../rules/tokens/npc-tokens";
import { spendToken } from "../rules/tokens/spending";
import { occupantsOf } from "../rules/vehicles/stations";
import { by, none, round, token } from "./args";
import { chaseMoves, endScene, ifComplicationIsOwed } from "./chase";
import { guestCalled, guestMoves } from "./guests";
import { mailMoves } from "./mail";
import { masterMoves } from "./master";
import { refuse, tableMove, type Warning } from "./move";
import { runForActor } from "./moves";
import { checked, pipelineOf, type ArgsIn, type CallIn, type Definitions, type MoveFrom } from "./pipeline";
import { playerMoves } from "./players";
import { TABLE_DESK } from "./table-desk";
import { runForVehicle } from "./vehicle";
import { together } from "./warnings";

/** The fallen are dealt no card, so no turn stops the round for them. */
function ifBleedingRollIsOwed({ combatants, round }: Table): Warning | undefined {
  const dying = combatants
    .map((one) => summaryAt(one))
    .find((one) => one.owesBleedingRoll && suffers(one, BLEEDING_OUT));
  return round > 0 && dying ? { reason: "unresolved", source: BLEEDING_OUT, who: dying.name } : undefined;
}

const combatantCalled = (table: Table, id: string): Combatant => findCombatant(table, id) ?? refuse("gone");

const playFor = (table: Table, id: string, play: (actor: Character) => Character): Table =>
  playGuest(NPCS, table, guestCalled(NPCS, table, id), play);

const within = (value: number, most: number): number => Math.max(0, Math.min(value, most));

const marks = whole(1, LIMITS.marks);

const { amend } = guestMoves(NPCS);

const MOVES = {
  /** `title` names the prepared encounter that they come with, and `scene` holds its notes and rewards. */
  join: tableMove({
    args: v.object({
      combatants: v.unwrap(list(combatantSchema, LIMITS.combatants)),
      hidden: v.optional(v.unwrap(list(npcSeat, LIMITS.combatants))),
      vehicles: v.optional(v.unwrap(list(berthSchema, LIMITS.vehicles))),
      title: v.optional(shortText),
      scene: v.optional(sceneSchema),
    }),
    apply(table, { combatants, hidden = [], vehicles = [], title, scene }) {
      const isHere = (one: Combatant): boolean =>
        one.player && !!one.character && playersOf(table).some(({ character }) => character === one.character);
      if (combatants.length + hidden.length > roomLeft(table) || combatants.some(isHere)) refuse("changed");
      const berths = [...berthsOf(table), ...vehicles];
      if (berths.length > LIMITS.vehicles || new Set(berths.map(({ id }) => id)).size < berths.length)
        refuse("changed");
      const joined = seatHidden(seat(withBerths(title ? { ...table, title } : table, berths), combatants), hidden);
      return scene ? openScene(joined, scene) : joined;
    },
  }),
  amend: tableMove({
    args: amend.args,
    apply: (table, args, context) =>
      findHidden(table, args.id) ? amendHidden(table, args.id, args.changes) : amend.apply(table, args, context),
  }),
  hide: tableMove({ args: v.object({ id }), apply: (table, { id }) => hide(table, guestCalled(NPCS, table, id)) }),
  enter: tableMove({
    args: v.object({ id }),
    apply: (table, { id }) => enter(table, findHidden(table, id) ?? refuse("gone")),
  }),
  "close-scene": tableMove({ args: v.object({ id }), apply: (table, { id }) => closeScene(table, id) }),
  leave: tableMove({
    args: v.object({ ids: v.array(id) }),
    apply(table, { ids }, { send }) {
      const staying = berthsOf(table).filter(({ id }) => !ids.includes(id));
      // A character stays aboard from one evening to the next. Anyone else exists only at the table.
      for (const berth of staying)
        berth.hulls.forEach((hull, member) => {
          for (const { who } of occupantsOf(hull))
            if (!who.character && ids.includes(who.id))
              send(hullAddress(berth, member), { kind: "order", args: { does: "leave", who } });
        });
      return withBerths(unseat(table, ids), staying);
    },
  }),
  /** `after` is the round that ends, so that two tabs cannot both end it. */
  deal: tableMove({
    args: v.object({ after: round }),
    warn: (table) => together(ifBleedingRollIsOwed(table), ifComplicationIsOwed(table)),
    apply(table, { after }, { at, chance }) {
      if (after !== table.round) refuse("changed");
      const dealt = dealing.dealToTable({ ...table, task: taskAfterDeal(table) }, at, chance);
      return dealt.chase ? { ...dealt, chase: laidAhead(dealt.chase, chance) } : dealt;
    },
  }),
  "deal-to": tableMove({
    args: v.object({ id }),
    apply(table, { id }, { chance }) {
      const one = combatantCalled(table, id);
      return one.card || table.round === 0 ? refuse("changed") : dealing.dealTo(table, one, chance);
    },
  }),
  /** A player with a paper sheet, or on a phone, pays from it. A character of this device asks instead, with its token. */
  redraw: tableMove({
    args: v.object({ id, token: v.optional(token) }),
    apply(table, { id, token }, { chance }) {
      const one = combatantCalled(table, id);
      if (!one.card || (one.player && isPlayedHere(one))) refuse("gone");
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
  "end-fight": tableMove({ args: none, apply: (table, _, context) => endScene(dealing.endTableFight(table), context) }),

  "end-turn": tableMove({ args: v.object({ id }), apply: (table, { id }) => endTurnOf(table, id) }),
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
    apply: (table) => forNpcs(dealReds(table), (one) => ({ ...one, actor: newNpcSession(one.actor) })),
  }),

  "start-task": tableMove({
    args: v.object({ goal: marks, rounds: marks, conflict: v.optional(v.picklist(CONFLICTS)) }),
    apply: startTask,
  }),
  "track-task": tableMove({
    args: v.object({ marks: v.optional(by), round: v.optional(by), failed: v.optional(v.boolean()) }),
    apply(table, { marks = 0, round = 0, failed }) {
      const task = table.task ?? refuse("gone");
      if (marks !== 0 && isOutOfTime(task)) refuse("changed");
      const counts = {
        marks: within(task.marks + marks, LIMITS.marks),
        round: within(task.round + round, task.rounds + 1),
      };
      return { ...table, task: { ...task, ...counts, failed: failed ?? task.failed } };
    },
  }),
  "end-task": tableMove({ args: none, apply: ({ task, ...table }) => table }),
  ...playerMoves,
  ...masterMoves,
  ...chaseMoves,
  ...mailMoves(TABLE_DESK),
};

export type TableMoveType = keyof typeof MOVES;
export type TableArgs<Type extends TableMoveType> = ArgsIn<typeof MOVES, Type>;
export type TableCall = CallIn<typeof MOVES>;
export type TableMove = MoveFrom<TableCall>;

export const TABLE_MOVE_TYPES = Object.keys(MOVES) as TableMoveType[];

const moves: Definitions<Table> = MOVES;

/** It plays the table's own moves, and an actor's or a vehicle's move for the one that the call names. */
export const tablePipeline = pipelineOf<Table, TableCall>({
  moves,
  run(table, call, context) {
    const berth = ownBerth(table, call.npc);
    if (berth) {
      const { member = 0 } = call;
      return withHull(
        table,
        berth,
        member,
        runForVehicle(berth.hulls[member] ?? refuse("gone"), call, context, hullName(berth, member)),
      );
    }
    if (call.npc !== undefined) return playFor(table, call.npc, (actor) => runForActor(actor, call, context));
    const [definition, args] = checked(moves, call);
    return definition.apply(table, args, context);
  },
  /** What stays within the table arrives in the same move. */
  post(table, messages, { before, at }) {
    const own = messages.filter(({ to }) => !to.character);
    const reached = own.reduce((current, message) => TABLE_DESK.arrive(current, message, at)?.[0] ?? current, table);
    return withSent(
      settled(reached),
      messages.filter(({ to }) => to.character).map((message) => ({ at, message, ...rollSentBy(before, table) })),
    );
  },
});
