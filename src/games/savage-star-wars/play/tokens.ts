import * as v from "valibot";
import { rounds } from "../data/rules/combat.yaml";
import { withTokensFollowing } from "../rules/build/trackers";
import { endFight } from "../rules/combat/fight";
import { turnPage } from "../rules/diary/diary";
import type { Character } from "../rules/format/character";
import { id } from "../rules/format/fields";
import type { Token } from "../rules/format/play";
import { outcomesBetween } from "../rules/open-rolls/outcomes";
import { clearSituation } from "../rules/rolls/situation";
import { newSession } from "../rules/tokens/deal";
import { beConsumed, breakCode, gainPoint, isBeingConsumed, losePoint, tradeLegend } from "../rules/tokens/points";
import { addTokens, spendToken } from "../rules/tokens/spending";
import { by, none, on, pointKind, session, token } from "./args";
import { forgetLapses } from "./lapses";
import { actorMove, refuse } from "./move";
import { ifUnapplied } from "./unapplied";
import { together } from "./warnings";
import { findRoll, keepRoll } from "./open-rolls";

const holding = (actor: Character, token: Token): Character => (actor.tokens[token] > 0 ? actor : refuse("no-token"));

export const tokenMoves = {
  tokens: actorMove({
    args: v.object({ token, by }),
    isCorrection: true,
    apply: (actor, { token, by }) => addTokens(by < 0 ? holding(actor, token) : actor, token, by),
  }),

  /** Whoever spends a gift bears its consequences, so giving costs only the token. `spent` does not say on what. */
  "spend-token": actorMove({
    args: v.object({ token, use: v.picklist(["story", "give", "legend-die", "force", "spent"]) }),
    apply: (actor, { token, use }) =>
      use === "give" || use === "legend-die"
        ? addTokens(holding(actor, token), token, -1)
        : spendToken(holding(actor, token), token, { onTheForce: use === "force" }),
  }),

  "new-session": actorMove({
    args: v.object({ after: session, colours: v.array(v.picklist(["white", "red"])) }),
    endsScene: {},
    warn: (actor) => together(actor.fight && { reason: "fighting", source: rounds.id }, ifUnapplied(actor)),
    apply: (actor, { after, colours }, { at }) =>
      after === actor.session
        ? forgetLapses(newSession(turnPage(actor.fight ? endFight(actor) : clearSituation(actor), at), colours))
        : refuse("changed"),
  }),

  "gain-point": actorMove({
    args: v.object({ kind: pointKind, replacing: v.optional(pointKind) }),
    apply: (actor, { kind, replacing }) => gainPoint(actor, kind, replacing),
  }),

  /** A paper sheet is copied in its first session, whose tokens were dealt before its points were known. */
  "correct-point": actorMove({
    args: v.object({ kind: pointKind, gains: on }),
    isCorrection: true,
    apply(actor, { kind, gains }) {
      const corrected = (gains ? gainPoint : losePoint)(actor, kind);
      return actor.onPaper && actor.session === 1 ? withTokensFollowing(actor, corrected) : corrected;
    },
  }),

  "gain-legend": actorMove({ args: none, apply: (actor) => addTokens(actor, "yellow", 1) }),

  "trade-legend": actorMove({
    args: none,
    apply: (actor) => (actor.points.darkSide > 0 ? tradeLegend(actor) : refuse("gone")),
  }),

  /** `occasion` is the roll that the blue token was spent on, which is offered this once for each. */
  "break-code": actorMove({
    args: v.object({ occasion: v.optional(id), replacing: v.optional(pointKind) }),
    apply: (actor, { occasion, replacing }) => {
      const charged = breakCode(actor, replacing);
      if (!occasion) return charged;
      const roll = findRoll(actor, occasion);
      const paid = [...roll.paid, ...outcomesBetween(actor, charged)];
      return keepRoll(charged, { ...roll, paid, confessed: (roll.confessed ?? 0) + 1 });
    },
  }),

  "be-consumed": actorMove({
    args: none,
    apply: (actor) => (isBeingConsumed(actor) ? beConsumed(actor) : refuse("changed")),
  }),

  /** A correction by hand, which moves no point. */
  consumed: actorMove({ args: v.object({ on }), apply: (actor, { on }) => ({ ...actor, consumed: on }) }),
};
