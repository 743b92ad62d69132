import { signed } from "../../../../i18n/format";
import { local } from "../../../../i18n/language";
import { common } from "../../../../ui/messages";
import { cardName } from "../../../../ui/playing-card";
import { rollOf } from "../../play/sequence";
import type { Move } from "../../play/moves";
import { profileOf } from "../../rules/character/profile";
import { useKey } from "../../rules/character/uses";
import { powerOf } from "../../rules/force/active-powers";
import type { Character } from "../../rules/format/character";
import { colourOf } from "../../rules/tokens/spending";
import { t as builder } from "../builder/messages";
import { attackText } from "../combat/attack-messages";
import { hitText } from "../combat/describe-hit";
import { fightText } from "../combat/fight-messages";
import { harmText } from "../combat/harm-messages";
import { healingText } from "../combat/healing-messages";
import { spanText, t as diary } from "../diary/messages";
import { featureName } from "../feature-name";
import { t as draws } from "../force/draw-messages";
import { t as force } from "../force/messages";
import { powerName, receivedName } from "../force/names";
import { itemName } from "../gear/describe-item";
import { t as gear } from "../gear/messages";
import { nameOf } from "../names";
import { rollSummary } from "../roll/describe";
import { t as sheet } from "../sheet/messages";
import { t as tokens } from "../tokens/messages";
import { pointName } from "../tokens/point-name";
import { tokenName } from "../tokens/token-chip";
import { words } from "../words";
import { t } from "./messages";
import { switchName } from "./outcome-text";

const toggled = (name: string, on: boolean): string => (on ? name : t.ended(name));

/** Names a move in the journal and on the undo button. */
export function labelOf(move: Move, before: Character, after: Character): string {
  const roll = rollOf(move, after);
  if (roll)
    return roll.thrown && roll.thrown.attempts.length > 1
      ? t.reroll(rollSummary(roll, after))
      : rollSummary(roll, after);
  const card = after.fight?.card ? cardName(after.fight.card) : "";
  const item = (id: string): string =>
    before.gear
      .filter((one) => one.id === id)
      .map(itemName)
      .join();
  switch (move.type) {
    case "wounds":
      return `${words.wounds} ${after.wounds}`;
    case "fatigue":
      return [move.args.cause && nameOf(move.args.cause, after), sheet.fatigueLevel(after.fatigue)]
        .filter(Boolean)
        .join(" · ");
    case "condition":
      return toggled(nameOf(move.args.id, after), move.args.on);
    case "stance":
    case "switch":
      return toggled(switchName(move.args.id, after), move.args.on);
    case "start-hit":
    case "take-hit":
      return before.hit?.damage === undefined
        ? harmText.iAmHit
        : harmText.taken(hitText(profileOf(before), before.hit));
    case "note-hit":
      return harmText.iAmHit;
    case "drop-hit":
      return harmText.taken(harmText.noEffect);
    case "unshake":
      return fightText.unshakenByToken;
    case "stabilise":
      return fightText.stabilised;
    case "be-treated":
      return healingText.healed(before.wounds - after.wounds);
    case "end-injury":
      return healingText.endInjury(nameOf(move.args.id));
    case "give-in":
      return harmText.giveIn;
    case "skip-owed":
      return harmText.skipped(harmText[move.args.owed]);
    case "volley":
      return t.volley;
    case "reload":
      return attackText.reloaded(item(move.args.item));
    case "draw-weapon":
      return attackText.drawn(item(move.args.item));
    case "next-round":
      return t.round(after.fight?.round ?? 1, card);
    case "follow-table":
      return card ? t.round(move.args.round, card) : fightText.round(move.args.round);
    case "begin-turn":
      return fightText.myTurn;
    case "end-turn":
      return fightText.endTurn;
    case "forget-lapses":
      return fightText.noted;
    case "end-fight":
      return fightText.end;
    case "keep-card":
    case "redraw-low":
    case "buy-card":
      return fightText.cardIs(card);
    case "situation":
    case "clear-situation":
      return attackText.situation;
    case "use": {
      const feature = profileOf(after).features.find((one) => useKey(one) === move.args.key);
      return `${feature ? featureName(feature) : move.args.key} ×${move.args.times}`;
    }
    case "skip-time":
      return diary.passed(spanText(move.args.minutes));
    case "credits":
      return [`${gear.credits} ${signed(move.args.by)}`, move.args.reason].filter(Boolean).join(" · ");
    case "add-item":
      return gear.added(itemName(move.args.item));
    case "buy-more":
      return gear.boughtMore(item(move.args.item));
    case "write-note":
    case "change-note":
      return diary.note;
    case "end-session":
      return diary.endOf(after.session);
    case "new-scene":
      return t.newScene;
    case "end-power": {
      const active = before.activePowers.find(({ id }) => id === move.args.active);
      return draws.ending(powerName(active && powerOf(before, active)));
    }
    case "receive":
      return `+ ${receivedName(move.args)}`;
    case "end-received": {
      const received = before.received?.find(({ id }) => id === move.args.received);
      return t.ended(received ? receivedName(received) : "");
    }
    case "count-down":
      return force.nextRound;
    case "dissonance":
      return force.dissonanceSet(after.dissonance);
    case "shuffle-deck":
      return force.shuffled;
    case "tokens":
      return tokens.tokenChange(tokenName(move.args.token).toLowerCase(), signed(move.args.by));
    case "spend-token":
      return tokens[move.args.use];
    case "new-session":
      return tokens.session(after.session);
    case "gain-point":
      return tokens.gained(pointName(move.args.kind));
    case "lose-point":
      return tokens.lost(pointName(move.args.kind));
    case "gain-legend":
      return tokens.gained(local(colourOf("yellow").point));
    case "trade-legend":
      return tokens.traded;
    case "break-code":
      return tokens.againstCode;
    case "be-consumed":
    case "consumed":
      return after.consumed ? tokens.consumedState : tokens.noLongerConsumed;
    case "take-advance":
      return builder.added(builder.advance(after.advances.length));
    case "change-advance":
      return builder.changed(builder.advance(move.args.index + 1));
    case "remove-advance":
      return builder.removed(builder.advance(move.args.index + 1));
    case "decide-point":
      return builder.changed(builder.permanentPoints);
    case "finish-creation":
      return builder.finished;
    default:
      return common.edit;
  }
}
