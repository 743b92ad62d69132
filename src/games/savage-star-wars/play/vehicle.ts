import * as v from "valibot";
import { funds } from "../data/rules/creation.yaml";
import { addressSchema } from "../rules/format/address";
import { orderSchema } from "../rules/format/duty";
import { id, shortText, whole } from "../rules/format/fields";
import { itemSchema, MOST_CREDITS } from "../rules/format/gear";
import type { Present } from "../rules/format/messages";
import { blowSchema } from "../rules/format/play";
import { faultSchema, vehicleDesignSchema, vehicleFrom, vehicleSchema, type Vehicle } from "../rules/format/vehicle";
import { playGuest } from "../rules/npc/guests";
import { withSent } from "../rules/others/ledger";
import {
  reachVehicle,
  retractFromVehicle,
  reversibly,
  squareUpHold,
  type Reversal,
} from "../rules/others/vehicle-arrival";
import { rollDue, withFault } from "../rules/vehicles/damage-tables";
import { strikeVehicle, withoutDue, withWounds } from "../rules/vehicles/hits";
import { stow, unload } from "../rules/vehicles/hold";
import { obey } from "../rules/vehicles/orders";
import { CREW, redesigned } from "../rules/vehicles/stations";
import { changesTo, credits, goods, withChanges } from "./args";
import { leaves, sendLeaves } from "./crew";
import { guestCalled } from "./guests";
import { mailMoves } from "./mail";
import { refuse, vehicleMove, type Context, type Warning } from "./move";
import { runForActor } from "./moves";
import {
  checked,
  pipelineOf,
  type AnyCall,
  type ArgsIn,
  type CallIn,
  type Definitions,
  type MoveFrom,
} from "./pipeline";

const { wounds, shieldsLost, credits: purse, debt, creditor } = vehicleSchema.entries;

const ifPurseShort = ({ credits }: Vehicle, cost: number): Warning | undefined =>
  cost > 0 && cost > credits ? { reason: "purse-short", source: funds.id } : undefined;

const withCredits = (vehicle: Vehicle, by: number): Vehicle =>
  Math.abs(vehicle.credits + by) > MOST_CREDITS ? refuse("full") : { ...vehicle, credits: vehicle.credits + by };

