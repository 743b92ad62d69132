import { cardName } from "../../../../ui/playing-card";
import { dramaticTasks } from "../../data/rules/scenes.yaml";
import type { TableArgs, TableMove, TableMoveType } from "../../play/table";
import { findCombatant, type Table } from "../../rules/table/table";
import { nameOf } from "../names";
import { namesOf } from "../npc/names";
import { t as npcs } from "../npc/npc";
import { about, t } from "../npc/table";

type Label<Type extends TableMoveType> = (made: { args: TableArgs<Type>; before: Table; after: Table }) => string;

function aboutOne(table: Table, id: string | undefined, what: string): string {
  const one = findCombatant(table, id);
  return one ? about(one, what) : what;
}

const LABELS: { [Type in TableMoveType]: Label<Type> } = {
  join: ({ args: { combatants, title } }) =>
    t.about(title ?? namesOf(combatants.map(({ actor }) => actor)), npcs.added),
  leave: ({ args: { ids }, before }) => (ids.length === 1 ? aboutOne(before, ids[0], npcs.removed) : t.clearNpcs),
  amend: ({ args: { id }, before }) => aboutOne(before, id, npcs.edited),
  deal: ({ after }) => t.deal(after.round),
  "deal-to": ({ args: { id }, before }) => aboutOne(before, id, t.card),
  redraw: ({ args: { id }, before }) => aboutOne(before, id, t.redraw),
  "act-on": ({ args: { id, card }, before }) => aboutOne(before, id, cardName(card)),
  shuffle: () => t.shuffle,
  "end-fight": () => t.endFight,
  "end-turn": ({ args: { id }, before }) => aboutOne(before, id, t.endTurn),
  hold: ({ args: { id }, before }) => aboutOne(before, id, t.held),
  "cut-in": ({ args: { id }, before }) => aboutOne(before, id, t.actNow),
  reds: ({ after }) => t.about(t.reds, String(after.reds)),
  players: ({ after }) => t.about(t.players, String(after.players)),
  "new-session": ({ after }) => t.newSession(after.reds),
  "start-task": () => nameOf(dramaticTasks.id),
  "track-task": ({ args: { marks, round }, after: { task } }) =>
    marks
      ? t.about(t.marks, String(task?.marks))
      : round
        ? t.about(t.rounds, String(task?.round))
        : t.complicationFailed,
  "end-task": () => t.endTask,
};

export const tableLabelOf = ({ type, args }: TableMove, before: Table, after: Table): string =>
  (LABELS[type] as Label<TableMoveType>)({ args, before, after });
