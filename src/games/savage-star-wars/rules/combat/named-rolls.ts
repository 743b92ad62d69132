import { support } from "../../data/rules/dice.yaml";
import { entriesOfKind } from "../character/catalog";
import { declaredEffects } from "../character/features";
import { effectsOf, type Profile } from "../character/profile";
import { subjectsOf, type Subject } from "../character/traits";
import type { TraitRequest } from "../rolls/request";
import type { Score } from "../rolls/verdict";

const VEHICLE_SKILLS = ["skill/driving", "skill/piloting"];

export const EVADE_REQUEST: TraitRequest = { kind: "trait", trait: "attribute/agility", purposes: ["evade"] };

/** A Test is resisted with the attribute of its skill. These are the likeliest skills, and can be switched off. */
const RESISTED: Record<string, TraitRequest["switches"]> = {
  "attribute/spirit": { "resist-intimidation": true },
  "attribute/smarts": { "resist-taunt": true },
};

export const resistRequest = (trait: string): TraitRequest & Subject => ({
  kind: "trait",
  trait,
  purposes: ["resist-test"],
  switches: RESISTED[trait],
  opposed: { resists: true },
});

export const requestFor = (purpose: "support" | "test", subject: Subject): TraitRequest & Subject => ({
  kind: "trait",
  ...subject,
  purposes: purpose === "support" ? [purpose, "helps"] : [purpose],
  ...(purpose === "test" && { opposed: {} }),
});

/** Those that let a pilot Soak for a vehicle. */
export const ACE_EDGES = entriesOfKind("edge").filter(({ effects }) =>
  effects?.some((one) => "capability" in one && one.capability === "vehicle-soak"),
);

/** The skill that takes the place of Vigor is the one that the same feature helps. */
export function vehicleSoakSubjects(profile: Profile): Subject[] {
  const skills = effectsOf(profile, "capability")
    .filter(({ effect }) => effect.capability === "vehicle-soak")
    .flatMap(({ feature }) => {
      const helped = declaredEffects(feature).flatMap((effect) => ("on" in effect ? effect.on : []));
      const steering = VEHICLE_SKILLS.filter((skill) => helped.includes(skill));
      return steering.length > 0 ? steering : VEHICLE_SKILLS;
    });
  return [...new Set(skills)].flatMap((trait) => subjectsOf(profile, trait));
}

export function supportBonus({ outcome, raises }: Score): number {
  if (outcome === "success") return raises > 0 ? support.raise : support.success;
  return outcome === "critical-failure" ? support.criticalFailure : 0;
}
