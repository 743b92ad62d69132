import { local } from "../../../../i18n/language";
import { rankIndex } from "../../rules/character/profile";
import type { Bar, Objection } from "../../rules/force/access";
import { isDue, powerOf } from "../../rules/force/active-powers";
import { formCalled } from "../../rules/force/forms";
import type { Character } from "../../rules/format/character";
import type { ActivePower, Power, TimeLeft } from "../../rules/format/force";
import { MINUTES_PER_HOUR } from "../../rules/harm/clock";
import { nameOf, rankName } from "../names";
import { someOf } from "../npc/names";
import { t as draws } from "./draws";
import { t as effects } from "./effects";
import { t } from "./force";
import { powerName } from "./names";

export const barText = ({ reason, source }: Bar): string =>
  reason === "order" ? t.barredTo(nameOf(source)) : reason === "dark-side" ? t.darkSideBars : nameOf(source);

const objectionText = (objection: Objection): string =>
  typeof objection === "string" ? t[objection] : objection.reason === "no-force" ? t.needsForce : barText(objection);

export const objectionsText = (objections: Objection[]): string => objections.map(objectionText).join(" · ");

/** "Novice · Dark": a neutral power's side goes without saying. */
export const rankAndSide = ({ rank, side }: Power): string =>
  rankName(rankIndex(rank)) + (side === "neutral" ? "" : ` · ${t[side]}`);

/** "5 rounds", "1 h 30 min". */
export function timeText({ roundsLeft, minutesLeft }: TimeLeft): string {
  if (minutesLeft === undefined) return roundsLeft === undefined ? "" : t.rounds(roundsLeft);
  const [hours, minutes] = [Math.floor(minutesLeft / MINUTES_PER_HOUR), minutesLeft % MINUTES_PER_HOUR];
  return [hours && effects.hours(hours), (minutes || !hours) && effects.minutes(minutes)].filter(Boolean).join(" ");
}

export const leftText = (one: TimeLeft & { once?: boolean }): string =>
  one.once ? effects.oneRoll : isDue(one) ? draws.lastRound : timeText(one);

/** That of its form, where the power has several. */
export function activeName(character: Character, active: ActivePower): string {
  const power = powerOf(character, active);
  const form = power && !power.name && active.form ? formCalled(power, active.form).name : undefined;
  return form ? local(form) : powerName(power ?? { id: active.power, name: active.name ?? "" });
}

/** Nothing for a power on its caster alone. */
export const recipientsText = ({ on }: ActivePower): string | undefined =>
  on && (on.length > 0 ? `→ ${someOf(on)}` : effects.onAnother);

export const powerFacts = (power: Power): string =>
  power.nameOnly ? "" : [rankAndSide(power), t.points(power.points)].join(" · ");
