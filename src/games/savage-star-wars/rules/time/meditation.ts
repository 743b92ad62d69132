import { meditation } from "../../data/rules/force.yaml";
import { addDissonance } from "../force/dissonance";
import type { Character } from "../format/character";
import type { RollRequest, TraitRequest } from "../rolls/request";
import type { Score, Verdict } from "../rolls/verdict";
import { isLengthy, spendTime } from "./lengthy";

export const DURATIONS = meditation.durations;
export type Duration = (typeof DURATIONS)[number];

export const durationCalled = (id: string): Duration =>
  (DURATIONS.find((one) => one.id === id) ?? DURATIONS[0]) as Duration;

const PURPOSE = "meditation";
const INTERRUPTED = "meditation-interrupted";

export const meditationRequest = ({ add, name }: Duration): TraitRequest => ({
  kind: "trait",
  trait: "attribute/spirit",
  purposes: [PURPOSE],
  lines: [{ value: add, source: meditation.id, label: name }],
});

export const isInterrupted = ({ purposes }: RollRequest): boolean => !!purposes?.includes(INTERRUPTED);

/** No dice can save an interrupted meditation, so no token is offered for it. */
export const withInterruption = <Request extends RollRequest>(request: Request, interrupted: boolean): Request => ({
  ...request,
  purposes: interrupted ? [PURPOSE, INTERRUPTED] : [PURPOSE],
  noTokens: interrupted,
});

const dissonanceShed = ({ outcome, raises }: Score): number =>
  outcome !== "success" ? 0 : raises > 0 ? meditation.raise : meditation.success;

/** Its time goes by, unless that is unknown or a fight is counting that round. */
export function settleMeditation(
  character: Character,
  { rounds }: Duration,
  { best }: Verdict,
  request: RollRequest,
): Character {
  const uncounted = isInterrupted(request) || (character.fight && !isLengthy(rounds));
  const later = uncounted ? character : spendTime(character, rounds);
  return addDissonance(later, -dissonanceShed(best));
}
