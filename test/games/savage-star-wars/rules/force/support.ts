import { scriptedChance } from "../../../../../src/chance/scripted";
import { profileOf } from "../../../../../src/games/savage-star-wars/rules/character/profile";
import {
  drawFor,
  planActivation,
  requestAfter,
  settleActivation,
  settleCard,
} from "../../../../../src/games/savage-star-wars/rules/force/activation";
import { passed, payForCard, redraw } from "../../../../../src/games/savage-star-wars/rules/force/draw";
import { characterFrom } from "../../../../../src/games/savage-star-wars/rules/format/character";
import { applyAftermaths } from "../../../../../src/games/savage-star-wars/rules/rolls/follow-ups";
import { makeRoll } from "../../../../../src/games/savage-star-wars/rules/rolls/roll";
import { verdictOf } from "../../../../../src/games/savage-star-wars/rules/rolls/verdict";
import { DEFAULT_OPTIONS } from "../../../../../src/games/savage-star-wars/rules/table-options";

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
export function cast(start, script, { tokens = [], ...setting } = {}) {
  const chance = scriptedChance(script);
  const options = { ...DEFAULT_OPTIONS, ...setting.options };
  const plan = planFor(start, setting);
  let draw = drawFor(start, plan, chance);
  let character = payForCard(start, draw);
  for (const token of tokens) {
    draw = redraw(draw, token, chance);
    character = payForCard(character, draw);
  }
  character = settleCard(character, plan, draw);
  if (!passed(draw)) return { draw, after: character };
  const verdict = verdictOf(
    makeRoll({ character, options, request: requestAfter(plan, draw.card, draw.spent) }, chance),
  );
  const after = settleActivation(applyAftermaths(character, verdict), plan, verdict, "new");
  return { draw, after, modifier: verdict.plan.modifier };
}
