import * as v from "valibot";
import { fingerprint } from "../../../patches/fingerprint";
import { id } from "../rules/format/fields";
import { FATES, type Fate, type Mailbox, type Seen } from "../rules/format/mailbox";
import { messageSchema, type Message } from "../rules/format/messages";
import { fateIn, inboxKey, isPhone, withNewsRead, withSeen } from "../rules/others/ledger";
import { none } from "./args";
import { movesOf, type MoveDefinition } from "./move";

/** What messages do to one kind of record. Each gives nothing when it cannot be done. */
export interface Desk<State, Receipt> {
  arrive(state: State, message: Message, at: number): [State, Receipt] | undefined;
  retract(state: State, message: Message, receipt: Receipt, at: number): State | undefined;
  /**
   * What waits, or is undone by a patch, is back in place only if its recipient has undone their use of it, so its
   * withdrawal is tried again. Anything else stands for good: credits earned later would pass for those that were given.
   */
  mayComeBack(receipt: Receipt): boolean;
  /** Settles what a message cost, now that its fate is known. */
  squareUp?(state: State, message: string, at: number): State;
}

const delivery = v.object({
  /** The record that holds it. */
  sender: id,
  message: messageSchema,
  /** By their keys, the messages that their senders still show. One that was forgotten would be taken again. */
  shown: v.optional(v.array(v.string())),
  /** The record could not be stored with it. */
  declines: v.optional(v.boolean()),
});

type Delivery = v.InferOutput<typeof delivery>;

interface MailMoves<State> {
  "take-message": MoveDefinition<State, Delivery>;
  "take-back": MoveDefinition<State, Delivery>;
  "note-fate": MoveDefinition<State, { id: string; fate: Fate; unseen?: boolean }>;
  "read-news": MoveDefinition<State, Record<string, never>>;
}

/** Whatever else arrives shows by itself, on the sheet or as something to answer. */
const isNews = ({ kind }: Message): boolean => kind === "gift" || kind === "time";

/** Each does nothing the second time, so any tab may play them, and play them again after a kill. */
export function mailMoves<State extends Mailbox, Receipt>(desk: Desk<State, Receipt>): MailMoves<State> {
  const move = movesOf<State>();
  const noting = (state: State, key: string, seen: Seen): State => ({
    ...state,
    inbox: { ...state.inbox, [key]: seen },
  });
  return {
    "take-message": move({
      args: delivery,
      isCorrection: true,
      apply(state, { sender, message, shown, declines }, { at }) {
        const key = inboxKey(sender, message.id);
        const fate = fateIn(state, key);
        if (fate === "stands") return noting(state, key, { at });
        if (fate && fate !== "returned") return state;
        const arrived = !declines && desk.arrive(state, message, at);
        if (!arrived) return withSeen(state, key, { at }, shown);
        const [after, receipt] = arrived;
        const noted = withSeen(after, key, { at, ...(isNews(message) && { news: message }) }, shown);
        const mark = { id: key, receipt, ...(isPhone(sender) && { print: fingerprint(message) }) };
        return { ...noted, taken: [...(noted.taken ?? []), mark] };
      },
    }),
    "take-back": move({
      args: delivery,
      isCorrection: true,
      apply(state, { sender, message }, { at }) {
        const key = inboxKey(sender, message.id);
        const held = state.taken?.find((one) => one.id === key);
        if (!held) return state;
        const stands = fateIn(state, key) === "stands";
        if (stands && !desk.mayComeBack(held.receipt as Receipt)) return state;
        // A phone could otherwise withdraw a larger gift than it gave.
        const isSame = held.print === undefined || held.print === fingerprint(message);
        const earlier = isSame && desk.retract(state, message, held.receipt as Receipt, at);
        if (!earlier) return stands ? state : noting(state, key, { at, stands: true, news: message });
        return noting({ ...earlier, taken: state.taken?.filter((one) => one !== held) }, key, { at, returned: true });
      },
    }),
    "note-fate": move({
      args: v.object({ id, fate: v.picklist(FATES), unseen: v.optional(v.boolean()) }),
      isCorrection: true,
      apply(state, { id, fate, unseen }, { at }) {
        const row = state.outbox?.[id];
        if (!row) return state;
        const news = fate === "declined" || fate === "stands" || undefined;
        const noted =
          row.fate === fate ? state : { ...state, outbox: { ...state.outbox, [id]: { ...row, fate, news, unseen } } };
        return desk.squareUp?.(noted, id, at) ?? noted;
      },
    }),
    "read-news": move({ args: none, apply: withNewsRead }),
  };
}
