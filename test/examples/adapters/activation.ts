import { profileOf, RANKS } from "../../../src/games/savage-star-wars/rules/character/profile";
import { isCutOff } from "../../../src/games/savage-star-wars/rules/force/dissonance";
import { passed } from "../../../src/games/savage-star-wars/rules/force/draw";
import { blankPower } from "../../../src/games/savage-star-wars/rules/force/known-powers";
import { hasCondition, SHAKEN } from "../../../src/games/savage-star-wars/rules/character/conditions";
import { lastRoll, lastVerdict, onRoll, play, warning } from "../../games/savage-star-wars/play/support";
import { characterOf, luckOf, named, resultOf } from "../translate";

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
  character = { ...character, powers: [power] };
  const activate = { power: power.id, choices: { takeTime } };
  if (warning(character, "activate", activate)) return { allowed: false, ...state() };

  const luck = luckOf([...cards, ...blueRedraws], dice);
  character = blueRedraws.reduce(
    (actor) => onRoll(actor, "redraw-card", { token: "blue" }, luck),
    play(character, "activate", activate, luck),
  );
  const { intent, thrown } = lastRoll(character);
  const card = { allowed: true, threshold: intent.draw.threshold, cardPassed: passed(intent.draw) };
  return { ...card, ...(thrown && resultOf(lastVerdict(character))), ...state() };
}
