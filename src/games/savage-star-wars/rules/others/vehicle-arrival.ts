import { applyPatch, diff, type Patch } from "../../../../patches/patch";
import { type Mailbox } from "../format/mailbox";
import type { Message } from "../format/messages";
import type { Vehicle } from "../format/vehicle";
import { strikeVehicle } from "../vehicles/hits";
import { stow, unload } from "../vehicles/hold";
import { obey } from "../vehicles/orders";
import { undeliveredIn } from "./ledger";
import { squaredUp } from "./presents";

/** The patch that takes an arrival back, for as long as it still fits. */
export interface Reversal {
  undo?: Patch;
}

export const reversibly = <State>(before: State, after: State | undefined): [State, Reversal] | undefined =>
  after && [after, { undo: diff(after, before) }];

export const reversed = <State>(state: State, { undo }: Reversal): State | undefined =>
  undo ? applyPatch(state, undo) : state;

/** Nothing, if it is not for a vehicle, or this one cannot take it. */
export function reachVehicle(vehicle: Vehicle, message: Message): Vehicle | undefined {
  const { id, from } = message;
  if (vehicle.handedOver) return undefined;
  switch (message.kind) {
    case "hit":
      return strikeVehicle(vehicle, { ...message.args, id, from });
    case "order":
      return obey(vehicle, message.args, id);
    case "gift":
      return stow(vehicle, message.args, id);
    default:
      return undefined;
  }
}

/** Nothing, if the vehicle has built on it, or has gone to another device with it. */
export function retractFromVehicle(vehicle: Vehicle, message: Message, receipt: Reversal): Vehicle | undefined {
  if (vehicle.handedOver) return undefined;
  return message.kind === "gift" ? unload(vehicle, message.args, message.id) : reversed(vehicle, receipt);
}

/** A copy that stayed behind settles once the vehicle is back, whose purse and hold then replace its own. */
export const squareUpHold = (vehicle: Vehicle, id: string): Vehicle =>
  squaredUp(vehicle, id, ({ message }, pays) => {
    if (message.kind !== "gift" || vehicle.handedOver) return undefined;
    const stack = message.args.of === "item" ? message.args.item.id : "";
    return pays ? unload(vehicle, message.args, stack, true) : stow(vehicle, message.args, stack);
  });

/** This record has answered the vehicle or the chase of that id, which has not heard yet. */
export const hasAnswered = (mailbox: Mailbox, id: string | undefined): boolean =>
  undeliveredIn(mailbox).some(({ kind, to }) => (kind === "order" || kind === "chase") && to.id === id);
