import { profileOf } from "../../../src/games/savage-star-wars/rules/character/profile";
import { oddsOf, planTrait } from "../../../src/games/savage-star-wars/rules/rolls/plan";
import { DEFAULT_OPTIONS } from "../../../src/games/savage-star-wars/rules/format/house-options";
import { characterOf } from "../translate";

export default function odds({ die, modifier, target }) {
  const profile = profileOf(characterOf({ species: "Humain", attributes: { Agilité: die } }));
  const request = { kind: "trait", trait: "attribute/agility", situation: modifier, target } as const;
  return oddsOf(planTrait({ profile, options: DEFAULT_OPTIONS }, request));
}
