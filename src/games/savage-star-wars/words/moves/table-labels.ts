import { cardName } from "../../../../ui/playing-card";
import type { TableArgs, TableMove, TableMoveType } from "../../play/table";
import { fieldOf } from "../../rules/chase/field";
import type { Message } from "../../rules/format/messages";
import { berthName, findBerth, sceneryOf } from "../../rules/table/berths";
import { summaryAt, targetNow } from "../../rules/table/company";
import { findCombatant, findHidden, type Table, type Task } from "../../rules/table/table";
import { isOutOfTime } from "../../rules/table/task";
import { nameAsRead } from "../../state/as-read";
import { harmText } from "../combat/harm";
import { t as diary, spanText } from "../diary";
import { nameOf } from "../names";
import { someOf } from "../npc/names";
import { t as npcs } from "../npc/npc";
import { about, combatantName, t, taskEnding, taskRule, taskVerdict } from "../npc/table";
import { MAIL_LABELS, othersText, presentText, traitWith } from "../others";
import { words } from "../terms";
import { chaseText, stepText } from "../vehicles/chase";
import { designText, vehicleName } from "../vehicles/design";
import { dutyName, orderText } from "../vehicles/play";
import { t as moves } from "./moves";

type Label<Type extends TableMoveType> = (made: {
  args: TableArgs<Type>;
  before: Table;
  after: Table;
  sent: Message[];
}) => string;

function aboutOne(table: Table, id: string | undefined, what: string): string {
  const one = findCombatant(table, id) ?? findHidden(table, id);
  return one ? about(one, what) : what;
}

const aboutRunners = (table: Table, ids: string[], what: string): string =>
  t.about(
    someOf(fieldOf(sceneryOf(table)).flatMap(({ id, body }) => (ids.includes(id) ? nameAsRead(body.name) : []))),
    what,
  );

function whom(table: Table, id?: string): string {
  const one = findCombatant(table, id);
  return one ? combatantName(one) : othersText.everyone;
}

const hitsSent = (before: Table, sent: Message[]): string[] =>
  sent.flatMap((message) =>
    message.kind === "hit"
      ? othersText.applied(
          othersText.damageOf(message.args.damage),
          nameAsRead(targetNow(sceneryOf(before), message.to)?.name ?? ""),
        )
      : [],
  );

/** The round after the last is no round: it is how the task ends. */
function trackingText({ marks, round, failed }: TableArgs<"track-task">, task: Task): string {
  if (marks) return t.about(t.marks, String(task.marks));
  if (!round) return failed ? t.complicationFailed : t.taskResumed;
  if (!isOutOfTime(task)) return t.about(t.rounds, String(task.round));
  return (task.conflict && taskVerdict(task)) || t.timeIsUp;
}

const LABELS: { [Type in TableMoveType]: Label<Type> } = {
  join: ({ args: { combatants, vehicles, title } }) =>
    t.about(
      title ?? someOf(vehicles?.length ? vehicles.map(berthName).map(nameAsRead) : combatants.map(combatantName)),
      npcs.added,
    ),
  leave({ args: { ids }, before }) {
    const berth = findBerth(before, ids[0]);
    if (berth) return t.about(nameAsRead(berthName(berth)), npcs.removed);
    return ids.length === 1 ? aboutOne(before, ids[0], npcs.removed) : t.clearNpcs;
  },
  amend: ({ args: { id }, before }) => aboutOne(before, id, npcs.edited),
  hide: ({ args: { id }, before }) => aboutOne(before, id, t.hide),
  enter: ({ args: { id }, before }) => aboutOne(before, id, t.bringIn),
  "close-scene": () => t.closeScene,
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
  "start-task": ({ args }) => nameOf(taskRule(args)),
  "track-task": ({ args, after }) => (after.task ? trackingText(args, after.task) : t.marks),
  "end-task": ({ before }) => taskEnding(before.task),
  ...MAIL_LABELS,
  "seat-phone": () => t.players,
  "note-summary": () => t.players,
  "note-player": ({ args: { id }, before }) => aboutOne(before, id, npcs.edited),
  "paper-harm": ({ args: { id, wounds }, after }) => {
    const one = findCombatant(after, id);
    const { wounds: taken = 0, fatigue = 0 } = one ? summaryAt(one) : {};
    return aboutOne(after, id, wounds ? `${words.wounds} ${taken}` : `${words.fatigue} ${fatigue}`);
  },
  "paper-condition": ({ args: { id, condition, on }, before }) =>
    aboutOne(before, id, on ? nameOf(condition) : moves.ended(nameOf(condition))),
  "paper-hit": ({ args: { id, blow }, before }) => aboutOne(before, id, othersText.damageOf(blow.damage)),
  "paper-take": ({ args: { id, soaked }, before }) =>
    aboutOne(before, id, soaked === undefined ? harmText.taken(harmText.noEffect) : harmText.isHit),
  "paper-answer": ({ args: { id }, before }) => aboutOne(before, id, t.playerRolls),
  "paper-end-effect": ({ args: { id }, before }) => aboutOne(before, id, npcs.edited),
  reward: ({ args: { to, gift }, before }) => othersText.applied(presentText(gift), whom(before, to)),
  "send-hit": ({ before, sent }) => hitsSent(before, sent).join(),
  "offer-black": ({ args: { to }, before }) => othersText.applied(othersText.offer, whom(before, to)),
  "pass-time": ({ args }) => diary.passed(spanText(args.minutes)),
  "call-roll": ({ args }) => othersText.callFor(traitWith(args.trait, args.modifier)),
  "start-chase": () => chaseText.start,
  "join-chase": () => chaseText.join,
  "leave-chase": ({ args, before }) => aboutRunners(before, args.runners, chaseText.remove),
  "end-chase": () => chaseText.end,
  "set-squares": ({ args }) => chaseText.worth(args.squares),
  "set-runners": ({ args: { runners, by }, before }) =>
    aboutRunners(before, runners, by ? stepText({ by, spends: "moved" }) : npcs.edited),
  "lay-card": () => chaseText.card,
  "chase-step": ({ args: { step }, before }) => aboutRunners(before, step.runners, stepText(step)),
  "rule-duty": ({ args }) => dutyName(args.duty),
  "rule-stumble": ({ args, before }) => aboutRunners(before, [args.runner], nameOf("rule/critical-manoeuvre")),
  collide: ({ before, sent }) => [chaseText.collision, ...hitsSent(before, sent)].join(" · "),
  "redesign-flight": ({ args }) => t.about(vehicleName(args.design), npcs.edited),
  "order-vehicle": ({ args }) => orderText(args.order),
  "note-vehicle": () => designText.vehicles,
  "close-call": () => othersText.closeCall,
};

export const tableLabelOf = ({ type, args }: TableMove, before: Table, after: Table, sent: Message[] = []): string =>
  (LABELS[type] as Label<TableMoveType>)({ args, before, after, sent });
