import acquisition from "virtual:savage-star-wars/acquisition";
import { alternatives } from "../../data/schema/alternatives";
import type { CatalogEntry } from "../../data/schema/entry";
import { everyEffect } from "../../data/schema/every-effect";
import { catalog } from "../../rules/character/catalog";
import type { RankId } from "../../rules/character/profile";

const idsWhere = (test: (entry: CatalogEntry) => boolean): string[] => catalog.filter(test).map(({ id }) => id);

export function rankOf(id: string): RankId | undefined {
  return acquisition[id]?.requires?.flatMap((requirement) => ("rank" in requirement ? requirement.rank : []))[0];
}

/** The entries that have this Edge or trait among their prerequisites. */
export const leadsTo = (id: string): string[] =>
  idsWhere((entry) =>
    (acquisition[entry.id]?.requires ?? [])
      .flatMap(alternatives)
      .some((needed) => ("has" in needed && needed.has === id) || ("trait" in needed && needed.trait === id)),
  );

export const givenBy = (id: string): string[] =>
  idsWhere(
    (entry) =>
      entry.abilities?.includes(id) || everyEffect(entry).some((effect) => effect.type === "grant" && effect.id === id),
  );

export const excludedWith = (id: string): string[] =>
  idsWhere(
    (other) => !!(acquisition[id]?.excludes?.includes(other.id) || acquisition[other.id]?.excludes?.includes(id)),
  );

export const skillsOf = (attribute: string): string[] => idsWhere((entry) => entry.attribute === attribute);

/** The entries that change the rolls of this trait, cancel the penalties of this rule, or move this derived stat. */
export const changedBy = (id: string): string[] =>
  idsWhere(
    (entry) =>
      entry.id !== id &&
      everyEffect(entry).some(
        (effect) =>
          ("on" in effect && effect.on.some((selector) => selector.split(":")[0] === id)) ||
          (effect.type === "ignore" && effect.sources?.includes(id)) ||
          (effect.type === "stat" && `rule/${effect.stat}` === id),
      ),
  );
