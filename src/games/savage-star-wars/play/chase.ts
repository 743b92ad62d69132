import * as v from "valibot";
import { chaseComplications, criticalManoeuvre, ramming } from "../data/rules/chases.yaml";
import { raises, traitRolls } from "../data/rules/dice.yaml";
import { fieldOf } from "../rules/chase/field";
import { complicationOf } from "../rules/chase/manoeuvres";
import { collisionOf, takeStep } from "../rules/chase/steps";
import { drawChaseCard, forRunners, laidAhead, laidUpTo, movedBy } from "../rules/chase/track";
import { chaseSchema, MOST_RUNNERS, runnerSchema, stepSchema, type Chase, type Runner } from "../rules/format/chase";
import { dutySchema } from "../rules/format/duty";
import { id, list } from "../rules/format/fields";
import { card } from "../rules/format/play";
import { shownVehicleSchema, vehicleDesignSchema } from "../rules/format/vehicle";
import { effectMessage } from "../rules/others/power-messages";
import { undeliveredIn } from "../rules/others/ledger";
import { berthsOf, hullAddress, ownBerth, sceneryOf, withRedesigned, withVisiting } from "../rules/table/berths";
import type { Table } from "../rules/table/table";
import { rollDamage } from "../rules/vehicles/damage-tables";
import { dutyResult, lettersFor, stumblesOf, stumbleStep } from "../rules/vehicles/duty-results";
import { bearsMarksOfScene } from "../rules/vehicles/orders";
import { by, changesTo, none, withChanges } from "./args";
import { orderMove } from "./crew";
import { refuse, tableMove, type Context, type Warning } from "./move";

// What the game master does to a chase, and to the vehicles at the table.

const runners = v.pipe(v.unwrap(list(runnerSchema, MOST_RUNNERS)), v.nonEmpty());

const onChase = (table: Table, change: (chase: Chase) => Chase): Table => ({
  ...table,
  chase: change(table.chase ?? refuse("gone")),
});

const { at, side, mounted, mountFatigue, speed, left, rams, alongside, challenge } = runnerSchema.entries;

/** The scene is over: so is the chase, and every vehicle has its shields back. */
export function endScene({ chase, ...table }: Table, { send }: Context, later?: boolean): Table {
  // Its owner may be out of touch, and the hit will then arrive first.
  const struck = undeliveredIn(table).flatMap(({ kind, to }) => (kind === "hit" ? to.id : []));
  for (const berth of berthsOf(table))
    berth.hulls.forEach((hull, member) => {
      if (bearsMarksOfScene(hull) || struck.includes(berth.id))
        send(hullAddress(berth, member), { kind: "order", args: { does: "rest", ...(later && { later }) } });
    });
  return table;
}

/** A complication goes with its Club, so a new deal would drop it. */
export function ifComplicationIsOwed(table: Table): Warning | undefined {
  const company = table.chase && sceneryOf(table);
  const owing = company && fieldOf(company).find((one) => complicationOf(company, one));
  return owing && { reason: "unresolved", source: chaseComplications.id, who: owing.body.name };
}

