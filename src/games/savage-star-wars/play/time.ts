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
import { ifFighting } from "./warnings";

/** Harm that is settled after the span would be dated from then. */
export function ifUnresolved(one: Summary): Warning | undefined {
  const source = [
    one.hitsWaiting && damageEffects.id,
    one.rollsOwed && (one.owesRoll ? incapacitation.id : injuries.id),
    suffers(one, BLEEDING_OUT) && BLEEDING_OUT,
  ].find(Boolean);
  return source ? { reason: "unresolved", source } : undefined;
}

export const about = ({ name }: { name?: string }, warning?: Warning): Warning[] =>
  warning ? [{ ...warning, who: name }] : [];

const ifAnyUnresolved = (leader: Character): Warning | undefined =>
  partyOf(leader).flatMap((one) =>
    about(one === leader ? {} : one, ifUnresolved(summarise(one)) ?? ifUnapplied(one)),
  )[0];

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
