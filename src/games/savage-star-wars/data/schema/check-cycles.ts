import type { Report } from "../../../../reference/build/game-data.ts";
import type { SavageEntry } from "./entry.ts";
import { alternatives } from "./alternatives.ts";
import { everyEffect } from "./every-effect.ts";

const RELATIONS: Record<string, (entry: SavageEntry) => string[]> = {
  prerequisite: (entry) =>
    (entry.requires ?? [])
      .flatMap(alternatives)
      .flatMap((requirement) => ("has" in requirement ? requirement.has : [])),
  replacement: (entry) => (entry.replaces ? [entry.replaces] : []),
  grant: (entry) => everyEffect(entry).flatMap((effect) => (effect.type === "grant" ? effect.id : [])),
};

/** The way from `start` back to itself, if there is one. */
function findCycle(start: string, next: ReadonlyMap<string, string[]>): string[] | undefined {
  const seen = new Set<string>();
  const walk = (id: string, path: string[]): string[] | undefined => {
    for (const target of next.get(id) ?? []) {
      if (target === start) return [...path, target];
      if (seen.has(target)) continue;
      seen.add(target);
      const cycle = walk(target, [...path, target]);
      if (cycle) return cycle;
    }
    return undefined;
  };
  return walk(start, [start]);
}

export function checkCycles(entries: readonly SavageEntry[], reportOn: (entry: SavageEntry) => Report): void {
  for (const [relation, targets] of Object.entries(RELATIONS)) {
    const next = new Map(entries.map((entry) => [entry.id, targets(entry)]));
    for (const entry of entries) {
      const cycle = findCycle(entry.id, next);
      if (cycle) reportOn(entry).error(`${relation} cycle: ${cycle.join(" → ")}`);
    }
  }
}
