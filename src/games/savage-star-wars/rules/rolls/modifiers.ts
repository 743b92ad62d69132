import type { Line } from "../../../../chance/lines";
import { edges } from "../../data/rules/creation.yaml";
import { fatigue, wounds } from "../../data/rules/harm.yaml";
import type { EffectOf } from "../../data/schema/effect";
import type { Held } from "../character/profile";
import { lineFrom, nonZero, stacking } from "../character/stat-lines";
import type { Character } from "../format/character";

const NOT_STACKING = new Set<string | undefined>(edges.categories.filter((row) => !row.stacks).map((row) => row.id));

export function harmLines(character: Character): Line[] {
  return nonZero([
    { value: Math.max(character.wounds * wounds.penalty, wounds.maxPenalty), source: wounds.id },
    { value: Math.min(character.fatigue, fatigue.limit) * fatigue.penalty, source: fatigue.id },
  ]);
}

/** Within a group, and among professional Edges, only the strongest counts. */
export function stackedLines(held: Held<EffectOf<"roll">>[]): Line[] {
  const groupOf = ({ effect, feature }: Held<EffectOf<"roll">>): string | undefined =>
    effect.group ?? (NOT_STACKING.has(feature.entry?.category) ? feature.entry?.category : undefined);
  return stacking(held, groupOf).map(({ effect, feature }) => lineFrom(feature, effect.add));
}

/** One line for each effect that cancels penalties. None gives back more than was lost. */
export function cancellingLines(lines: readonly Line[], held: Held<EffectOf<"ignore">>[]): Line[] {
  const penalties = lines.filter(({ value }) => value < 0).map(({ source, value }) => ({ source, left: -value }));
  // The narrow effects go first, to leave the broad ones for whatever remains.
  const narrowFirst = held.toSorted((a, b) => (a.effect.sources?.length ?? 99) - (b.effect.sources?.length ?? 99));
  return narrowFirst.flatMap(({ effect: { points = Infinity, sources }, feature }) => {
    let cancelled = 0;
    for (const penalty of penalties) {
      const taken = !sources || sources.includes(penalty.source) ? Math.min(penalty.left, points - cancelled) : 0;
      penalty.left -= taken;
      cancelled += taken;
    }
    return cancelled > 0 ? [lineFrom(feature, cancelled)] : [];
  });
}
