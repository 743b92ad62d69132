import { attributes as attributeDice } from "../../data/rules/creation.yaml";
import { findEntry, kindOf, SKILLS, specialisationsOf } from "./catalog";
import { stepOf, stepOfSides, UNSKILLED, type Step } from "./die-steps";
import type { Feature } from "./features";
import { appliedGains, raisesOf } from "./gains";
import { capability, effectsOf, holds, type Facts, type Profile } from "./profile";

export const FORCE_SKILL = "skill/force-mastery";

const NO_FACTS: Facts = new Set();

export interface Subject {
  trait: string;
  specialisation?: string;
}

/** Reads `skill/notice:alertness`. */
export function subjectOf(selector: string): Subject {
  const [trait = "", specialisation] = selector.split(":");
  return { trait, specialisation };
}

/** Whether an effect's `on` list takes in this trait and specialisation. */
export function concerns(on: readonly string[], feature: Feature, subject: Partial<Subject>): boolean {
  const { trait = "", specialisation } = subject;
  const names = (selector: string): boolean => selector === trait || selector === `${trait}:${specialisation}`;
  return on.some((selector) => {
    if (selector === "choice") return feature.choices.some(names);
    if (selector.startsWith("linked/")) return findEntry(trait)?.attribute === selector.replace("linked", "attribute");
    return selector === "any" || names(selector);
  });
}

/** The die that costs nothing. */
export function startingStep(profile: Profile, trait: string): Step {
  const starts = effectsOf(profile, "start").filter(({ effect }) => effect.trait === trait);
  if (starts.length > 0) return Math.max(...starts.map(({ effect }) => stepOf(effect.die)));
  return kindOf(trait) === "attribute" || findEntry(trait)?.core ? stepOfSides(attributeDice.startSides) : UNSKILLED;
}

export function maximumStep(profile: Profile, trait: string): Step {
  const starts = effectsOf(profile, "start").filter(({ effect }) => effect.trait === trait);
  return Math.max(stepOfSides(attributeDice.maxSides), ...starts.map(({ effect }) => stepOf(effect.maximum)));
}

/** What creation and advances have bought, as corrected by hand. */
export function boughtStep(profile: Profile, trait: string): Step {
  const { attributes, skills, advances } = profile.character;
  const start = startingStep(profile, trait);
  let step = Math.max(start, stepOf(attributes[trait] ?? skills[trait]?.die));
  for (const advance of advances) {
    step = Math.max(start, step + raisesOf(advance, trait) + (advance.corrections?.[trait] ?? 0));
  }
  return step;
}

/** With Edges and injuries; given the facts, also with timed effects such as rage or a power. */
export function traitStep(profile: Profile, trait: string, facts: Facts = NO_FACTS): Step {
  const { temporarySkill } = profile.character;
  const borrowed = temporarySkill?.id === trait ? stepOf(temporarySkill.die) : UNSKILLED;
  const step = Math.max(boughtStep(profile, trait), borrowed);
  // A power alone can lift a skill that was never learnt.
  const shifts = effectsOf(profile, "die-step")
    .filter(({ feature }) => (feature.timed ? facts !== NO_FACTS : step !== UNSKILLED))
    .filter(({ effect, feature }) => concerns(effect.on, feature, { trait }) && holds(effect, facts));
  return Math.max(Math.min(step, 0), step + shifts.reduce((sum, { effect }) => sum + effect.steps, 0));
}

/** What a stat block writes after the trait's die. */
export const flatModifier = ({ character }: Profile, trait: string): number => character.npc?.modifiers?.[trait] ?? 0;

/** Those that come with the skill: the free ones, and the first one where there is no choice. */
export function givenSpecialisations(skill: string): { imposed: string[]; free: string[] } {
  const all = specialisationsOf(skill);
  const starting = all.filter((specialisation) => specialisation.starting).map(({ id }) => id);
  return { imposed: starting.length === 1 ? starting : [], free: all.filter(({ free }) => free).map(({ id }) => id) };
}

export function ownedSpecialisations(profile: Profile, skill: string): string[] {
  if (!findEntry(skill)?.specialised || traitStep(profile, skill) === UNSKILLED) return [];
  const { skills, advances, temporarySkill } = profile.character;
  const { imposed, free } = givenSpecialisations(skill);
  const gained = advances
    .flatMap(appliedGains)
    .flatMap((gain) => (gain.type === "specialisation" && gain.skill === skill ? [gain.id] : []));
  const borrowed = temporarySkill?.id === skill && temporarySkill.specialisation ? [temporarySkill.specialisation] : [];
  return [...new Set([...imposed, ...(skills[skill]?.specialisations ?? []), ...gained, ...borrowed, ...free])];
}

/** The attribute that sets the skill's cost. */
export const costAttribute = (profile: Profile, skill: string): string | undefined =>
  effectsOf(profile, "link").find(({ effect }) => effect.skill === skill)?.effect.attribute ??
  findEntry(skill)?.attribute;

export const mayRoll = (profile: Profile, trait: string): boolean =>
  trait !== FORCE_SKILL || !!capability(profile, "force");

/** Every skill that the character may roll, unknown imported ones included. */
export const rollableSkills = (profile: Profile): string[] =>
  [...new Set([...SKILLS.map(({ id }) => id), ...Object.keys(profile.character.skills)])].filter((id) =>
    mayRoll(profile, id),
  );

/** One subject for each specialisation owned, since each may have modifiers of its own. */
export function subjectsOf(profile: Profile, trait: string): Subject[] {
  const owned = ownedSpecialisations(profile, trait);
  return owned.length > 0 ? owned.map((specialisation) => ({ trait, specialisation })) : [{ trait }];
}
