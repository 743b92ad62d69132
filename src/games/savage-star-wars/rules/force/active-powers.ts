import { totalOf } from "../../../../chance/lines";
import { cutOff } from "../../data/rules/force.yaml";
import type { PowerForm } from "../../data/schema/power-form";
import { hasCondition, INCAPACITATED } from "../character/conditions";
import { profileOf, type Profile } from "../character/profile";
import { currentLines } from "../character/stats";
import type { Character } from "../format/character";
import { MOST_POWERS, MOST_ROUNDS, type ActivePower, type Power, type TimeLeft } from "../format/force";
import { isCutOff } from "./dissonance";
import { settleDraw, type Draw } from "./draw";
import { withReceived } from "./received";

const LAST_ROUND = 1;

export const powerOf = (character: Character, active: ActivePower): Power | undefined =>
  character.powers.find(({ id }) => id === active.power);

/** How long the form lasts for this caster. Nothing, if it is not counted down. */
export function durationOf(
  profile: Profile | undefined,
  { rounds, minutes }: Pick<PowerForm, "rounds" | "minutes">,
): TimeLeft | undefined {
  const multiplier = Math.max(1, 1 + (profile ? totalOf(currentLines(profile, "duration-multiplier")) : 0));
  const longer = (time: number): number => Math.min(time * multiplier, MOST_ROUNDS - LAST_ROUND);
  return minutes ? { minutesLeft: longer(minutes) } : rounds ? { roundsLeft: longer(rounds) } : undefined;
}

type Started = Omit<ActivePower, "duration" | "extensions">;

export function startPower(character: Character, started: Started, duration?: number): Character {
  const active = { ...started, duration: duration ?? started.minutesLeft ?? started.roundsLeft ?? 0, extensions: 0 };
  return { ...character, activePowers: [...character.activePowers, active].slice(-MOST_POWERS) };
}

/** One that has been running unknown to the app, and is now in its last round. */
export const withDuePower = (character: Character, power: Started, duration: number): Character =>
  startPower(character, { ...power, roundsLeft: LAST_ROUND }, duration);

/** A stance ends with the last power that held it. */
function keepOnly(character: Character, activePowers: ActivePower[]): Character {
  const held = (powers: ActivePower[]): unknown[] => powers.map((active) => powerOf(character, active)?.stance);
  const [before, after] = [held(character.activePowers), held(activePowers)];
  const stances = character.stances.filter((stance) => after.includes(stance) || !before.includes(stance));
  return { ...character, activePowers, stances };
}

export const endPowers = (character: Character, ends: (active: ActivePower) => boolean): Character =>
  keepOnly(
    character,
    character.activePowers.filter((active) => !ends(active)),
  );

export const endPower = (character: Character, id: string): Character =>
  endPowers(character, (active) => active.id === id);

export const endAllPowers = (character: Character): Character => keepOnly(character, []);

export const afterRounds = <One extends TimeLeft>(all: One[], rounds: number): One[] =>
  all.flatMap((one) => {
    if (one.roundsLeft === undefined) return [one];
    return one.roundsLeft - rounds >= LAST_ROUND ? [{ ...one, roundsLeft: one.roundsLeft - rounds }] : [];
  });

/** Counts down active powers and received effects alike. */
export const passRounds = (character: Character, rounds: number): Character =>
  withReceived(
    keepOnly(character, afterRounds(character.activePowers, rounds)),
    afterRounds(character.received ?? [], rounds),
  );

/** To call at each new round: a power that reaches its last round is due, and one that was due lapses. */
export const countDownPowers = (character: Character): Character => passRounds(character, 1);

export const isDue = ({ roundsLeft = Infinity }: TimeLeft): boolean => roundsLeft <= LAST_ROUND;

/** Outside a fight nobody need count rounds: the player says when the last one has come. */
export const isTimeToMaintain = (character: Character, active: ActivePower): boolean =>
  isDue(active) || !character.fight || active.minutesLeft !== undefined;

/** The entry that forbids maintaining, if any does. */
export function maintenanceBar(character: Character): string | undefined {
  if (hasCondition(profileOf(character), INCAPACITATED)) return INCAPACITATED;
  return isCutOff(character) ? cutOff.id : undefined;
}

const extended = ({ roundsLeft = 0, minutesLeft, duration }: ActivePower): TimeLeft =>
  minutesLeft === undefined
    ? { roundsLeft: Math.min(roundsLeft + duration, MOST_ROUNDS) }
    : { minutesLeft: Math.min(minutesLeft + duration, MOST_ROUNDS) };

/** The power gains its duration whatever the card. */
export function settleMaintenance(character: Character, id: string, draw: Draw): Character {
  const activePowers = character.activePowers.map((active) =>
    active.id === id
      ? {
          ...active,
          ...extended(active),
          extensions: active.extensions + 1,
        }
      : active,
  );
  return settleDraw({ ...character, activePowers }, draw);
}
