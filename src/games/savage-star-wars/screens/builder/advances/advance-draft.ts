import { draftOf, type Draft } from "../../../../../ui/draft";
import { panelArgument } from "../../../../../ui/panels";
import { choicesOf, type AdvanceChoices } from "../../../rules/build/advance-edits";
import { MOST_GAINS, type CustomEntry, type Gain } from "../../../rules/format/build";
import type { Character } from "../../../rules/format/character";

/** Its argument is the index of an advance. Without one, the advance is new. */
export const ADVANCE_PANEL = "advance";

interface Drafted extends AdvanceChoices {
  /** Custom entries made for this advance, which the character gets only if it is saved. */
  invented: CustomEntry[];
}

export interface AdvanceDraft extends Draft<Drafted> {
  /** Absent for a new advance. */
  index?: number;
  add: (gain: Gain) => void;
}

export function advanceDraft({ advances }: Character): AdvanceDraft {
  const argument = panelArgument(ADVANCE_PANEL);
  const index = argument ? Number(argument) : undefined;
  const stored = index === undefined ? undefined : advances[index];
  const draft = draftOf<Drafted>(ADVANCE_PANEL, { ...(stored ? choicesOf(stored) : { gains: [] }), invented: [] });
  return { ...draft, index, add: (gain) => draft.set({ gains: [...draft.value.gains, gain].slice(0, MOST_GAINS) }) };
}
