import { domains } from "../../data/rules/force.yaml";
import type { CatalogEntry } from "../../data/schema/entry";
import { ATTRIBUTES, findEntry, kindOf, SKILLS, specialisationsOf } from "../character/catalog";
import type { Gain, Pick } from "../format/build";
import type { Character } from "../format/character";

export type PickKind = "edge" | "hindrance";

/** Where a pick is kept: in one of the two lists, or among the gains of an advance. */
export type Place = { list: "edges" | "hindrances"; index: number } | { advance: number; index: number };

export interface Placed {
  pick: Pick;
  place: Place;
}

const LISTS = { edge: "edges", hindrance: "hindrances" } as const;

export function picksOf(character: Character, kind: PickKind): Placed[] {
  const list = LISTS[kind];
  const first = character[list].map((pick, index): Placed => ({ pick, place: { list, index } }));
  const later = character.advances.flatMap(({ gains }, advance) =>
    gains.flatMap((gain, index) => (gain.type === kind ? [{ pick: gain.pick, place: { advance, index } }] : [])),
  );
  return [...first, ...later];
}

export function addPick(character: Character, pick: Pick): Character {
  const list = kindOf(pick.id) === "hindrance" ? "hindrances" : "edges";
  return { ...character, [list]: [...character[list], pick] };
}

/** Rewrites the gains of every advance; a gain mapped to `[]` is dropped. */
export const mapGains = (
  character: Character,
  rewrite: (gain: Gain, advance: number, index: number) => Gain | Gain[],
): Character => ({
  ...character,
  advances: character.advances.map((advance, at) => ({
    ...advance,
    gains: advance.gains.flatMap((gain, index) => rewrite(gain, at, index)),
  })),
});

function rewritePick(character: Character, place: Place, rewrite: (pick: Pick) => Pick[]): Character {
  if ("list" in place) {
    const picks = character[place.list].flatMap((pick, index) => (index === place.index ? rewrite(pick) : pick));
    return { ...character, [place.list]: picks };
  }
  return mapGains(character, (gain, advance, index) =>
    gain.type === "edge" && advance === place.advance && index === place.index
      ? rewrite(gain.pick).map((pick) => ({ ...gain, pick }))
      : gain,
  );
}

export const updatePick = (character: Character, place: Place, changes: Partial<Pick>): Character =>
  rewritePick(character, place, (pick) => [{ ...pick, ...changes }]);

export const removePick = (character: Character, place: Place): Character => rewritePick(character, place, () => []);

/** Everything that the entry's choice may name. */
export function choicesFor({ choice }: CatalogEntry, character: Character): string[] {
  if (!choice) return [];
  if (choice.of === "domain") return domains.domains.map(({ id }) => id);
  if (choice.of === "trait") return [...ATTRIBUTES, ...SKILLS].map(({ id }) => id);
  return (choice.among ?? SKILLS.map(({ id }) => id)).flatMap((skill) =>
    findEntry(skill)?.specialised ? specialisationsOf(skill, character).map(({ id }) => `${skill}:${id}`) : skill,
  );
}