export const chaseMoves = {
  "start-chase": tableMove({
    args: v.object({ runners, squares: chaseSchema.entries.squares }),
    apply: (table, args, { id, chance }) =>
      table.chase ? refuse("changed") : { ...table, chase: laidAhead({ ...args, id, cards: [] }, chance) },
  }),

  /** One who was in it before starts afresh. */
  "join-chase": tableMove({
    args: v.object({ runners }),
    apply: (table, args) =>
      onChase(table, (chase) => {
        const all = [...chase.runners.filter((one) => !args.runners.some(({ id }) => id === one.id)), ...args.runners];
        return all.length > MOST_RUNNERS ? refuse("full") : { ...chase, runners: all };
      }),
  }),

  "leave-chase": tableMove({
    args: v.object({ runners: v.array(id) }),
    apply: (table, args) =>
      onChase(table, (chase) => ({ ...chase, runners: chase.runners.filter(({ id }) => !args.runners.includes(id)) })),
  }),

  "end-chase": tableMove({ args: none, apply: ({ chase, ...table }) => (chase ? table : refuse("gone")) }),

  "set-squares": tableMove({
    args: v.pick(chaseSchema, ["squares"]),
    apply: (table, { squares }) => onChase(table, (chase) => ({ ...chase, squares })),
  }),

  /** By hand. `by` moves them along the track. */
  "set-runners": tableMove({
    args: v.object({
      runners: v.array(id),
      by: v.optional(by),
      changes: v.optional(
        changesTo(v.object({ side, mounted, mountFatigue, speed, left, rams, alongside, challenge })),
      ),
    }),
    merge: ({ runners, by }) => `${by ? "position" : "figures"} ${runners.join()}`,
    apply: (table, { runners, by = 0, changes = {} }) =>
      onChase(table, (chase) => forRunners(chase, runners, (one) => movedBy(withChanges<Runner>(one, changes), by))),
  }),

  /** Lays the cards up to this place or, if it has one, puts `card` there. */
  "lay-card": tableMove({
    args: v.object({ at, card: v.optional(card) }),
    apply: (table, { at, card }, { chance }) =>
      onChase(table, (chase) =>
        at < chase.cards.length
          ? { ...chase, cards: chase.cards.with(at, card ?? drawChaseCard(chase.cards, at, chance)) }
          : laidUpTo(chase, at + 1, chance),
      ),
  }),

  /** For a runner whose player is on paper. */
  "chase-step": tableMove({
    args: v.object({ step: stepSchema }),
    apply: (table, { step }) => takeStep(table, table.chase?.id ?? "", step) ?? refuse("gone"),
  }),

  /** How the roll went of someone who is not played on this device. */
  "rule-duty": tableMove({
    args: v.object({ duty: dutySchema, result: v.picklist(["passed", "failed", "failed-by-raise"]) }),
    apply(table, { duty, result }, { send }) {
      const needed = duty.rival?.total ?? traitRolls.target;
      const total = needed - { passed: 0, failed: 1, "failed-by-raise": raises.step }[result];
      const score = { total, outcome: result === "passed" ? "success" : "failure", raises: 0 } as const;
      const averted = { does: "lose-control", about: duty.about, averted: true } as const;
      const { stumbles, ...ruled } = dutyResult(duty, score);
      const step = stumbles ? { ...ruled.step, stumbles } : ruled.step;
      for (const [to, body] of lettersFor(duty, { order: averted, ...ruled, step })) send(to, body);
      return table;
    },
  }),

  /** What the die said of a critical manoeuvre failure that the game master ruled. */
  "rule-stumble": tableMove({
    args: v.object({ runner: id, row: id }),
    apply(table, { runner, row }, { send }) {
      const one = fieldOf(sceneryOf(table)).find(({ id, stumbles }) => id === runner && stumbles) ?? refuse("gone");
      if (!stumblesOf(one.mounted).rows.some(({ id }) => id === row)) refuse("changed");
      if (row === "fatigue") send(one.body.to, effectMessage(criticalManoeuvre.id, { effect: { tires: 1 } }));
      const step = { ...stumbleStep(row), stumbles: false, runners: [runner], round: table.round };
      return takeStep(table, table.chase?.id ?? "", step) ?? refuse("gone");
    },
  }),

  /** Rolls the damage that a ram deals to both. */
  collide: tableMove({
    args: v.object({ runner: id }),
    apply(table, { runner }, { chance, send }) {
      const company = sceneryOf(table);
      const rammer = fieldOf(company).find(({ id, rams }) => id === runner && rams) ?? refuse("gone");
      for (const { dealer, other, dice } of collisionOf(company, rammer)) {
        const blow = {
          damage: rollDamage(dice, ramming.sides, other.body.name, chance),
          armourPiercing: 0,
          heavy: dealer.body.hull?.heavyArmour,
        };
        send(other.body.to, { kind: "hit", args: blow }, dealer.body.name);
      }
      return onChase(table, (chase) => forRunners(chase, [runner], ({ rams, ...one }) => one));
    },
  }),

  "redesign-flight": tableMove({
    args: v.object({ id, design: vehicleDesignSchema }),
    apply: (table, { id, design }) => withRedesigned(table, ownBerth(table, id) ?? refuse("gone"), design),
  }),

  "order-vehicle": orderMove<Table>(),
  /** With no `vehicle`, its record no longer shows it. */
  "note-vehicle": tableMove({
    args: v.object({ record: id, vehicle: v.optional(shownVehicleSchema) }),
    apply: (table, { record, vehicle }) => withVisiting(table, record, vehicle),
  }),
};
