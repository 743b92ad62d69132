import * as v from "valibot";
import { Channel } from "./channel";
import { newSecret, type Code } from "./code";
import { LinkError, type LinkProblem } from "./link-error";
import { RELAY_PATH, type RelayNotice } from "./wire";

/** How long a relay that has taken the connection may be in giving what it holds. */
export const ANSWER_MS = 5000;

const noticeSchema = v.object({ addresses: v.array(v.string()), servesNetwork: v.boolean() });

interface Visit<Result> {
  code: Code;
  slots: string[];
  onOpen?(channel: Channel): void;
  /** Whatever it gives ends the visit. */
  onWord(slot: string, said: unknown, channel: Channel): Result | LinkError | undefined;
  /** If the relay takes the connection, and no such word comes. */
  otherwise: LinkProblem;
}

/** Connects just long enough to hear one answer, or throws a `LinkError` that says why none came. */
export function visit<Result>({ code, slots, onOpen, onWord, otherwise }: Visit<Result>): Promise<Result> {
  let leave: () => void;
  return new Promise<Result>((resolve, reject) => {
    const channel: Channel = new Channel({
      code,
      slots,
      onWord(slot, said) {
        const result = onWord(slot, said, channel);
        if (result instanceof LinkError) reject(result);
        else if (result !== undefined) resolve(result);
      },
    });
    const stop = channel.status.subscribe((status) => {
      if (status === "connecting") return;
      if (status !== "open") return reject(new LinkError(status));
      onOpen?.(channel);
      setTimeout(() => reject(new LinkError(otherwise)), ANSWER_MS);
    });
    leave = () => {
      stop();
      channel.close();
    };
  }).finally(() => leave());
}

const PROBE = "probe";

/** Resolves if the relay carries a table's words. It is tried under a code of its own, which leaves nothing behind. */
export const tryRelay = (relay?: string): Promise<true> =>
  visit({
    code: { relay, secret: newSecret() },
    slots: [PROBE],
    onOpen: (channel) => channel.say(PROBE, {}),
    onWord: () => true,
    otherwise: "refused",
  });

/** What the app's own host says of its relay. A static host has none. */
export async function ownRelay(): Promise<RelayNotice | undefined> {
  try {
    const response = await fetch(RELAY_PATH, { signal: AbortSignal.timeout(ANSWER_MS) });
    const notice: unknown = await response.json();
    return v.is(noticeSchema, notice) ? notice : undefined;
  } catch {
    return undefined;
  }
}
