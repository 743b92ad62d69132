import { circumstances } from "../../../src/games/nephilim/data/difficulty.yaml";
import { difficultyOf, FIRST_ATTEMPT, withCircumstance } from "../../../src/games/nephilim/rules/difficulty";

const plain = (name) => name.replaceAll("’", "'");

function idOf(name) {
  const found = circumstances.modifiers.find((modifier) => plain(modifier.name.fr) === plain(name));
  if (!found) throw new Error(`Unknown circumstance: ${name}`);
  return found.id;
}

export default function difficulty({ base, woundModifier = 0, circumstances: names = [] }) {
  const attempt = { ...FIRST_ATTEMPT, base, wounds: woundModifier };
  return { nd: difficultyOf(names.map(idOf).reduce(withCircumstance, attempt)) };
}
