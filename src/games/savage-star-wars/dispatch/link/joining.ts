import { batch } from "@preact/signals";
import type { Code } from "../../../../link/code";
import { forgetHeard } from "../../../../link/heard";
import { LinkError } from "../../../../link/link-error";
import { visit } from "../../../../link/visit";
import { newerWord, wordOf } from "../../../../link/word";
import { newId } from "../../../../storage/write-ahead";
import { tableFrameSchema, type TableFrame } from "../../rules/link/frames";
import { link } from "../../state/link";
import { visiting } from "./running";
import { END_SLOT, phoneName, seatSlot, TABLE_SLOT } from "./slots";
import { versionProblem } from "./visiting";

const newTicket = (): string => newId().slice(0, 8);

/** The table that a code leads to. If their versions cannot play together, its game master is told too. */
const knock = (code: Code, character: string, name: string): Promise<TableFrame> =>
  visit({
    code,
    slots: [END_SLOT, TABLE_SLOT],
    otherwise: "no-table",
    onWord(slot, said, channel) {
      if (slot === END_SLOT) return new LinkError("replaced");
      const word = newerWord(tableFrameSchema, undefined, said);
      const problem = word && versionProblem(word);
      if (problem) channel.say(seatSlot(phoneName(character)), wordOf(undefined, name));
      return problem ? new LinkError(problem) : word?.body;
    },
  });

/** Throws a `LinkError`, and changes nothing, unless a table answers. */
export async function joinTable(code: Code, character: string, name: string): Promise<void> {
  const { table } = await knock(code, character, name);
  const former = visiting.peek();
  const staysSeated = former?.frame.peek()?.table === table && former.code.character === character;
  batch(() => {
    if (!staysSeated) former?.leave();
    forgetHeard((slot) => staysSeated && slot !== END_SLOT);
    const answered = staysSeated ? former.code.answered : undefined;
    link.value = { role: "visitor", relay: code.relay, secret: code.secret, character, ticket: newTicket(), answered };
  });
}

/** After the game master has removed the player. */
export function askForSeat(): void {
  if (link.value?.role === "visitor") link.value = { ...link.value, ticket: newTicket() };
}
