import type { Card } from "../../../chance/cards";
import { profileOf } from "../rules/character/profile";
import { setStance } from "../rules/character/stances";
import { refreshUses, setUsed } from "../rules/character/uses";
import { drawAnother, redrawLow, type Hand } from "../rules/combat/action-cards";
import {
  buyCard,
  dealRound,
  endFight,
  handOf,
  initiativeOf,
  keepCard,
  mayRedrawLow,
  nextRound,
  takeHand,
} from "../rules/combat/fight";
import { rollRun } from "../rules/combat/running";
import { clearSituation, setSwitch } from "../rules/combat/situation";
import { AIMING, beginTurn, DEFENDING, endTurn } from "../rules/combat/turn";
import type { Character } from "../rules/format/character";
import type { Token } from "../rules/format/play";
import type { Situation } from "../rules/format/rolls";
import { SHAKEN } from "../rules/harm/conditions";
import { inStep } from "../rules/npc/rounds";
import { acting, announcing, forgetLapses } from "./lapses";
import { move, needToken, refuse, withChanges, type Changes } from "./move";
import { openRoll } from "./open-rolls";
import { ifUnable } from "./warnings";

const TAKE_THE_TURN = [DEFENDING, AIMING];

/** A stance that is taken again as the turn would end it carries on, and is not announced as over. */
const giveTurnTo = (actor: Character, stance: string): Character =>
  announcing(actor, (current) => setStance(beginTurn(current), stance, true));

const heldHand = ({ fight }: Character): Hand => (fight && handOf(fight)) ?? refuse("gone");

export const fightMoves = {
  /** Starts a fight if there is none. `after` is the round that ends, so that two tabs cannot both end it. */
  "next-round": move<{ after: number }>((actor, { after }, { chance, options }) => {
    if (after !== (actor.fight?.round ?? 0)) refuse("changed");
    const hand = dealRound(actor, chance, options.gmDealsCards && !actor.npc);
    return announcing(forgetLapses(actor), (current) => nextRound(current, hand));
  }),

  /** At the game master's table on this device. The same round again only changes the card. */
  "follow-table": move<{ round: number; card?: Card }>((actor, { round, card }) =>
    announcing(round === actor.fight?.round ? actor : forgetLapses(actor), (current) => inStep(current, round, card)),
  ),

  "begin-turn": move((actor) => (actor.fight && !actor.fight.turn ? acting(actor) : refuse("changed"))),

  "end-turn": move((actor) =>
    actor.turnLost || (actor.fight && actor.fight.turn !== "over") ? announcing(actor, endTurn) : refuse("changed"),
  ),

  "end-fight": move((actor) => announcing(forgetLapses(actor), endFight)),

  "forget-lapses": move(forgetLapses),

  "keep-card": move<{ card: Card }>((actor, { card }) =>
    heldHand(actor).choices.includes(card) ? keepCard(actor, card) : refuse("gone"),
  ),

  "redraw-low": move((actor, _, { chance }) =>
    mayRedrawLow(actor) ? takeHand(actor, redrawLow(initiativeOf(actor), heldHand(actor), chance)) : refuse("changed"),
  ),

  "buy-card": move<{ token: Token }>((actor, { token }, { chance, options }) => {
    needToken(actor, token, "actionCard", options);
    return buyCard(actor, token, drawAnother(heldHand(actor), chance));
  }),

  situation: move<Changes<Omit<Situation, "switches">>>((actor, changes) => ({
    ...actor,
    situation: withChanges<Situation>(actor.situation ?? {}, changes),
  })),

  switch: move<{ id: string; on: boolean }>((actor, { id, on }) => setSwitch(actor, id, on)),

  "clear-situation": move(clearSituation),

  stance: move<{ id: string; on: boolean }>(
    (actor, { id, on }) => (on && TAKE_THE_TURN.includes(id) ? giveTurnTo(actor, id) : setStance(actor, id, on)),
    (actor, { id, on }) => (on && TAKE_THE_TURN.includes(id) ? ifUnable(actor, id) : undefined),
  ),

  run: move(
    (actor, _, context) => openRoll(actor, context, { kind: "run", run: rollRun(profileOf(actor), context.chance) }),
    (actor) => ifUnable(actor, SHAKEN),
  ),

  /** Ticks the boxes of an ability with limited uses. */
  use: move<{ key: string; times: number }>((actor, { key, times }) => setUsed(actor, key, times)),

  "new-scene": move((actor) => refreshUses(actor, "scene")),
};
