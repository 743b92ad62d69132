import * as v from "valibot";
import { remainingCards } from "../../../chance/cards";
import { findCircumstance } from "../rules/character/catalog";
import { SHAKEN } from "../rules/character/conditions";
import { profileOf } from "../rules/character/profile";
import { setStance } from "../rules/character/stances";
import { AIMING, beginTurn, DEFENDING, endTurn } from "../rules/character/turn";
import { refreshUses, setUsed } from "../rules/character/uses";
import { drawAnother, redrawLow, type Hand } from "../rules/combat/action-cards";
import {
  buyCard,
  drawHand,
  endFight,
  handOf,
  initiativeOf,
  keepCard,
  mayRedrawLow,
  nextRound,
  takeHand,
} from "../rules/combat/fight";
import { rollRun } from "../rules/combat/running";
import type { Character } from "../rules/format/character";
import { id, whole } from "../rules/format/fields";
import { card } from "../rules/format/play";
import { situationSchema, type Situation } from "../rules/format/rolls";
import { isDealtTo } from "../rules/format/seat";
import { BLEEDING_OUT } from "../rules/harm/incapacitation";
import { owesUnseenRoll } from "../rules/harm/turn-rolls";
import { forParty } from "../rules/npc/allies";
import { suffers } from "../rules/rolls/against";
import { clearSituation, setSwitch } from "../rules/rolls/situation";
import { changesTo, none, on, round, token, withChanges } from "./args";
import { forgetLapses, notingLapses, withTurnBegun } from "./lapses";
import { actorMove, needToken, refuse, type Warning } from "./move";
import { openRoll } from "./open-rolls";
import { request, unseated } from "./seat";
import { ifUnapplied } from "./unapplied";
import { ifHasActed, ifImmobile, ifUnable, together } from "./warnings";

const TAKE_THE_TURN = [DEFENDING, AIMING];

/** A stance that is taken again as the turn would end it carries on, and is not announced as over. */
const giveTurnTo = (actor: Character, stance: string): Character =>
  notingLapses(actor, (current) => setStance(beginTurn(current), stance, true));

const ifTooLateFor = (actor: Character, stance: string): Warning | undefined =>
  ifHasActed(actor, findCircumstance(stance)?.declaredBy.id ?? stance);

const ifBleedingRollIsOwed = (actor: Character): Warning | undefined =>
  owesUnseenRoll(actor) && suffers(actor, BLEEDING_OUT) ? { reason: "unresolved", source: BLEEDING_OUT } : undefined;

const heldHand = ({ fight }: Character): Hand => (fight && handOf(fight)) ?? refuse("gone");

export const fightMoves = {
  /** Starts a fight if there is none. `after` is the round that ends, so that two tabs cannot both end it. */
  "next-round": actorMove({
    args: v.object({ after: round }),
    drawsActionCard: true,
    warn: (actor) => together(ifBleedingRollIsOwed(actor), ifUnapplied(actor)),
    apply: (actor, { after }, { chance, options }) => {
      if (after !== (unseated(actor).fight?.round ?? 0)) refuse("changed");
      const hand = drawHand(actor, chance, options.gmDealsCards && !actor.npc);
      return notingLapses(forgetLapses(actor), (current) => nextRound(current, hand));
    },
  }),

  "begin-turn": actorMove({
    args: none,
    apply(actor) {
      const begun = withTurnBegun(actor);
      return begun === actor ? refuse("changed") : begun;
    },
  }),

  "end-turn": actorMove({
    args: none,
    apply(actor, _, context) {
      const isOpen = actor.fight && actor.fight.turn !== "over";
      if (!isOpen && !actor.turnLost) refuse("changed");
      if (!isOpen || !isDealtTo(actor)) return notingLapses(actor, endTurn);
      request(actor, context, { wants: "end-turn" });
      return actor;
    },
  }),
  "end-fight": actorMove({
    args: none,
    endsScene: {},
    warn: ifUnapplied,
    apply: (actor) => notingLapses(forgetLapses(unseated(actor)), endFight),
  }),

  "forget-lapses": actorMove({ args: none, apply: forgetLapses }),

  "keep-card": actorMove({
    args: v.object({ card }),
    apply(actor, { card }, context) {
      const hand = heldHand(actor);
      if (!hand.choices.includes(card)) refuse("gone");
      if (!isDealtTo(actor)) return keepCard(actor, card);
      if (card !== hand.card) request(actor, context, { wants: "act-on", card });
      return actor;
    },
  }),

  "redraw-low": actorMove({
    args: none,
    drawsActionCard: true,
    apply: (actor, _, { chance }) =>
      mayRedrawLow(actor)
        ? takeHand(actor, redrawLow(initiativeOf(actor), heldHand(actor), chance))
        : refuse("changed"),
  }),

  /** A seated character's card comes from the table, unless a real one is drawn `byHand`. */
  "buy-card": actorMove({
    args: v.object({ token, byHand: v.optional(v.boolean()) }),
    drawsActionCard: true,
    apply(actor, { token, byHand }, context) {
      const { chance, options } = context;
      needToken(actor, token, "actionCard", options);
      const hand = heldHand(actor);
      if (!isDealtTo(actor)) return buyCard(actor, token, drawAnother(hand, chance));
      request(actor, context, {
        wants: "redraw",
        token,
        ...(byHand && { card: chance.card(remainingCards(hand.choices)) }),
      });
      return buyCard(actor, token, hand);
    },
  }),
  situation: actorMove({
    args: changesTo(v.omit(situationSchema, ["switches", "foes", "friends"])),
    merge: (changes) => `situation ${Object.keys(changes).join()}`,
    apply: (actor, changes) => ({
      ...actor,
      situation: withChanges<Situation>(actor.situation ?? {}, changes),
    }),
  }),

  switch: actorMove({ args: v.object({ id, on }), apply: (actor, { id, on }) => setSwitch(actor, id, on) }),

  "clear-situation": actorMove({ args: none, apply: clearSituation }),

  stance: actorMove({
    args: v.object({ id, on }),
    warn: (actor, { id, on }) =>
      on && TAKE_THE_TURN.includes(id) ? (ifUnable(actor, id) ?? ifTooLateFor(actor, id)) : undefined,
    apply: (actor, { id, on }) => (on && TAKE_THE_TURN.includes(id) ? giveTurnTo(actor, id) : setStance(actor, id, on)),
  }),

  run: actorMove({
    args: none,
    warn: (actor) => ifUnable(actor, SHAKEN) ?? ifImmobile(actor),
    apply: (actor, _, context) =>
      openRoll(actor, context, { kind: "run", run: rollRun(profileOf(actor), context.chance) }),
  }),

  /** Ticks the boxes of an ability with limited uses. */
  use: actorMove({
    args: v.object({ key: id, times: whole(0, 99) }),
    apply: (actor, { key, times }) => setUsed(actor, key, times),
  }),

  "new-scene": actorMove({
    args: none,
    endsScene: {},
    apply: (actor) => forParty(actor, (one) => refreshUses(one, "scene")),
  }),
};
