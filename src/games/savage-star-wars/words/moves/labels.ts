import { listed, signed } from "../../../../i18n/format";
import { local } from "../../../../i18n/language";
import { cardName } from "../../../../ui/playing-card";
import { common } from "../../../../ui/words";
import type { ArgsOf, Move, MoveType } from "../../play/moves";
import { rollOf } from "../../play/sequence";
import { profileOf } from "../../rules/character/profile";
import { useKey } from "../../rules/character/uses";
import type { Character } from "../../rules/format/character";
import { isDealtTo } from "../../rules/format/seat";
import { reachedBy } from "../../rules/others/roll-messages";
import { colourOf } from "../../rules/tokens/spending";
import { t as builder } from "../build/build";
import { attackText } from "../combat/attacks";
import { hitText } from "../combat/describe-hit";
import { fightText } from "../combat/fight";
import { harmText } from "../combat/harm";
import { healingText } from "../combat/healing";
import { rollSummary, rollTitle } from "../describe-roll";
import { t as diary, spanText } from "../diary";
import { featureName } from "../feature-names";
import { activeName } from "../force/describe";
import { t as draws } from "../force/draws";
import { t as powerEditor } from "../force/editor";
import { t as force } from "../force/force";
import { powerName, receivedName } from "../force/names";
import { equippedWord, itemName } from "../gear/describe-item";
import { t as gear } from "../gear/gear";
import { nameOf } from "../names";
import { about, namesOf } from "../npc/names";
import { t as npcs } from "../npc/npc";
import { MAIL_LABELS, othersText, presentText, questionName, requestText, targetName } from "../others";
import { t as packs } from "../packs";
import { t as sheet } from "../sheet";
import { words } from "../terms";
import { pointName } from "../tokens/point-name";
import { tokenName } from "../tokens/token-name";
import { t as tokens } from "../tokens/tokens";
import { stepText } from "../vehicles/chase";
import { orderText } from "../vehicles/play";
import { t } from "./moves";
import { switchName } from "./outcomes";

const toggled = (name: string, on: boolean): string => (on ? name : t.ended(name));

const cardOf = ({ fight }: Character): string => (fight?.card ? cardName(fight.card) : "");

const itemIn = ({ gear }: Character, id: string): string =>
  gear
    .filter((one) => one.id === id)
    .map(itemName)
    .join();

const alliesIn = ({ allies = [] }: Character, ids: string[]): string =>
  namesOf(allies.filter(({ id }) => ids.includes(id)).map(({ actor }) => actor));

/** These open a roll or carry one on, and go by its name. */
type RollMove =
  | "roll-trait"
  | "roll-request"
  | "roll-table"
  | "roll-for"
  | "manoeuvre"
  | "resist-test"
  | "roll-notation"
  | "revise-loose"
  | "nudge"
  | "switch-roll"
  | "lack-specialisation"
  | "revise"
  | "reroll"
  | "legend-die"
  | "roll-named"
  | "face-fear"
  | "roll-injury"
  | "cheat-death"
  | "attack"
  | "damage"
  | "soak"
  | "absorb"
  | "vehicle-soak"
  | "first-aid"
  | "natural-healing"
  | "stabilise-other"
  | "run"
  | "activate"
  | "activate-unlisted"
  | "roll-power"
  | "aim-power"
  | "power-damage"
  | "maintain"
  | "maintain-unlisted"
  | "redraw-card"
  | "meditate"
  | "interrupt"
  | "shake-off"
  | "aim-roll"
  | "apply-roll"
  | "fire"
  | "duty"
  | "apply-duty";

type Label<Type extends MoveType> = (made: { args: ArgsOf<Type>; before: Character; after: Character }) => string;

