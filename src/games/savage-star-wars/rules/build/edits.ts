import { kindOf } from "../character/catalog";
import { dieAt, stepOf, UNSKILLED, type Step } from "../character/die-steps";
import { profileOf, type Profile } from "../character/profile";
import { boughtStep, startingStep, traitStep } from "../character/traits";
import { MOST_LANGUAGES, type Gain } from "../format/build";
import type { Character } from "../format/character";
import { mapGains } from "./picks";
import { lasting } from "./stages";

/** The die is kept even where the species gives it for free, so that changing species first or last is the same. */
export function setCreationDie(character: Character, trait: string, step: Step): Character {
  if (kindOf(trait) === "attribute") {
    return { ...character, attributes: { ...character.attributes, [trait]: dieAt(step) } };
  }
  const { [trait]: skill = { specialisations: [] }, ...others } = character.skills;
  return { ...character, skills: step === UNSKILLED ? others : { ...others, [trait]: { ...skill, die: dieAt(step) } } };
}

/** The lowest die that the species and the Edges leave possible. */
export function lowestStep(profile: Profile, trait: string): Step {
  const start = startingStep(profile, trait);
  return start === UNSKILLED ? start : Math.max(0, start + traitStep(profile, trait) - boughtStep(profile, trait));
}

/** Sets the die that the sheet shows. If recorded advances alone would exceed it, the latest lose that gain. */
export function setCurrentDie(character: Character, trait: string, step: Step): Character {
  const profile = profileOf(lasting(character));
  const start = startingStep(profile, trait);
  const fromEdges = traitStep(profile, trait) - boughtStep(profile, trait);
  const wanted = Math.max(start, step === UNSKILLED ? step : Math.max(0, step - fromEdges));
  const raises = (gain: Gain): boolean => (gain.type === "skill" || gain.type === "attribute") && gain.id === trait;
  let kept = 0;
  const trimmed = mapGains(character, (gain) => {
    if (gain.type === "specialisation" && gain.skill === trait && wanted === UNSKILLED) return [];
    if (!raises(gain)) return gain;
    if (start + kept >= wanted) return [];
    kept++;
    return gain;
  });
  const changed = setCreationDie(trimmed, trait, wanted - kept);
  const specialisations = character.skills[trait]?.specialisations ?? [];
  // A skill that now starts with an advance keeps its specialisations.
  const emptied = wanted > UNSKILLED && stepOf(changed.skills[trait]?.die) === UNSKILLED && specialisations.length > 0;
  return emptied ? { ...changed, skills: { ...changed.skills, [trait]: { specialisations } } } : changed;
}

export function setSpecialisation(character: Character, skill: string, id: string, owned: boolean): Character {
  const current = character.skills[skill] ?? { specialisations: [] };
  const others = current.specialisations.filter((other) => other !== id);
  const skills = { ...character.skills, [skill]: { ...current, specialisations: owned ? [...others, id] : others } };
  const gained = (gain: Gain): boolean => gain.type === "specialisation" && gain.skill === skill && gain.id === id;
  return owned ? { ...character, skills } : mapGains({ ...character, skills }, (gain) => (gained(gain) ? [] : gain));
}

export function setLanguage(character: Character, language: string, known: boolean): Character {
  const others = character.languages.filter((other) => other !== language);
  return { ...character, languages: (known ? [...others, language] : others).slice(0, MOST_LANGUAGES) };
}

export const recordedAdvances = ({ advances }: Character): number =>
  advances.filter(({ gains }) => gains.length > 0).length;

/** Adds blank advances, or drops the latest blank ones. An advance that records something stays. */
export function setAdvanceCount(character: Character, count: number): Character {
  const advances = [...character.advances];
  while (advances.length < count) advances.push({ gains: [] });
  for (let index = advances.length - 1; index >= 0 && advances.length > count; index--) {
    if (advances[index]?.gains.length === 0) advances.splice(index, 1);
  }
  return { ...character, advances };
}
