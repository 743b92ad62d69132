import { takeStep } from "../rules/chase/steps";
import type { Message } from "../rules/format/messages";
import type { Berth } from "../rules/format/vehicle";
import { reachVehicle, reversed, reversibly, type Reversal } from "../rules/others/vehicle-arrival";
import { arriveAtTable, retractFromTable, type TableReceipt } from "../rules/table/arrival";
import { ownBerth, withHull } from "../rules/table/berths";
import type { Table } from "../rules/table/table";
import type { Desk } from "./mail";

function reachHull(table: Table, berth: Berth, message: Message): Table | undefined {
  const { member = 0 } = message.to;
  const hull = berth.hulls[member];
  const reached = hull && message.kind !== "gift" && reachVehicle(hull, message);
  return reached ? withHull(table, berth, member, reached) : undefined;
}

/** A message to the table is for its chase, for one of its vehicles, or for a combatant. */
export const TABLE_DESK: Desk<Table, TableReceipt | Reversal> = {
  arrive(table, message, at) {
    if (message.kind === "chase") return reversibly(table, takeStep(table, message.to.id, message.args));
    const berth = ownBerth(table, message.to.id);
    return berth ? reversibly(table, reachHull(table, berth, message)) : arriveAtTable(table, message, at);
  },
  retract: (table, message, receipt, at) =>
    !receipt || "was" in receipt || "outcomes" in receipt
      ? retractFromTable(table, message, receipt, at)
      : reversed(table, receipt),
  mayComeBack: (receipt) => !!receipt && ("outcomes" in receipt ? !!receipt.waits : "undo" in receipt),
};
