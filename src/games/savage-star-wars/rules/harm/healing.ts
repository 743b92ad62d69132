import { totalOf } from "../../../../chance/lines";
import { firstAid, naturalHealing, wounds } from "../../data/rules/harm.yaml";
import { INCAPACITATED, removeCondition, setWounds } from "../character/conditions";
import type { Profile } from "../character/profile";
import { nonZero } from "../character/stat-lines";
import { currentLines } from "../character/stats";
import type { Character } from "../format/character";
import type { Target } from "../format/summary";
import { hasHealingKit } from "../gear/samples";
import type { RollRequest, TraitRequest } from "../rolls/request";
import type { Score } from "../rolls/verdict";
import { BLEEDING_OUT, degreeOf, isConstruct, sufferWounds, type Degree } from "./incapacitation";

type Care = typeof firstAid | typeof naturalHealing;

export const NATURAL_HEALING_REQUEST: TraitRequest = {
  kind: "trait",
  trait: "attribute/vigor",
  purposes: ["natural-healing"],
};

/** A Construct's Wounds are only ever repaired. */
export const hasWoundsToRestOff = (character: Character): boolean => character.wounds > 0 && !isConstruct(character);

export const healingDays = (profile: Profile): number =>
  Math.max(1, naturalHealing.days + totalOf(currentLines(profile, "healing-days")));

export interface Treatment {
  patientWounds: number;
  kit: boolean;
  /** The healer is the patient, whose Wounds then count once. */
  self: boolean;
  /** The patient is repaired, not healed. */
  construct?: boolean;
}

export const treatmentOf = (healer: Character, self: boolean, patient?: Target): Treatment => ({
  patientWounds: self ? healer.wounds : (patient?.wounds ?? healer.situation?.patientWounds ?? 1),
  kit: healer.situation?.healingKit ?? hasHealingKit(healer),
  self,
  construct: self ? isConstruct(healer) : patient ? patient.construct : healer.situation?.patientIsConstruct,
});

const PATIENT = { fr: "Blessures du patient", en: "Patient’s Wounds" };
const NO_KIT = { fr: "Sans matériel", en: "No supplies" };

const HEALING = { trait: "skill/healing", specialisation: undefined };
const REPAIR = { trait: "skill/repair", specialisation: "droid" };

/** The same roll, for this treatment. Medical supplies are nothing to a Construct. */
export const onPatient = <Request extends RollRequest>(
  request: Request,
  { patientWounds, kit, construct }: Treatment,
): Request => ({
  ...request,
  ...(construct ? REPAIR : HEALING),
  lines: [
    ...nonZero([
      { value: patientWounds * firstAid.perWound, source: firstAid.id, label: PATIENT },
      { value: kit || construct ? 0 : firstAid.noKit, source: firstAid.id, label: NO_KIT },
    ]),
    ...(request.lines ?? []).filter(({ source }) => source !== firstAid.id),
  ],
});

export const firstAidRequest = (treatment: Treatment): TraitRequest =>
  onPatient<TraitRequest>({ kind: "trait", purposes: [], waived: treatment.self ? [wounds.id] : [] }, treatment);

/** It is first aid, with its penalties, but takes one action. */
export const stabiliseRequest = (treatment: Treatment): TraitRequest =>
  onPatient<TraitRequest>({ kind: "trait", purposes: ["helps"] }, treatment);

/** Negative when a critical failure makes things worse. */
export const woundsHealed = (care: Care, degree: Degree): number =>
  ({ "critical-failure": -care.criticalWounds, failure: 0, success: care.success, raise: care.raise })[degree];

/** What a roll heals, of the `wounds` that its care can reach. */
export const healedBy = ({ care, wounds: reached }: { care: string; wounds: number }, score: Score): number =>
  Math.min(reached, woundsHealed(care === firstAid.id ? firstAid : naturalHealing, degreeOf(score)));

/** One Wound healed ends Incapacitation, with any roll still owed for it, and stops the bleeding. A negative count wounds. */
export function heal(character: Character, healed: number): Character {
  if (healed <= 0) return sufferWounds(character, -healed);
  const treated = setWounds(character, character.wounds - healed);
  const owedRolls = treated.owedRolls.filter(({ roll }) => roll !== "incapacitation");
  return [INCAPACITATED, BLEEDING_OUT].reduce(removeCondition, { ...treated, owedRolls });
}
