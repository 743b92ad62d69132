import * as v from "valibot";
import { traitRolls } from "../data/rules/dice.yaml";
import { blackToken } from "../data/rules/tokens.yaml";
import type { Question } from "../rules/format/asks";
import { id, whole } from "../rules/format/fields";
import { giftSchema, spanSchema, type Body } from "../rules/format/messages";
import { blowSchema } from "../rules/format/play";
import { effectMessage } from "../rules/others/power-messages";
import { sceneryOf } from "../rules/table/berths";
import { closeCall } from "../rules/table/calls";
import { addressOf, targetNow } from "../rules/table/company";
import { endTableFight } from "../rules/table/dealing";
import { passPaperTime } from "../rules/table/paper";
import { withGiven } from "../rules/table/scenes";
import { forCombatants, forNpcs, LIMITS, playersOf, sheetOf, type Table } from "../rules/table/table";
import { skipTime } from "../rules/time/skip";
import { none } from "./args";
import { endScene } from "./chase";
import { refuse, tableMove, type Context } from "./move";
import { unresolvedIn } from "./time";
import { concerning, together } from "./warnings";

// What the game master gives to the players, and asks of them.

/** One player, or all of them. */
const whom = v.optional(id);

/** A player with a paper sheet is told aloud. */
function sendTo(table: Table, { send }: Context, body: Body, to?: string): Record<string, string> {
  const players = playersOf(table).filter((one) => sheetOf(one) && (!to || one.id === to));
  return Object.fromEntries(players.map((one) => [one.id, send(addressOf(one), body)]));
}

function sending(table: Table, context: Context, body: Body, to?: string): Table {
  return Object.keys(sendTo(table, context, body, to)).length > 0 ? table : refuse("gone");
}

const asking = (question: Question): Body => effectMessage(question.source, { question });

export const masterMoves = {
  /** A `prepared` reward is ticked off, even where the players can only be told of it. */
  reward: tableMove({
    args: v.object({
      to: whom,
      gift: giftSchema,
      prepared: v.optional(v.object({ scene: id, place: whole(0, LIMITS.rewards) })),
    }),
    apply(table, { to, gift, prepared }, context) {
      const body: Body = { kind: "gift", args: gift };
      const after = prepared ? (withGiven(table, prepared, gift, context.id) ?? refuse("changed")) : table;
      return prepared && !to && !playersOf(table).some(sheetOf) ? after : sending(after, context, body, to);
    },
  }),
  /** Damage rolled with real dice, for a sheet or a vehicle that is on a phone. */
  "send-hit": tableMove({
    args: v.object({ to: id, blow: blowSchema }),
    apply(table, { to, blow }, { send }) {
      const address = targetNow(sceneryOf(table), { id: to })?.to;
      send(address?.character ? address : refuse("gone"), { kind: "hit", args: blow });
      return table;
    },
  }),
  "offer-black": tableMove({
    args: v.object({ to: whom }),
    apply: (table, { to }, context) => sending(table, context, asking({ kind: "offer", source: blackToken.id }), to),
  }),
  /** It ends the fight. The NPCs at the table live through the time too. */
  "pass-time": tableMove({
    args: spanSchema,
    warn: (table) => together(...playersOf(table).flatMap(({ summary }) => concerning(summary, unresolvedIn(summary)))),
    apply(table, span, context) {
      sendTo(table, context, { kind: "time", args: span });
      const calm = endScene(table.round > 0 ? endTableFight(table) : table, context, true);
      const later = forNpcs(calm, (one) => ({ ...one, actor: skipTime(one.actor, span) }));
      return forCombatants(later, (one) => (one.player ? passPaperTime(one, span) : one));
    },
  }),
  "call-roll": tableMove({
    args: v.object({ trait: id, modifier: whole(-99, 99) }),
    apply: (table, call, context) => ({
      ...table,
      call: { ...call, asks: sendTo(table, context, asking({ kind: "call", source: traitRolls.id, ...call })) },
    }),
  }),
  "close-call": tableMove({ args: none, apply: closeCall }),
};
