import {
  DURATIONS,
  meditationRequest,
  settleMeditation,
  withInterruption,
} from "../../../src/games/savage-star-wars/rules/force/meditation";
import { makeRoll } from "../../../src/games/savage-star-wars/rules/rolls/roll";
import { verdictOf } from "../../../src/games/savage-star-wars/rules/rolls/verdict";
import { DEFAULT_OPTIONS } from "../../../src/games/savage-star-wars/rules/table-options";
import { chanceOf, characterOf, resultOf } from "../translate";

const IDS = {
  "1 round": "round",
  "1 minute": "minute",
  "10 minutes": "ten-minutes",
  "1 hour": "hour",
  "2 hours": "two-hours",
};

// The app rolls before it hears of an interruption. These dice would succeed at any duration.
const HIGH_DICE = { trait: [3], wild: [6, 6, 5] };

export default function meditation({ character: given, duration: name, interrupted = false, dice }) {
  const duration = DURATIONS.find(({ id }) => id === IDS[name]);
  if (!duration) throw new Error(`Unknown duration: ${name}`);
  const character = characterOf(given);
  const request = withInterruption(meditationRequest(duration), interrupted);
  const chance = chanceOf(dice ?? (interrupted ? HIGH_DICE : undefined));
  const verdict = verdictOf(makeRoll({ character, options: DEFAULT_OPTIONS, request }, chance));
  return { ...resultOf(verdict), dissonance: settleMeditation(character, duration, verdict, request).dissonance };
}
