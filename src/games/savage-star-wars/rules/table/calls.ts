import { undeliveredIn } from "../others/ledger";
import { playersOf, type Table } from "./table";

/** A question that waits on a player's sheet, or is on its way there. */
export const isAwaited = (table: Table, ask: string): boolean =>
  playersOf(table).some(({ summary }) => summary.asked.includes(ask)) ||
  undeliveredIn(table).some(({ id }) => id === ask);

/** Whoever has not answered is no longer asked, for this call or an earlier one: its message is withdrawn. */
export function closeCall({ call, ...table }: Table): Table {
  const isOpenCall = (id: string): boolean => {
    const message = table.outbox?.[id]?.message;
    return message?.kind === "effect" && message.args.question?.kind === "call" && isAwaited(table, id);
  };
  return table.sent ? { ...table, sent: table.sent.filter((id) => !isOpenCall(id)) } : table;
}
