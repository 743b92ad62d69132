import { damageEffects, incapacitation, injuries } from "../data/rules/harm.yaml";
import { profileOf } from "../rules/character/profile";
import type { Character } from "../rules/format/character";
import { hasCondition } from "../rules/harm/conditions";
import { BLEEDING_OUT } from "../rules/harm/incapacitation";
import { owedBy } from "../rules/harm/owed-rolls";
import { skipTime, type Span } from "../rules/time/skip";
import { move, type Warning } from "./move";

/** Harm that is settled after the span would be dated from then. */
function ifUnresolved(actor: Character): Warning | undefined {
  const source = [
    actor.hit?.damage !== undefined && damageEffects.id,
    owedBy(actor, "incapacitation") && incapacitation.id,
    owedBy(actor, "injury") && injuries.id,
    hasCondition(profileOf(actor), BLEEDING_OUT) && BLEEDING_OUT,
  ].find(Boolean);
  return source ? { reason: "unresolved", source } : undefined;
}

export const timeMoves = { "skip-time": move<Span>(skipTime, ifUnresolved) };
