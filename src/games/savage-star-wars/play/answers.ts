import * as v from "valibot";
import type { Ask } from "../rules/format/asks";
import type { Character } from "../rules/format/character";
import { id } from "../rules/format/fields";
import type { Intent } from "../rules/open-rolls/open-roll";
import { answerRequest, escapeRequest } from "../rules/others/answers";
import { withoutAsk } from "../rules/others/arrival";
import { asOnSheet } from "../rules/rolls/asked";
import { addTokens } from "../rules/tokens/spending";
import { actorMove, refuse } from "./move";
import { throwDice } from "./open-rolls";

const askCalled = ({ asked }: Character, id: string): Ask => asked?.find((ask) => ask.id === id) ?? refuse("gone");

function intentFor(ask: Ask): Intent {
  const { question } = ask;
  if (question.kind !== "fear") return { kind: "answer", ask };
  const { source, worse, effect } = question;
  return { kind: "fear", ...(worse !== undefined && { cause: { source, worse, effect } }) };
}

export const answerMoves = {
  /** Makes the roll that was asked for, or takes the token that was offered. */
  answer: actorMove({
    args: v.object({ ask: id }),
    apply(actor, { ask: id }, context) {
      const ask = askCalled(actor, id);
      const [request, free] = [answerRequest(ask.question), withoutAsk(actor, id)];
      return request
        ? throwDice(actor, context, intentFor(ask), asOnSheet(actor, request), free)
        : addTokens(free, "offered", 1);
    },
  }),
  "shake-off": actorMove({
    args: v.object({ received: id }),
    apply(actor, args, context) {
      const received = actor.received?.find(({ id }) => id === args.received) ?? refuse("gone");
      const request = escapeRequest(received) ?? refuse("changed");
      return throwDice(actor, context, { kind: "shake-off", received }, asOnSheet(actor, request));
    },
  }),
  "dismiss-ask": actorMove({
    args: v.object({ ask: id }),
    apply: (actor, { ask }) => withoutAsk(actor, askCalled(actor, ask).id),
  }),
};
