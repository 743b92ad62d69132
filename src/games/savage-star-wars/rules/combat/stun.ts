import { stunWeapons } from "../../data/rules/shooting.yaml";
import type { Question } from "../format/asks";
import type { Weapon } from "../format/gear";
import type { Target } from "../format/summary";
import type { Throw } from "../rolls/roll";
import { verdictOf } from "../rolls/verdict";
import { earnsRaiseDie, hitsOf } from "./attack";

export interface StunHit {
  target?: Target;
  question: Extract<Question, { kind: "resist" }>;
}

/** The roll that each hit of a stun weapon calls for. An object has none to make. */
export function stunHits({ stun }: Weapon, attack: Throw): StunHit[] {
  if (!stun || attack.request.technique?.kind === "break") return [];
  return hitsOf(attack, verdictOf(attack)).map(({ score, target }) => ({
    target,
    question: {
      kind: "resist",
      source: stunWeapons.id,
      against: stunWeapons.id,
      trait: "attribute/vigor",
      ...(earnsRaiseDie(attack.request, score) && { modifier: stunWeapons.afterRaise }),
      effect: { inflicts: ["condition/stunned"] },
    },
  }));
}
