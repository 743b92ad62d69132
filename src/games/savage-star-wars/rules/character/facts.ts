import { cardValue, isJoker } from "../../../../chance/cards";
import { CIRCUMSTANCES } from "./catalog";
import { isInUse } from "./in-use";
import { isEncumbered } from "./load";
import { capability, type Facts, type Profile } from "./profile";
import { remembered } from "./remembered";
import { stepsShort } from "./strength";

const CARD_CIRCUMSTANCES = CIRCUMSTANCES.filter(({ cardAtMost }) => cardAtMost !== undefined);

/** The circumstances that hold whatever the roll: the character's stances, and what the engine can tell. */
export const factsOf = remembered(findFacts);

function findFacts(profile: Profile): Facts {
  const { stances, wounds, points, consumed, fight, gear, onPaper } = profile.character;
  const card = fight?.card;
  const melee = gear.filter(isInUse).flatMap(({ weapon }) => (weapon?.skill === "skill/fighting" ? [weapon] : []));
  const lightsaber = stances.includes("lightsaber-drawn") || melee.some((held) => held.specialisation === "lightsaber");
  const told = {
    wounded: wounds > 0,
    "dark-side": points.darkSide > 0,
    consumed,
    complication: !!fight?.complication,
    joker: !!card && isJoker(card),
    encumbered: isEncumbered(profile),
    "too-weak": gear.some((item) => isInUse(item) && stepsShort(profile, item) > 0),
    // A paper sheet writes its defences with the lightsaber in hand.
    "lightsaber-drawn": lightsaber || !!onPaper,
    armed: lightsaber || melee.length > 0 || !!capability(profile, "natural-weapons"),
  };
  const lowCard = CARD_CIRCUMSTANCES.filter(({ cardAtMost = 0 }) => card && cardValue(card) <= cardAtMost);
  return new Set([
    ...stances,
    ...Object.entries(told).flatMap(([id, isSo]) => (isSo ? [id] : [])),
    ...lowCard.map(({ id }) => id),
  ]);
}
