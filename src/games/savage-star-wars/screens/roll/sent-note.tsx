import type { JSX } from "preact";
import { useSeat } from "../../dispatch/seat-keys";
import { actorSeatOf } from "../../dispatch/seats";
import { stillStands } from "../../rules/others/ledger";
import { othersText } from "../../words/others";

/** `text` offers an undo, which is no longer true of a result that was withdrawn too late. */
export function SentNote({ roll, text }: { roll: string; text: string }): JSX.Element {
  const stands = stillStands(actorSeatOf(useSeat()).mailbox.value ?? {}, roll);
  return <small role="status">{stands ? othersText.standsThere : text}</small>;
}