const MOVES = {
  redesign: vehicleMove({
    args: v.object({ design: vehicleDesignSchema }),
    apply: (vehicle, { design }) => redesigned(vehicle, design),
  }),

  /** What the players set by hand. */
  correct: vehicleMove({
    args: changesTo(v.object({ wounds, shieldsLost, credits: purse, debt, creditor })),
    apply(vehicle, changes, { id }) {
      const corrected = vehicleFrom(withChanges<Vehicle>(vehicle, changes));
      const shieldsLost = Math.min(corrected.shieldsLost, corrected.shields);
      return withWounds({ ...corrected, shieldsLost, wounds: vehicle.wounds }, corrected.wounds, id);
    },
  }),

  order: vehicleMove({
    args: v.object({ order: orderSchema, leaves }),
    apply(vehicle, { order, leaves }, { id, send }) {
      sendLeaves(send, leaves);
      return obey(vehicle, order, id) ?? refuse("gone");
    },
  }),

  /** Upkeep: somebody aboard has been renamed. */
  "note-name": vehicleMove({
    args: v.object({ character: id, name: shortText }),
    apply: (vehicle, { character, name }) => ({
      ...vehicle,
      crew: vehicle.crew.map((one) => (one.who.character === character ? { ...one, name } : one)),
    }),
  }),

  /** Damage that was rolled away from the app. */
  "add-hit": vehicleMove({
    args: blowSchema,
    apply: (vehicle, blow, { id }) => strikeVehicle(vehicle, { ...blow, id, from: "" }) ?? refuse("full"),
  }),

  /** Loss of control, a critical hit or a wreck. */
  "roll-due": vehicleMove({
    args: v.object({ due: id }),
    apply(vehicle, args, { chance, send }) {
      const due = vehicle.dues.find(({ id }) => id === args.due) ?? refuse("gone");
      const rolled = rollDue(vehicle, due, chance) ?? refuse("changed");
      for (const [to, body] of rolled.letters) send(to, body);
      return rolled.vehicle;
    },
  }),

  /** Passes over a due roll, or a hit that waits. */
  "skip-due": vehicleMove({
    args: v.object({ due: id }),
    apply: (vehicle, { due }) =>
      [...vehicle.dues, ...vehicle.hits].some(({ id }) => id === due) ? withoutDue(vehicle, due) : refuse("gone"),
  }),

  "add-fault": vehicleMove({
    args: v.omit(faultSchema, ["id"]),
    apply: (vehicle, fault, { id }) => withFault(vehicle, { ...fault, id }),
  }),

  "end-fault": vehicleMove({
    args: v.object({ fault: id }),
    apply: (vehicle, { fault }) =>
      vehicle.faults.some(({ id }) => id === fault)
        ? { ...vehicle, faults: vehicle.faults.filter(({ id }) => id !== fault) }
        : refuse("gone"),
  }),

  credits: vehicleMove({
    args: v.object({ by: credits, reason: v.optional(shortText) }),
    warn: (vehicle, { by }) => ifPurseShort(vehicle, -by),
    apply: (vehicle, { by }) => withCredits(vehicle, by),
  }),

  "pay-debt": vehicleMove({
    args: v.object({ count: whole(1, MOST_CREDITS) }),
    warn: (vehicle, { count }) => ifPurseShort(vehicle, count),
    apply: (vehicle, { count }) =>
      count > vehicle.debt ? refuse("changed") : { ...withCredits(vehicle, -count), debt: vehicle.debt - count },
  }),

  /** Adds an item to the cargo, or changes the one that has its id. */
  stow: vehicleMove({
    args: v.object({ item: itemSchema }),
    apply: (vehicle, { item }) =>
      vehicle.cargo.some(({ id }) => id === item.id)
        ? { ...vehicle, cargo: vehicle.cargo.map((one) => (one.id === item.id ? item : one)) }
        : (stow(vehicle, { of: "item", item }, item.id) ?? refuse("full")),
  }),

  jettison: vehicleMove({
    args: v.object({ item: id }),
    apply: (vehicle, { item }) =>
      vehicle.cargo.some(({ id }) => id === item)
        ? { ...vehicle, cargo: vehicle.cargo.filter(({ id }) => id !== item) }
        : refuse("gone"),
  }),

  /** `name` is the recipient's, for the journal. A player with a paper sheet notes it themself. */
  give: vehicleMove({
    args: v.object({ to: addressSchema, name: shortText, gift: goods }),
    warn: (vehicle, { gift }) => (gift.of === "credits" ? ifPurseShort(vehicle, gift.count) : undefined),
    apply(vehicle, { to, gift }, { send }) {
      const held =
        gift.of === "item" ? (vehicle.cargo.find(({ id }) => id === gift.item) ?? refuse("gone")) : undefined;
      const present: Present = held
        ? { of: "item", item: { ...held, quantity: gift.count } }
        : { of: "credits", count: gift.count };
      const poorer = unload(vehicle, present, held?.id ?? "", true) ?? refuse("changed");
      if (to.character) send(to, { kind: "gift", args: present });
      return poorer;
    },
  }),

  ...mailMoves<Vehicle, Reversal>({
    arrive: (vehicle, message) => {
      const after = reachVehicle(vehicle, message);
      return message.kind === "gift" ? after && [after, {}] : reversibly(vehicle, after);
    },
    retract: retractFromVehicle,
    mayComeBack: ({ undo }) => !!undo,
    squareUp: squareUpHold,
  }),
};

export type VehicleMoveType = keyof typeof MOVES;
export type VehicleArgs<Type extends VehicleMoveType> = ArgsIn<typeof MOVES, Type>;
export type VehicleCall = CallIn<typeof MOVES>;
export type VehicleMove = MoveFrom<VehicleCall>;

export const VEHICLE_MOVE_TYPES = Object.keys(MOVES) as VehicleMoveType[];

const moves: Definitions<Vehicle> = MOVES;

/** `name` signs its messages. */
export function runForVehicle(vehicle: Vehicle, call: AnyCall, context: Context, name = vehicle.name): Vehicle {
  const [definition, args] = checked(moves, call);
  if (vehicle.handedOver && !definition.isCorrection) refuse("gone");
  return definition.apply(vehicle, args, { ...context, send: (to, body) => context.send(to, body, name) });
}

/** It plays the vehicle's own moves, and an actor's move for its unnamed crew. */
export const vehiclePipeline = pipelineOf<Vehicle, VehicleCall>({
  moves,
  run: (vehicle, call, context) =>
    call.npc === undefined
      ? runForVehicle(vehicle, call, context)
      : playGuest(CREW, vehicle, guestCalled(CREW, vehicle, call.npc), (crew) => runForActor(crew, call, context)),
  post: (vehicle, messages, { at }) =>
    withSent(
      vehicle,
      messages.map((message) => ({ at, message })),
    ),
});
