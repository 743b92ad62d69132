import type { Language } from "../../../../i18n/localized";
import type { ReadyMade } from "../../data/ready-made";
import { PRESETS } from "../force/presets";
import { characterFrom, type Character } from "../format/character";
import { newSession } from "../tokens/deal";
import { startingPoints } from "../tokens/starting-points";
import { outfit } from "./outfit";
import { recordAdvances } from "./record-advances";

/** With its points, and the tokens of a first game session. */
export function readyToPlay({ outline, gear, powers = [] }: ReadyMade, language: Language = "en"): Character {
  const presets = powers.flatMap((id) => PRESETS.filter((preset) => preset.id === id));
  const built = outfit(recordAdvances(characterFrom({ ...outline, powers: presets })), gear, language);
  return newSession({ ...built, points: startingPoints(built) });
}
