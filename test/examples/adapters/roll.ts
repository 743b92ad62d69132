import { makeRoll } from "../../../src/games/savage-star-wars/rules/rolls/roll";
import { verdictOf } from "../../../src/games/savage-star-wars/rules/rolls/verdict";
import { DEFAULT_OPTIONS } from "../../../src/games/savage-star-wars/rules/table-options";
import { chanceOf, characterOf, entryNamed, resultOf, specialisationNamed } from "../translate";

export default function roll({ character, trait: name, domain, situation, target, dice }) {
  const trait = entryNamed(name, "attribute", "skill").id;
  const specialisation = domain && specialisationNamed(trait, domain);
  const request = { kind: "trait", trait, specialisation, situation, target } as const;
  return resultOf(
    verdictOf(makeRoll({ character: characterOf(character), options: DEFAULT_OPTIONS, request }, chanceOf(dice))),
  );
}
