import type { Advance, Gain, Pick } from "../format/build";
import type { Character } from "../format/character";

export type GainOf<Type extends Gain["type"]> = Extract<Gain, { type: Type }>;

/** Those that count on the sheet. The others are only remembered. */
export const appliedGains = ({ gains, history }: Advance): Gain[] =>
  history ? [] : gains.filter(({ dropped }) => !dropped);

export const isRaise = (gain: Gain): gain is GainOf<"attribute" | "skill"> =>
  gain.type === "attribute" || gain.type === "skill";

export const raisesOf = (advance: Advance, trait: string): number =>
  appliedGains(advance).filter((gain) => isRaise(gain) && gain.id === trait).length;

/** The Edge as the sheet has it today. */
export const heldPick = ({ pick, corrected }: GainOf<"edge">): Pick => corrected ?? pick;

export const mapGains = (
  character: Character,
  rewrite: (gain: Gain, advance: number, index: number) => Gain,
): Character => ({
  ...character,
  advances: character.advances.map((advance, at) => ({
    ...advance,
    gains: advance.gains.map((gain, index) => rewrite(gain, at, index)),
  })),
});

/** Takes gains off the sheet. Their advances still say what they bought. */
export const dropGains = (character: Character, matches: (gain: Gain) => boolean): Character =>
  mapGains(character, (gain, at) =>
    matches(gain) && !character.advances[at]?.history ? { ...gain, dropped: true } : gain,
  );

/** Puts the latest such gain back on the sheet, if one was taken off. */
export function restoreGain(character: Character, matches: (gain: Gain) => boolean): Character | undefined {
  const latest = character.advances
    .flatMap(({ gains, history }) => (history ? [] : gains))
    .findLast((gain) => gain.dropped && matches(gain));
  if (!latest) return undefined;
  const { dropped, ...restored } = latest;
  return mapGains(character, (gain) => (gain === latest ? restored : gain));
}
