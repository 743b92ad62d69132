import * as v from "valibot";
import { fatigue } from "../data/rules/harm.yaml";
import type { Consequence } from "../rules/format/asks";
import { id, whole } from "../rules/format/fields";
import { blowSchema, MOST_HITS } from "../rules/format/play";
import { summarySchema } from "../rules/format/summary";
import { sentBy } from "../rules/others/arrival";

import { isStillToAct } from "../rules/table/order";
import { affectPaper, strikePaper, takePaperHit, withNoted } from "../rules/table/paper";
import { seatPhone } from "../rules/table/phones";
import { withSummary } from "../rules/table/roster";
import { findCombatant, forCombatants, sheetOf, type PlayerSeat, type Table } from "../rules/table/table";
import { by, changesTo, on, prose, withChanges } from "./args";
import { refuse, tableMove } from "./move";

// What the table keeps of its players.

function onPaper(table: Table, id: string, change: (one: PlayerSeat) => PlayerSeat): Table {
  const one = findCombatant(table, id);
  if (!one?.player || sheetOf(one)) return refuse("gone");
  return forCombatants(table, (other) => (other === one ? change(one) : other));
}

const affect = (table: Table, one: PlayerSeat, effect: Consequence, id = ""): PlayerSeat =>
  affectPaper(one, effect, id, isStillToAct(table, one));

export const playerMoves = {
  "seat-phone": tableMove({
    args: v.object({ phone: id, ticket: id, summary: summarySchema }),
    apply: (table, request) => seatPhone(table, request) ?? refuse("full"),
  }),
  "note-summary": tableMove({
    args: v.object({ id, summary: v.optional(summarySchema) }),
    apply: (table, { id, summary }) => withSummary(table, id, summary),
  }),
  /** What the game master has typed, or read from a player's code. */
  "note-player": tableMove({
    args: v.object({ id, changes: changesTo(summarySchema), notes: v.optional(prose) }),
    apply: (table, { id, changes, notes }) =>
      onPaper(table, id, (one) => ({ ...one, summary: withChanges(one.summary, changes), notes: notes ?? one.notes })),
  }),
  "paper-harm": tableMove({
    args: v.object({ id, wounds: v.optional(by), fatigue: v.optional(by) }),
    apply: (table, { id, wounds = 0, fatigue: levels = 0 }) =>
      onPaper(table, id, (one) =>
        withNoted(affect(table, one, { heals: -wounds }), {
          fatigue: Math.max(0, Math.min(one.summary.fatigue + levels, fatigue.limit + 1)),
        }),
      ),
  }),
  "paper-condition": tableMove({
    args: v.object({ id, condition: id, on }),
    apply: (table, { id, condition, on }) =>
      onPaper(table, id, (one) => affect(table, one, { [on ? "inflicts" : "ends"]: [condition] })),
  }),
  "paper-hit": tableMove({
    args: v.object({ id, blow: blowSchema }),
    apply: (table, { id, blow }) => onPaper(table, id, (one) => strikePaper(one, blow)),
  }),
  /** Settles the first of `waiting` hits, less the Wounds `soaked`. Without that, it is discarded. */
  "paper-take": tableMove({
    args: v.object({ id, waiting: whole(1, MOST_HITS), soaked: v.optional(whole(0, 99)) }),
    apply: (table, { id, waiting, soaked }) =>
      onPaper(table, id, (one) => {
        if (one.hits.length !== waiting) refuse("changed");
        return soaked === undefined ? { ...one, hits: one.hits.slice(1) } : takePaperHit(one, soaked);
      }),
  }),
  /** How the player's own roll went. */
  "paper-answer": tableMove({
    args: v.object({ id, ask: id, result: v.picklist(["resisted", "lost", "lost-by-raise"]) }),
    apply: (table, { id, ask, result }) =>
      onPaper(table, id, (one) => {
        const { question, from } = one.asked?.find((asked) => asked.id === ask) ?? refuse("gone");
        const answered = { ...one, asked: one.asked?.filter((asked) => asked.id !== ask) };
        if (!("effect" in question) || !question.effect || result === "resisted") return answered;
        const effect = (result === "lost-by-raise" && question.kind === "resist" && question.raised) || question.effect;
        return affect(table, answered, sentBy(effect, from, false), ask);
      }),
  }),
  "paper-end-effect": tableMove({
    args: v.object({ id, received: id }),
    apply: (table, { id, received }) =>
      onPaper(table, id, (one) => ({ ...one, received: one.received?.filter((effect) => effect.id !== received) })),
  }),
};
