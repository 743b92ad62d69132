import { damageEffects, incapacitation, injuries } from "../data/rules/harm.yaml";
import type { Character } from "../rules/format/character";
import { spanSchema } from "../rules/format/messages";
import type { Summary } from "../rules/format/summary";
import { BLEEDING_OUT } from "../rules/harm/incapacitation";
import { partyOf } from "../rules/npc/allies";
import { summarise } from "../rules/others/summary";
import { suffers } from "../rules/rolls/against";
import { isLengthy } from "../rules/time/lengthy";
import { skipTime } from "../rules/time/skip";
import { forgetLapses } from "./lapses";
import { actorMove, type Warning } from "./move";
import { ifUnapplied } from "./unapplied";
import { concerning, ifFighting, together } from "./warnings";

/** Harm that is settled after the span would be dated from then. */
export const unresolvedIn = (one: Summary): Warning[] =>
  [
    suffers(one, BLEEDING_OUT) && BLEEDING_OUT,
    one.owesRoll && incapacitation.id,
    one.owesInjury && injuries.id,
    one.hitsWaiting && damageEffects.id,
  ].flatMap((source) => (source ? { reason: "unresolved", source } : []));

export const ifAnyUnresolved = (leader: Character): Warning | undefined =>
  together(
    ...partyOf(leader).flatMap((one) =>
      concerning(one === leader ? {} : one, [...unresolvedIn(summarise(one)), ifUnapplied(one)]),
    ),
  );

/** For a task that takes this many rounds. `source` is its rule. */
export function ifNoTimeFor(actor: Character, rounds: number, source: string): Warning | undefined {
  return isLengthy(rounds) ? (ifFighting(actor, source) ?? ifAnyUnresolved(actor)) : undefined;
}

export const timeMoves = {
  "skip-time": actorMove({
    args: spanSchema,
    endsScene: { later: true },
    warn: ifAnyUnresolved,
    apply: (actor, span) => skipTime(forgetLapses(actor), span),
  }),
};