/** A move with no label here does not compile. */
const LABELS: { [Type in Exclude<MoveType, RollMove>]: Label<Type> } = {
  edit: () => common.edit,
  "catch-up": () => packs.houseRules,
  adjust: ({ args }) =>
    `${t.adjusted(args.stat === "threshold" ? force.personalThreshold : nameOf(`rule/${args.stat}`))} · ${signed(args.to)}`,
  study: ({ args }) => (args.skill ? `${sheet.studied} · ${nameOf(args.skill.id)}` : sheet.studied),
  equip: ({ args, before }) => {
    const item = before.gear.find(({ id }) => id === args.item);
    return item && args.on ? `${itemName(item)} · ${equippedWord(item)}` : gear.stowed(itemIn(before, args.item));
  },
  learn: ({ args }) => powerEditor.added(powerName(args.power)),
  "add-allies": ({ args }) => about(namesOf(args.allies.map(({ actor }) => actor)), npcs.added),
  amend: ({ args, before }) => about(alliesIn(before, [args.id]), npcs.edited),
  leave: ({ args, before }) => about(alliesIn(before, args.ids), npcs.removed),
  wounds: ({ after }) => `${words.wounds} ${after.wounds}`,
  fatigue: ({ args, after }) =>
    [args.cause && nameOf(args.cause, after), sheet.fatigueLevel(after.fatigue)].filter(Boolean).join(" · "),
  condition: ({ args, after }) => toggled(nameOf(args.id, after), args.on),
  stance: ({ args, after }) => toggled(switchName(args.id, after), args.on),
  switch: ({ args, after }) => toggled(switchName(args.id, after), args.on),
  "add-hit": ({ args }) => `${harmText.isHit} · ${othersText.damageOf(args.damage)}`,
  "take-hit": ({ before }) =>
    before.hit?.damage === undefined ? harmText.isHit : harmText.taken(hitText(profileOf(before), before.hit)),
  "note-hit": () => harmText.isHit,
  "drop-hit": () => harmText.discarded,
  unshake: () => fightText.unshakenByToken,
  stabilise: () => fightText.stabilised,
  "be-treated": ({ before, after }) => healingText.healed(before.wounds - after.wounds),
  "end-injury": ({ args }) => healingText.endInjury(nameOf(args.id)),
  "give-in": () => harmText.giveIn,
  "skip-owed": ({ args }) => harmText.skipped(harmText[args.owed]),
  volley: () => t.volley,
  "fire-together": () => t.volley,
  declare: ({ args }) => stepText(args.step),
  "send-order": ({ args }) => orderText(args.order),
  reload: ({ args, before }) => attackText.reloaded(itemIn(before, args.item)),
  "draw-weapon": ({ args, before }) => attackText.drawn(itemIn(before, args.item)),
  "next-round": ({ after }) => t.round(after.fight?.round ?? 1, cardOf(after)),
  "follow-table": () => othersText.table,
  "play-alone": ({ args }) => (args.leftAt ? othersText.playAlone : othersText.followTable),
  "ask-table": ({ args }) => requestText(args.wants),
  ...MAIL_LABELS,
  give: ({ args: { name, gift }, before }) => {
    const item = gift.of === "item" && `${itemIn(before, gift.item)}${gift.count > 1 ? ` ×${gift.count}` : ""}`;
    return othersText.applied(gift.of === "item" ? item || "" : presentText(gift), name);
  },
  aim: () => othersText.target,
  lead: () => othersText.lead,
  frighten: () => othersText.frighten,
  answer: () => othersText.offer,
  "dismiss-ask": ({ args, before }) =>
    othersText.dismissed(
      before.asked?.flatMap(({ id, question }) => (id === args.ask ? questionName(question) : [])).join() ?? "",
    ),
  "begin-turn": () => fightText.myTurn,
  "end-turn": () => fightText.endTurn,
  "forget-lapses": () => fightText.noted,
  "end-fight": () => fightText.end,
  "keep-card": ({ args }) => fightText.cardIs(cardName(args.card)),
  "redraw-low": ({ after }) => fightText.cardIs(cardOf(after)),
  "buy-card": ({ after }) => (isDealtTo(after) ? requestText("redraw") : fightText.cardIs(cardOf(after))),
  situation: () => attackText.situation,
  "clear-situation": () => attackText.situation,
  use: ({ args, after }) => {
    const feature = profileOf(after).features.find((one) => useKey(one) === args.key);
    return `${feature ? featureName(feature) : args.key} ×${args.times}`;
  },
  "skip-time": ({ args }) => diary.passed(spanText(args.minutes)),
  credits: ({ args }) => [`${gear.credits} ${signed(args.by)}`, args.reason].filter(Boolean).join(" · "),
  "add-item": ({ args }) => gear.added(itemName(args.item)),
  "buy-more": ({ args, before }) => gear.boughtMore(itemIn(before, args.item)),
  "write-note": () => diary.note,
  "change-note": () => diary.note,
  "end-session": ({ after }) => diary.endOf(after.session),
  "new-scene": () => t.newScene,
  "end-power": ({ args, before }) => {
    const active = before.activePowers.find(({ id }) => id === args.active);
    return draws.ending(active ? activeName(before, active) : powerName());
  },
  receive: ({ args }) => `+ ${receivedName(args)}`,
  "end-received": ({ args, before }) => {
    const received = before.received?.find(({ id }) => id === args.received);
    return t.ended(received ? receivedName(received) : "");
  },
  "count-down": () => force.nextRound,
  dissonance: ({ after }) => force.dissonanceSet(after.dissonance),
  "shuffle-deck": () => force.shuffled,
  tokens: ({ args }) => tokens.tokenChange(tokenName(args.token).toLowerCase(), signed(args.by)),
  "spend-token": ({ args }) =>
    args.use === "story" || args.use === "give" ? tokens[args.use] : tokens.spent(tokenName(args.token)),
  "new-session": ({ after }) => tokens.session(after.session),
  "gain-point": ({ args }) => tokens.gained(pointName(args.kind)),
  "correct-point": ({ args, after }) => `${pointName(args.kind)} ${after.points[args.kind]}`,
  "gain-legend": () => tokens.gained(local(colourOf("yellow").point)),
  "trade-legend": () => tokens.traded,
  "break-code": () => tokens.againstCode,
  "be-consumed": ({ after }) => (after.consumed ? tokens.consumedState : tokens.noLongerConsumed),
  consumed: ({ after }) => (after.consumed ? tokens.consumedState : tokens.noLongerConsumed),
  "take-advance": ({ after }) => builder.added(builder.advance(after.advances.length)),
  "change-advance": ({ args }) => builder.changed(builder.advance(args.index + 1)),
  "remove-advance": ({ args }) => builder.removed(builder.advance(args.index + 1)),
  "decide-point": () => builder.changed(builder.permanentPoints),
  "finish-creation": () => builder.finished,
};

/** Names a move in the journal and on the undo button. */
export function labelOf(move: Move, before: Character, after: Character): string {
  const roll = rollOf(move, after);
  if (!roll || move.type === "draw-weapon")
    return (LABELS[move.type as keyof typeof LABELS] as Label<MoveType>)({ args: move.args, before, after });
  if (move.type === "apply-roll") {
    const targets = reachedBy(before, roll).map(targetName);
    return othersText.applied(rollTitle(roll, after), listed(targets));
  }
  const summary = rollSummary(roll, after);
  if (move.type === "apply-duty") return t.applied(summary);
  return roll.thrown && roll.thrown.attempts.length > 1 ? t.reroll(summary) : summary;
}
