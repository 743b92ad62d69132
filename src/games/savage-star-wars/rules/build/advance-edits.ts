import { isRaise, raisesOf } from "../character/gains";
import type { Advance, Gain } from "../format/build";
import type { Character } from "../format/character";
import { isRecorded, shiftDie, withCorrection } from "./edits";
import { recordAdvances } from "./record-advances";

/** What the player decides about an advance. */
export type AdvanceChoices = Pick<Advance, "gains" | "accepted" | "history">;

/** A blank that came with a Rank, and was not earned here, stands for something that the sheet already has. */
export const choicesOf = ({ gains, accepted, history, darkSide }: Advance): AdvanceChoices => ({
  gains,
  accepted,
  history: history ?? (gains.length === 0 && darkSide === undefined),
});

/** To be priced when its advance is saved. */
export const unpriced = ({ cost, ...gain }: Gain): Gain => gain;

const traitOf = (gain: Gain | undefined): string | undefined =>
  gain?.type === "specialisation" ? gain.skill : gain && isRaise(gain) ? gain.id : undefined;

/** The later gains in the same trait were built on this one, so they are priced again. */
export function withoutGain({ gains, history }: AdvanceChoices, index: number): Gain[] {
  const trait = history ? undefined : traitOf(gains[index]);
  return gains
    .map((gain, at) => (trait && at > index && traitOf(gain) === trait ? unpriced(gain) : gain))
    .toSpliced(index, 1);
}

/** How many of an advance's raises of a trait a correction has taken back. A die loses its latest step first. */
function raisesUndone({ advances }: Character, index: number, trait: string): number {
  const steps: (number | undefined)[] = [];
  advances.forEach((advance, at) => {
    steps.push(...Array<number>(raisesOf(advance, trait)).fill(at));
    steps.length = Math.max(0, steps.length + (advance.corrections?.[trait] ?? 0));
  });
  return raisesOf(advances[index] ?? { gains: [] }, trait) - steps.filter((at) => at === index).length;
}

export const addAdvance = (character: Character, choices: AdvanceChoices): Character =>
  recordAdvances({
    ...character,
    advances: [...character.advances, { ...choices, darkSide: character.points.darkSide }],
  });

/** A raise that goes lowers its die, unless a correction has already done so. */
function withChoices(character: Character, index: number, choices: AdvanceChoices): Character {
  const former = character.advances[index];
  if (!former) return character;
  let advance: Advance = { ...former, ...choices };
  for (const trait of new Set(former.gains.filter(isRaise).map(({ id }) => id))) {
    const undone = Math.min(raisesOf(former, trait) - raisesOf(advance, trait), raisesUndone(character, index, trait));
    if (undone > 0) advance = withCorrection(advance, trait, (advance.corrections?.[trait] ?? 0) + undone);
  }
  return { ...character, advances: character.advances.with(index, advance) };
}

export const changeAdvance = (character: Character, index: number, choices: AdvanceChoices): Character =>
  recordAdvances(withChoices(character, index, choices));

/** The corrections made since it are not its own, and stay. */
export function removeAdvance(character: Character, index: number): Character {
  const { advances } = withChoices(character, index, { gains: [] });
  return Object.entries(advances[index]?.corrections ?? {}).reduce(
    (current, [trait, steps]) => shiftDie(current, trait, steps, index),
    { ...character, advances: advances.toSpliced(index, 1) },
  );
}

export const recordedAdvances = ({ advances }: Character): number => advances.filter(isRecorded).length;

/** Adds blank advances, or drops the latest blank ones. An advance that records something stays. */
export function setAdvanceCount(character: Character, count: number): Character {
  const missing = Array.from({ length: count - character.advances.length }, () => ({ gains: [] }));
  let result = { ...character, advances: [...character.advances, ...missing] };
  for (let index = result.advances.length - 1; index >= 0 && result.advances.length > count; index--) {
    if (result.advances[index]?.gains.length === 0) result = removeAdvance(result, index);
  }
  return result;
}
