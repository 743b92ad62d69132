import { DECK, rankOf, type Card } from "../../../src/chance/cards";
import type { Chance } from "../../../src/chance/chance";
import { profileOf, RANKS } from "../../../src/games/savage-star-wars/rules/character/profile";
import { activationBar } from "../../../src/games/savage-star-wars/rules/force/access";
import {
  drawFor,
  planActivation,
  requestAfter,
  settleActivation,
  settleCard,
} from "../../../src/games/savage-star-wars/rules/force/activation";
import { isCutOff } from "../../../src/games/savage-star-wars/rules/force/dissonance";
import { passed, payForCard, redraw } from "../../../src/games/savage-star-wars/rules/force/draw";
import { blankPower } from "../../../src/games/savage-star-wars/rules/force/known-powers";
import { hasCondition, SHAKEN } from "../../../src/games/savage-star-wars/rules/harm/conditions";
import { makeRoll } from "../../../src/games/savage-star-wars/rules/rolls/roll";
import { verdictOf } from "../../../src/games/savage-star-wars/rules/rolls/verdict";
import { DEFAULT_OPTIONS as options } from "../../../src/games/savage-star-wars/rules/table-options";
import { chanceOf, characterOf, named, resultOf } from "../translate";

/** The examples give no suits. */
function cardsOf(names: string[]): Chance {
  const left = [...names];
  const card = (remaining: readonly Card[]) => {
    const name = String(left.shift());
    const found = [...remaining, ...DECK].find((one) => (rankOf(one) ?? "Joker") === name);
    if (!found) throw new Error(`Unknown card: ${name}`);
    return found;
  };
  return { ...chanceOf(), card };
}

export default function activation(given) {
  const { cards = [], blueRedraws = [], maintained = 0, takeTime, dice } = given;
  const extended = (_, index) => ({ id: `${index}`, power: "other", roundsLeft: 5, threshold: 0, extensions: 1 });
  let character = characterOf(given.character, {
    tokens: { blue: blueRedraws.length },
    activePowers: Array.from({ length: maintained }, extended),
  });
  const profile = profileOf(character);
  const power = { ...blankPower(profile, "power"), rank: named(RANKS, given.power.rank).id, points: given.power.pp };
  const state = () => ({
    dissonance: character.dissonance,
    cutOff: isCutOff(character),
    fatigue: character.fatigue,
    wounds: character.wounds,
    shaken: hasCondition(profileOf(character), SHAKEN),
  });
  if (activationBar(profile, power)) return { allowed: false, ...state() };

  const plan = planActivation(profile, power, { takeTime }, options);
  const deck = cardsOf([...cards, ...blueRedraws]);
  let draw = drawFor(character, plan, deck);
  character = payForCard(character, draw);
  while (draw.spent.length < blueRedraws.length) {
    draw = redraw(draw, "blue", deck);
    character = payForCard(character, draw);
  }
  character = settleCard(character, plan, draw);
  const card = { allowed: true, threshold: draw.threshold, cardPassed: passed(draw) };
  if (!passed(draw)) return { ...card, ...state() };

  const request = requestAfter(plan, draw.card, draw.spent);
  const verdict = verdictOf(makeRoll({ character, options, request }, chanceOf(dice)));
  character = settleActivation(character, plan, verdict, "active");
  return { ...card, ...resultOf(verdict), ...state() };
}
