import { lightAndDark } from "../../data/rules/force.yaml";
import { ifWoundsTooOld } from "../../play/force";
import type { Character } from "../../rules/format/character";
import type { Power } from "../../rules/format/force";
import { mayBeTempted } from "../../rules/tokens/spending";
import { houseOptions } from "../../state/house-options";
import { t } from "../../words/force/force";

/** What a player should know before the card, since one tap draws it. */
export function cautionAbout(character: Character, power: Power): string | undefined {
  if (power.side === "dark" && mayBeTempted(character)) return t.darkCost(lightAndDark.gain);
  const isTooLate = character.wounds > 0 && ifWoundsTooOld(character, power, { onSelf: true }, houseOptions.value);
  return isTooLate ? t.ownWoundsTooOld : undefined;
}
