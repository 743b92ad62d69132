import { support } from "../../data/rules/dice.yaml";
import type { Character } from "../format/character";
import { MOST_RECEIVED, type Received } from "../format/force";
import type { TraitRequest } from "../rolls/request";
import type { Verdict } from "../rolls/verdict";

export const withReceived = ({ received: _, ...character }: Character, received: Received[]): Character =>
  received.length > 0 ? { ...character, received } : character;

export const receive = (character: Character, effect: Received): Character =>
  withReceived(character, [...(character.received ?? []), effect].slice(-MOST_RECEIVED));

export const endReceived = (character: Character, ends: (effect: Received) => boolean): Character =>
  character.received?.some(ends)
    ? withReceived(
        character,
        character.received.filter((effect) => !ends(effect)),
      )
    : character;

/** Support is for one roll: of its trait or, if it names none, of any action. */
export const spendReceived = (character: Character, { trait }: TraitRequest, { lines }: Verdict): Character =>
  endReceived(character, ({ once, source, effects }) => {
    const isOn = (what = ""): boolean => effects.some((one) => "on" in one && one.on.includes(what));
    return !!once && (isOn(trait) || (isOn("any") && lines.some((line) => line.source === source)));
  });

/** The Support that has come on top of what a roll was thrown with. */
export const supportSince = ({ received = [] }: Character, then: Received[] = []): number =>
  received
    .filter(({ id, once, source }) => once && source === support.id && !then.some((one) => one.id === id))
    .flatMap(({ effects }) => effects)
    .reduce((sum, effect) => sum + (effect.type === "roll" ? effect.add : 0), 0);

const MOST_DORMANT = 10;

/** Ends the effects whose source is no longer kept up, and brings back those whose source is again. */
export function withSources<Bearer extends Pick<Character, "received" | "dormant">>(
  bearer: Bearer,
  sustained: readonly string[],
): Bearer {
  const { received = [], dormant = [] } = bearer;
  const holds = ({ sustainedBy }: Received): boolean => !sustainedBy || sustained.includes(sustainedBy);
  if (received.every(holds) && !dormant.some(holds)) return bearer;
  const all = [...dormant, ...received];
  const [live, over] = [all.filter(holds).slice(-MOST_RECEIVED), all.filter((one) => !holds(one)).slice(-MOST_DORMANT)];
  return { ...bearer, received: live.length > 0 ? live : undefined, dormant: over.length > 0 ? over : undefined };
}
