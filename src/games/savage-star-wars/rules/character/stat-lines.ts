import { totalOf, type Line } from "../../../../chance/lines";
import type { EffectOf, Stat } from "../../data/schema/effect";
import type { Feature } from "./features";
import { oneWeaponAtATime } from "./named-weapons";
import { effectsOf, holds, type Facts, type Held, type Profile } from "./profile";

export const BY_HAND = { fr: "Ajusté à la main", en: "Set by hand" };

/** Gear has no entry of its own, so its line carries the item's name. */
export function lineFrom({ id, origin, entry, timed }: Feature, value: number): Line {
  if (timed) return { value, source: timed.source, ...(timed.name && { label: entry?.name }) };
  return origin === "gear" ? { value, source: "rule/gear", label: entry?.name } : { value, source: id };
}

export type StatLine = Line & { /** What a limit kept from applying. */ withheld?: number };

/** Species first, then gains, then what stops at a limit, then losses: each stated floor is then respected. */
function turnOf({ effect, feature }: Held<EffectOf<"stat">>): number {
  if (feature.origin === "species") return 0;
  return effect.limit !== undefined ? 2 : effect.add > 0 ? 1 : 3;
}

/** Of the effects in one group, only the strongest counts. */
export function stacking<One extends Held<EffectOf<"stat" | "roll">>>(
  held: One[],
  groupOf = ({ effect }: One): string | undefined => effect.group,
): One[] {
  const strongestFirst = held.toSorted((a, b) => Math.abs(b.effect.add) - Math.abs(a.effect.add));
  return held.filter((one) => !groupOf(one) || strongestFirst.find((other) => groupOf(other) === groupOf(one)) === one);
}

/** The base lines, then every effect on the stat, then the players' correction. */
export function statLines(profile: Profile, stat: Stat, facts: Facts, base: Line[] = []): StatLine[] {
  const lines: StatLine[] = [...base];
  const applying = effectsOf(profile, "stat").filter(({ effect }) => effect.stat === stat && holds(effect, facts));
  const counted = oneWeaponAtATime(stacking(applying), profile.character.gear);
  for (const { effect, feature } of counted.sort((a, b) => turnOf(a) - turnOf(b))) {
    const { add, limit } = effect;
    const room = limit === undefined ? add : limit - totalOf(lines);
    const value = add > 0 ? Math.max(0, Math.min(add, room)) : Math.min(0, Math.max(add, room));
    lines.push({ ...lineFrom(feature, value), ...(value === add ? {} : { withheld: add - value }) });
  }
  const adjustment = profile.character.adjustments[stat];
  return adjustment ? [...lines, { value: adjustment, source: "rule/situation", label: BY_HAND }] : lines;
}

export const nonZero = (lines: Line[]): Line[] => lines.filter(({ value }) => value !== 0);
