import { withoutHealedInjuries } from "../rules/character/conditions";
import type { Character } from "../rules/format/character";

/** Format 1 dated only the latest Wound, and could keep a temporary injury after the last Wound was healed. */
export function withDatedWounds(actor: Character): Character {
  const mended = withoutHealedInjuries(actor);
  if (!actor.clock || !("woundedAt" in actor.clock)) return mended;
  const { woundedAt, ...clock } = actor.clock;
  return { ...mended, clock: { ...clock, woundDates: Array<number>(actor.wounds).fill(Number(woundedAt)) } };
}
