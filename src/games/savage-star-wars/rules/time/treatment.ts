import { firstAid } from "../../data/rules/harm.yaml";
import { MOST_TREATED, OWN_WOUNDS, type Treated } from "../format/campaign";
import type { Character } from "../format/character";
import type { Target } from "../format/summary";
import { clockOf, MINUTE, withClock } from "../harm/clock";
import { heal } from "../harm/healing";
import { spendTime } from "./lengthy";

/** Who is treated, and how many Wounds they have. */
export type Patient = Pick<Treated, "who" | "wounds">;

export const treatmentMinutes = (wounds: number): number => Math.max(1, wounds) * firstAid.minutesPerWound;

export const treatmentRounds = (wounds: number): number => treatmentMinutes(wounds) * MINUTE;

export const ownPatient = ({ wounds }: Character): Patient => ({ who: OWN_WOUNDS, wounds });

/** With no target, the app cannot tell one patient from another. */
export const otherPatient = (wounds: number, target?: Target): Patient =>
  target ? { who: [target.to.id, target.to.member].join(), wounds } : { wounds };

/** Older tries were on Wounds that are past treatment anyway. */
function recentTries(healer: Character): Treated[] {
  const { now, treated = [] } = clockOf(healer);
  return treated.filter(({ at }) => now < at + firstAid.withinMinutes * MINUTE);
}

/** A patient who has more Wounds than the last try left has a new one, which may be treated. */
export const hasTried = (healer: Character, { who, wounds }: Patient): boolean =>
  recentTries(healer).some((tried) => tried.who === who && (!who || wounds <= tried.wounds));

/** The healer, once the treatment has taken its time and their one try. */
export function settleTreatment(healer: Character, patient: Patient, healed: number): Character {
  const later = spendTime(patient.who === OWN_WOUNDS ? heal(healer, healed) : healer, treatmentRounds(patient.wounds));
  const tried = { ...patient, wounds: Math.max(0, patient.wounds - healed), at: clockOf(later).now };
  const others = recentTries(later).filter(({ who }) => who !== patient.who);
  return withClock(later, { treated: [...others, tried].slice(-MOST_TREATED) });
}
