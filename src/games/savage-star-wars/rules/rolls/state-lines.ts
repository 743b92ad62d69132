import type { Line } from "../../../../chance/lines";
import { unskilled } from "../../data/rules/dice.yaml";
import type { Profile } from "../character/profile";
import { DEFAULT_OPTIONS } from "../format/house-options";
import { planTrait } from "./plan";
import type { TraitRequest } from "./request";

/** No trait in particular, so no die to lack, and not always an action: it may as well be a Soak. */
const ANY_ROLL: TraitRequest = { kind: "trait", trait: "any", waived: [unskilled.id], switches: { "no-action": true } };

/** What weighs on a trait roll whichever the trait, such as Wounds, being Distracted and the round's bonuses. */
export const stateLines = (profile: Profile): Line[] =>
  planTrait({ profile, options: DEFAULT_OPTIONS }, ANY_ROLL).lines;
