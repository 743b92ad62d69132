import * as v from "valibot";
import { capability, profileOf } from "../rules/character/profile";
import { withSources } from "../rules/force/received";
import { addressSchema } from "../rules/format/address";
import type { Character } from "../rules/format/character";
import { shortText, whole } from "../rules/format/fields";
import type { Message, MessageOf, Present } from "../rules/format/messages";
import { MOST_TOKENS } from "../rules/format/play";
import { isDealtTo, placeSchema, whenSchema } from "../rules/format/seat";
import { keepUp, rewind, staysAlone } from "../rules/others/following";
import { undeliveredIn } from "../rules/others/ledger";
import { partWith } from "../rules/others/presents";
import { goods, token } from "./args";
import { ifShort } from "./gear";
import { forgetLapses, notingLapses } from "./lapses";
import { actorMove, refuse, type Context } from "./move";

/** Asks the table for something about the actor's own place at it. */
export function request(actor: Character, { send }: Context, args: Omit<MessageOf<"request">["args"], "round">): void {
  const { id } = actor.seated ?? refuse("gone");
  const asked = { ...args, round: actor.fight?.round ?? 0 };
  const isSame = ({ kind, args: earlier }: Message): boolean =>
    kind === "request" && earlier.wants === asked.wants && earlier.round === asked.round;
  // A table on another device may take long to answer, and a redraw costs a token each time.
  if (actor.seated?.table && undeliveredIn(actor).some(isSame)) refuse("asked");
  send({ id }, { kind: "request", args: asked });
}

/** For what the table alone decides. */
export const unseated = (actor: Character): Character => (isDealtTo(actor) ? refuse("seated") : actor);

const handed = v.variant("of", [
  v.object({ of: v.literal("tokens"), token, count: whole(1, MOST_TOKENS) }),
  ...goods.options,
]);

function presentOf(actor: Character, gift: v.InferOutput<typeof handed>): Present {
  if (gift.of === "tokens" && !capability(profileOf(actor), "give-tokens")) refuse("changed");
  if (gift.of !== "item") return gift;
  const item = actor.gear.find(({ id }) => id === gift.item) ?? refuse("gone");
  return { of: "item", item: { ...item, quantity: gift.count } };
}

export const seatMoves = {
  /** With no `place`, the character is no longer at the table. */
  "follow-table": actorMove({
    args: v.object({ place: v.optional(placeSchema) }),
    isCorrection: true,
    apply(actor, { place }) {
      if (place && staysAlone(actor, place)) return withSources(actor, place.sustained);
      const rewound = rewind(actor, place);
      const isNewRound = (place?.bout.to ?? 0) !== (rewound.fight?.round ?? 0);
      return notingLapses(isNewRound ? forgetLapses(rewound) : rewound, (one) => keepUp(one, place));
    },
  }),
  /** Until a linked table moves on from where it is `leftAt`. Without that, the sheet follows it again at once. */
  "play-alone": actorMove({
    args: v.object({ leftAt: v.optional(whenSchema) }),
    apply(actor, alone) {
      const { seated, fight } = actor;
      if (!seated?.table) return refuse("gone");
      const marked = fight && !seated.alone && { fight: { ...fight, fromTable: true } };
      return { ...actor, ...marked, seated: { ...seated, alone } };
    },
  }),
  "ask-table": actorMove({
    args: v.object({ wants: v.picklist(["hold", "cut-in", "leave"]) }),
    apply(actor, { wants }, context) {
      request(actor, context, { wants });
      return actor;
    },
  }),
  /** `name` is the recipient's, for the diary. A player with a paper sheet notes it themself. */
  give: actorMove({
    args: v.object({ to: addressSchema, name: shortText, gift: handed }),
    warn: (actor, { gift }) => (gift.of === "credits" ? ifShort(actor, gift.count) : undefined),
    apply(actor, { to, name, gift }, { at, send }) {
      const present = presentOf(actor, gift);
      const handover = { id: gift.of === "item" ? gift.item : "", at, other: name };
      const poorer = partWith(actor, present, handover, true) ?? refuse(gift.of === "tokens" ? "no-token" : "changed");
      if (to.character) send(to, { kind: "gift", args: present });
      return poorer;
    },
  }),
};
