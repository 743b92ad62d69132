import type { Line } from "../../../../chance/lines";
import type { Notation } from "../../../../chance/notation/notation";
import { unskilled } from "../../data/rules/dice.yaml";
import type { Effect } from "../../data/schema/effect";
import type { Profile } from "../character/profile";
import { DEFAULT_OPTIONS } from "../format/house-options";
import { isDamage } from "../rolls/from-notation";
import { planTrait } from "../rolls/plan";
import type { TraitRequest } from "../rolls/request";
import { roundBonus } from "./round-bonus";

/** No trait in particular, so no die to lack, and not always an action: it may as well be a Soak. */
const ANY_ROLL: TraitRequest = { kind: "trait", trait: "any", waived: [unskilled.id], switches: { "no-action": true } };

/**
 * What weighs on typed dice: on a trait roll, all that does whichever the trait, such as Wounds and the round's bonuses;
 * on damage, the round's bonuses. Nothing for an Extra's roll or plain dice, which are not the character's.
 */
export function stateLines(profile: Profile, notation: Notation): Line[] | undefined {
  if (notation.kind === "trait") return planTrait({ profile, options: DEFAULT_OPTIONS }, ANY_ROLL).lines;
  return isDamage(notation) ? roundBonus(profile).damage : undefined;
}

/** What the powers and the like in force do to some Traits only, which typed dice cannot know of. */
export const leftOutOfTypedDice = ({ character: { activePowers, received = [] } }: Profile): Effect[] =>
  [...activePowers, ...received]
    .flatMap(({ effects = [] }) => effects)
    .filter((effect) => effect.type === "die-step" || (effect.type === "roll" && !effect.on.includes("any")));

/** What the turn's declarations cost an action. Typed dice may be for something else, such as resisting a power. */
export function actionLines(profile: Profile): Line[] {
  const linesOf = (request: TraitRequest): Line[] => planTrait({ profile, options: DEFAULT_OPTIONS }, request).lines;
  const always = linesOf(ANY_ROLL).map(({ source }) => source);
  return linesOf({ ...ANY_ROLL, switches: {} }).filter(({ source }) => !always.includes(source));
}
