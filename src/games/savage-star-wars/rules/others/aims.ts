import type { Activation } from "../force/activation";
import { areaOf, type Casting } from "../force/casting";
import type { Target } from "../format/summary";
import type { OpenRoll } from "../open-rolls/open-roll";
import { aimedAt } from "../rolls/against";
import { verdictOf } from "../rolls/verdict";

const EVERYONE = 99;

export type Side = "foes" | "friends";

/** Whom a roll can be aimed at, and how many of them. Nothing, for a roll that concerns nobody else. */
export function aimOf({
  intent,
  thrown,
}: Pick<OpenRoll, "intent" | "thrown">): { side: Side; most: number } | undefined {
  if (!thrown || thrown.request.technique?.kind === "break") return undefined;
  const { request } = thrown;
  switch (intent.kind) {
    case "attack":
      return {
        side: "foes",
        most: request.kind === "trait" && request.covers ? EVERYONE : verdictOf(thrown).results.length,
      };
    case "damage":
    case "test":
      return { side: "foes", most: 1 };
    case "manoeuvre":
      return intent.manoeuvre === "grapple" ? { side: "foes", most: 1 } : undefined;
    case "support":
    case "stabilise":
      return { side: "friends", most: 1 };
    case "heal":
      return intent.self ? undefined : { side: "friends", most: 1 };
    case "activate":
      return aimOfPower(intent.activation.casting);
    default:
      return undefined;
  }
}

function aimOfPower(casting: Casting): { side: Side; most: number } | undefined {
  const { form, extraTargets } = casting;
  if (form.range === "self") return undefined;
  return { side: form.hostile ? "foes" : "friends", most: areaOf(casting).length > 0 ? EVERYONE : 1 + extraTargets };
}

/** A power that harms goes to the caster's foes, as many as it can reach. */
export const castAt = (plan: Activation, foes: Target[] = []): Activation =>
  plan.casting.form.hostile
    ? { ...plan, request: aimedAt(plan.request, foes.slice(0, aimOfPower(plan.casting)?.most ?? 0)) }
    : plan;
