import { cardValue } from "../../../../chance/cards";
import type { Chance } from "../../../../chance/chance";
import { totalOf, type Line } from "../../../../chance/lines";
import { absorption } from "../../data/edges/force-power.yaml";
import { capability, profileOf } from "../character/profile";
import type { Character } from "../format/character";
import type { HouseOptions } from "../format/house-options";
import type { RollRequest } from "../rolls/request";
import { addDissonance, isCutOff } from "./dissonance";
import { alwaysFails, alwaysPasses, drawAgainst, payForCard, shedForJoker, type Draw, type Drawn } from "./draw";
import { personalLines } from "./threshold";

/** Once per soak: the bonus stays in the request, and so carries over to a reroll. */
export const mayAbsorb = (character: Character, soak: RollRequest): boolean =>
  !!capability(profileOf(character), "absorption") &&
  !isCutOff(character) &&
  !soak.lines?.some(({ source }) => source === absorption.id);

export const drawAbsorption = (character: Character, chance: Chance): Drawn =>
  drawAgainst(character, totalOf(personalLines(profileOf(character))), chance);

export const absorptionLine = ({ card }: Draw): Line => ({
  value: absorption.bonuses.find(({ upTo }) => cardValue(card) <= upTo)?.add ?? 0,
  source: absorption.id,
});

export function absorptionCost({ card, threshold }: Draw, options: HouseOptions): number {
  if (alwaysFails(card)) return absorption.deuceDissonance;
  const short = options.absorptionFailsTies ? cardValue(card) <= threshold : cardValue(card) < threshold;
  return short && !alwaysPasses(card) ? absorption.dissonance : 0;
}

export const payAbsorption = (character: Character, draw: Drawn, options: HouseOptions): Character =>
  addDissonance(shedForJoker(payForCard(character, draw), draw.card), absorptionCost(draw, options));
