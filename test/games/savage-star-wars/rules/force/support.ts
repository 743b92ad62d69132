import { scriptedChance } from "../../../../../src/chance/scripted";
import { profileOf } from "../../../../../src/games/savage-star-wars/rules/character/profile";
import { planActivation } from "../../../../../src/games/savage-star-wars/rules/force/activation";
import { characterFrom } from "../../../../../src/games/savage-star-wars/rules/format/character";
import { DEFAULT_OPTIONS } from "../../../../../src/games/savage-star-wars/rules/format/house-options";
import { lastRoll, lastVerdict, onRoll, play } from "../../play/support";

export const powerWith = (fields = {}) => ({
  id: "shield",
  name: "Shield",
  domain: "energy",
  tier: "generic",
  side: "neutral",
  rank: "novice",
  points: 1,
  duration: 5,
  notes: "",
  ...fields,
});

/** A Novice with d8 in Spirit and Force Mastery: personal threshold 6, and 7 for the power above. */
export const adept = (edges = [], fields = {}) =>
  characterFrom({
    name: "Adept",
    species: "species/human",
    attributes: { "attribute/spirit": "d8" },
    skills: { "skill/force-mastery": { die: "d8" } },
    edges: [
      { id: "edge/force-sensitive", choices: ["energy"] },
      ...edges.map((edge) => (typeof edge === "string" ? { id: `edge/${edge}` } : edge)),
    ],
    powers: [powerWith()],
    ...fields,
  });

export const running = (fields = {}) => ({
  id: "on",
  power: "shield",
  roundsLeft: 5,
  duration: 5,
  threshold: 7,
  extensions: 0,
  ...fields,
});

export const inFight = (card = "5C") => ({ fight: { round: 1, card } });

export const planFor = (character, { power = {}, choices = {}, options = {} } = {}) =>
  planActivation(profileOf(character), powerWith(power), choices, { ...DEFAULT_OPTIONS, ...options });

/** A whole activation. The script holds the cards, then the trait die and the Wild Die. */
export function cast(start, script, { tokens = [], power = {}, choices, options } = {}) {
  const chance = scriptedChance(script);
  const cast = powerWith(power);
  const knowing = { ...start, powers: [cast, ...start.powers.filter(({ id }) => id !== cast.id)] };
  const after = tokens.reduce(
    (actor, token) => onRoll(actor, "redraw-card", { token }, chance, options),
    play(knowing, "activate", { power: cast.id, choices }, chance, options),
  );
  const { intent, thrown } = lastRoll(after);
  return { draw: intent.draw, after, modifier: thrown && lastVerdict(after).plan.modifier };
}
