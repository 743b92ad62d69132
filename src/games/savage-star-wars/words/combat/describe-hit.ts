import type { Profile } from "../../rules/character/profile";
import type { Hit } from "../../rules/format/play";
import type { DamageEffect } from "../../rules/harm/damage";
import { effectOf, woundsLeft } from "../../rules/harm/hit";
import { harmText as t } from "./harm";

export const effectText = ({ wounds, shaken }: Pick<DamageEffect, "wounds" | "shaken">): string =>
  wounds > 0 ? t.woundsAndShaken(wounds) : shaken ? t.shaken : t.noEffect;

/** What taking the hit would do now, once any soak is counted. */
export function hitText(profile: Profile, hit: Hit): string {
  const effect = effectOf(profile, hit);
  const wounds = woundsLeft(profile, hit);
  return effect.wounds > 0 && wounds === 0 ? t.allSoaked : effectText({ ...effect, wounds });
}
