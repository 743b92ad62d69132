import { totalOf, type Line } from "../../../chance/lines";
import { circumstances, difficulty, woundModifier } from "../data/difficulty.yaml";

export type Circumstance = (typeof circumstances.modifiers)[number];
export type CircumstanceId = Circumstance["id"];
export type Group = (typeof circumstances.groups)[number];

export interface Attempt {
  base: number;
  circumstances: CircumstanceId[];
  wounds: number;
  other: number;
  /** The total that the player rolled. */
  rolled?: number;
}

export const FIRST_ATTEMPT: Attempt = { base: difficulty.veryEasy, circumstances: [], wounds: 0, other: 0 };

export const membersOf = (group: Group): Circumstance[] =>
  circumstances.modifiers.filter((modifier) => modifier.group === group.id);

const isIn = (group: Group, id: CircumstanceId): boolean => membersOf(group).some((member) => member.id === id);

export const isExclusive = (group: Group): boolean => group.most === 1;

export function withoutGroup(attempt: Attempt, group: Group): Attempt {
  return { ...attempt, circumstances: attempt.circumstances.filter((id) => !isIn(group, id)) };
}

export function without(attempt: Attempt, id: CircumstanceId): Attempt {
  return { ...attempt, circumstances: attempt.circumstances.filter((other) => other !== id) };
}

/** In an exclusive group, the new circumstance replaces the old. */
export function withCircumstance(attempt: Attempt, id: CircumstanceId): Attempt {
  const exclusive = circumstances.groups.find((group) => isExclusive(group) && isIn(group, id));
  const cleared = exclusive ? withoutGroup(attempt, exclusive) : without(attempt, id);
  return { ...cleared, circumstances: [...cleared.circumstances, id] };
}

/** Keeps the base and the scene. The next action may be someone else's, so wounds go too. */
export function nextAttempt(attempt: Attempt): Attempt {
  const scene = circumstances.groups.filter((group) => !group.scene).reduce(withoutGroup, attempt);
  return { ...FIRST_ATTEMPT, base: attempt.base, circumstances: scene.circumstances };
}

export function difficultyLines(attempt: Attempt): Line[] {
  const modifiers: Line[] = [
    ...circumstances.modifiers
      .filter(({ id }) => attempt.circumstances.includes(id))
      .map(({ add, name }) => ({ value: add, source: circumstances.id, label: name })),
    { value: attempt.wounds, source: woundModifier.id, label: { fr: "Blessures", en: "Wounds" } },
    { value: attempt.other, source: circumstances.id, label: { fr: "Modificateur libre", en: "Free modifier" } },
  ];
  return [
    { value: attempt.base, source: difficulty.id, label: { fr: "ND de base", en: "Base ND" } },
    ...modifiers.filter(({ value }) => value !== 0),
  ];
}

export const difficultyOf = (attempt: Attempt): number => totalOf(difficultyLines(attempt));

export const marginOf = (attempt: Attempt): number | undefined =>
  attempt.rolled === undefined ? undefined : attempt.rolled - difficultyOf(attempt);

/** Pairs that the text neither allows nor forbids. They are added, with a note. */
const UNSTATED_PAIRS: readonly CircumstanceId[][] = [
  ["blind", "darkness"],
  ["dominated", "high-up"],
];

export function unstatedPairs(attempt: Attempt): Circumstance[][] {
  return UNSTATED_PAIRS.filter((pair) => pair.every((id) => attempt.circumstances.includes(id))).map((pair) =>
    circumstances.modifiers.filter(({ id }) => pair.includes(id)),
  );
}
