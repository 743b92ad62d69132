import { damageEffects, incapacitation, injuries } from "../data/rules/harm.yaml";
import { hasCondition } from "../rules/character/conditions";
import { profileOf } from "../rules/character/profile";
import type { Character } from "../rules/format/character";
import { spanSchema } from "../rules/format/messages";
import { BLEEDING_OUT } from "../rules/harm/incapacitation";
import { owedBy } from "../rules/harm/owed-rolls";
import { partyOf } from "../rules/npc/allies";
import { isLengthy } from "../rules/time/lengthy";
import { skipTime } from "../rules/time/skip";
import { forgetLapses } from "./lapses";
import { actorMove, type Warning } from "./move";
import { ifUnapplied } from "./unapplied";
import { ifFighting } from "./warnings";

/** Harm that is settled after the span would be dated from then. */
function ifUnresolved(actor: Character): Warning | undefined {
  const source = [
    actor.hit?.damage !== undefined && damageEffects.id,
    owedBy(actor, "incapacitation") && incapacitation.id,
    owedBy(actor, "injury") && injuries.id,
    hasCondition(profileOf(actor), BLEEDING_OUT) && BLEEDING_OUT,
  ].find(Boolean);
  return source ? { reason: "unresolved", source } : ifUnapplied(actor);
}

const ifAnyUnresolved = (leader: Character): Warning | undefined =>
  partyOf(leader).flatMap((one) => {
    const warning = ifUnresolved(one);
    return warning ? { ...warning, ...(one !== leader && { ally: one }) } : [];
  })[0];

/** For a task that takes this many rounds. `source` is its rule. */
export function ifNoTimeFor(actor: Character, rounds: number, source: string): Warning | undefined {
  return isLengthy(rounds) ? (ifFighting(actor, source) ?? ifAnyUnresolved(actor)) : undefined;
}

export const timeMoves = {
  "skip-time": actorMove({
    args: spanSchema,
    warn: ifAnyUnresolved,
    apply: (actor, span) => skipTime(forgetLapses(actor), span),
  }),
};
