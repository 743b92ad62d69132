import { dequal } from "dequal/lite";
import { domains } from "../../data/rules/force.yaml";
import type { CatalogEntry } from "../../data/schema/entry";
import { ATTRIBUTES, findEntry, kindOf, SKILLS, specialisationsOf } from "../character/catalog";
import { appliedGains, dropGains, heldPick, mapGains, restoreGain, type GainOf } from "../character/gains";
import { profileOf } from "../character/profile";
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
  const later = character.advances.flatMap((one, advance) =>
    appliedGains(one).flatMap((gain) =>
      gain.type === kind ? [{ pick: heldPick(gain), place: { advance, index: one.gains.indexOf(gain) } }] : [],
    ),
  );
  return [...first, ...later];
}

export function addPick(character: Character, pick: Pick): Character {
  const list = kindOf(pick.id) === "hindrance" ? "hindrances" : "edges";
  return { ...character, [list]: [...character[list], pick] };
}

/** A Hindrance that was bought off comes back as itself. One that can be held several times is known by its detail. */
function restoreHindrance(character: Character, pick: Pick): Character | undefined {
  const isSame = ({ id, detail }: { id: string; detail?: string }): boolean =>
    id === pick.id && (!findEntry(id, character)?.repeat || (detail || "") === (pick.detail || ""));
  const buyOffs = character.advances.flatMap(appliedGains).filter((gain) => gain.type === "buy-off" && isSame(gain));
  if (!buyOffs.some((gain) => gain.type === "buy-off" && !gain.variant)) return undefined;
  const restored = dropGains(character, (gain) => buyOffs.includes(gain));
  const index = character.hindrances.findIndex(isSame);
  if (index >= 0) return updatePick(restored, { list: "hindrances", index }, pick);
  // It came with the species or with an Edge, which may be gone.
  return profileOf(restored).features.some(({ id }) => id === pick.id) ? restored : undefined;
}

/** On today's sheet: an Edge that an advance bought, and that was removed, goes back to that advance. */
export const addCurrentPick = (character: Character, pick: Pick): Character =>
  restoreGain(character, (gain) => gain.type === "edge" && gain.pick.id === pick.id) ??
  restoreHindrance(character, pick) ??
  addPick(character, pick);

const rewriteEdge = (
  character: Character,
  place: { advance: number; index: number },
  rewrite: (gain: GainOf<"edge">) => Gain,
): Character =>
  mapGains(character, (gain, advance, index) =>
    gain.type === "edge" && advance === place.advance && index === place.index ? rewrite(gain) : gain,
  );

export function updatePick(character: Character, place: Place, changes: Partial<Pick>): Character {
  if ("list" in place) {
    const picks = character[place.list].map((pick, index) => (index === place.index ? { ...pick, ...changes } : pick));
    return { ...character, [place.list]: picks };
  }
  return rewriteEdge(character, place, ({ corrected: former, ...gain }) => {
    const corrected = { ...(former ?? gain.pick), ...changes };
    return dequal(corrected, gain.pick) ? gain : { ...gain, corrected };
  });
}

/** A Hindrance takes its buy-offs with it, or they would fall on the next of that name. */
export function removePick(character: Character, place: Place): Character {
  if ("advance" in place) return rewriteEdge(character, place, (gain) => ({ ...gain, dropped: true }));
  const removed = character[place.list][place.index];
  const rest = character[place.list].toSpliced(place.index, 1);
  const boughtItOff = (gain: Gain): boolean => {
    if (gain.type !== "buy-off") return false;
    const sameId = character[place.list].filter(({ id }) => id === gain.id);
    const bought = sameId.find(({ detail }) => detail === gain.detail) ?? sameId[0];
    return !!bought && bought === removed;
  };
  return dropGains({ ...character, [place.list]: rest }, boughtItOff);
}

/** Everything that the entry's choice may name. */
export function choicesFor({ choice }: CatalogEntry, character: Character): string[] {
  if (!choice) return [];
  if (choice.of === "domain") return domains.domains.map(({ id }) => id);
  if (choice.of === "trait") return [...ATTRIBUTES, ...SKILLS].map(({ id }) => id);
  return (choice.among ?? SKILLS.map(({ id }) => id)).flatMap((skill) =>
    findEntry(skill)?.specialised ? specialisationsOf(skill, character).map(({ id }) => `${skill}:${id}`) : skill,
  );
}
