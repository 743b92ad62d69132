import { cardName } from "../../../../ui/playing-card";
import { dramaticTasks } from "../../data/rules/scenes.yaml";
import type { TableArgs, TableMove, TableMoveType } from "../../play/table";
import { findCombatant, type Table } from "../../rules/table/table";
import { nameOf } from "../names";
import { namesOf } from "../npc/names";
import { t as npcs } from "../npc/npc";
import { about, t } from "../npc/table";

type Label<Type extends TableMoveType> = (args: TableArgs<Type>, before: Table, after: Table) => string;

function aboutOne(table: Table, id: string | undefined, what: string): string {
  const one = findCombatant(table, id);
  return one ? about(one, what) : what;
}

const LABELS: { [Type in TableMoveType]: Label<Type> } = {
  join: ({ combatants, title }) => t.about(title ?? namesOf(combatants.map(({ actor }) => actor)), npcs.added),
  leave: ({ ids }, before) => (ids.length === 1 ? aboutOne(before, ids[0], npcs.removed) : t.clearNpcs),
  amend: ({ id }, before) => aboutOne(before, id, npcs.edited),
  deal: (_args, _before, after) => t.deal(after.round),
  "deal-to": ({ id }, before) => aboutOne(before, id, t.card),
  redraw: ({ id }, before) => aboutOne(before, id, t.redraw),
  "act-on": ({ id, card }, before) => aboutOne(before, id, cardName(card)),
  shuffle: () => t.shuffle,
  "end-fight": () => t.endFight,
  "end-turn": ({ id }, before) => aboutOne(before, id, t.endTurn),
  hold: ({ id }, before) => aboutOne(before, id, t.held),
  "cut-in": ({ id }, before) => aboutOne(before, id, t.actNow),
  reds: (_args, _before, after) => t.about(t.reds, String(after.reds)),
  players: (_args, _before, after) => t.about(t.players, String(after.players)),
  "new-session": (_args, _before, after) => t.newSession(after.reds),
  "start-task": () => nameOf(dramaticTasks.id),
  "track-task": ({ marks, round }, _before, { task }) =>
    marks
      ? t.about(t.marks, String(task?.marks))
      : round
        ? t.about(t.rounds, String(task?.round))
        : t.complicationFailed,
  "end-task": () => t.endTask,
};

export const tableLabelOf = ({ type, args }: TableMove, before: Table, after: Table): string =>
  (LABELS[type] as Label<TableMoveType>)(args, before, after);
