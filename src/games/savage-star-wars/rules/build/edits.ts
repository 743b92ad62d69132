import { kindOf } from "../character/catalog";
import { dieAt, UNSKILLED, type Step } from "../character/die-steps";
import { dropGains, restoreGain } from "../character/gains";
import { nativeLanguage } from "../character/languages";
import { profileOf, type Profile } from "../character/profile";
import { boughtStep, startingStep, traitStep } from "../character/traits";
import { MOST_LANGUAGES, type Advance, type Gain } from "../format/build";
import type { Character } from "../format/character";
import { lasting } from "./stages";

/** A cleared skill sets its specialisations aside, and has them again with its next die. */
function keepingSpecialisations(character: Character, trait: string, step: Step): Character {
  const { [trait]: current, ...others } = character.skills;
  if (!current) return character;
  const { setAside = [], specialisations, ...skill } = current;
  const all = [...new Set([...setAside, ...specialisations])];
  const kept = step === UNSKILLED && all.length > 0 ? { specialisations: [], setAside: all } : { specialisations: all };
  const isEmpty = !skill.die && all.length === 0;
  return { ...character, skills: isEmpty ? others : { ...character.skills, [trait]: { ...skill, ...kept } } };
}

/** A die that comes for free is not written down: it would have to be paid for under another species. */
export function setCreationDie(character: Character, trait: string, step: Step): Character {
  const die = step > startingStep(profileOf(lasting(character)), trait) ? dieAt(step) : undefined;
  if (kindOf(trait) === "attribute") {
    const others = Object.entries(character.attributes).filter(([id]) => id !== trait);
    return { ...character, attributes: Object.fromEntries(die ? [...others, [trait, die]] : others) };
  }
  const skill = { specialisations: [], ...character.skills[trait], die };
  return keepingSpecialisations({ ...character, skills: { ...character.skills, [trait]: skill } }, trait, step);
}

/** The lowest die that the species and the Edges leave possible. */
export function lowestStep(profile: Profile, trait: string): Step {
  const start = startingStep(profile, trait);
  return start === UNSKILLED ? start : Math.max(0, start + traitStep(profile, trait) - boughtStep(profile, trait));
}

export const isRecorded = ({ gains }: Advance): boolean => gains.length > 0;

export function withCorrection({ corrections, ...advance }: Advance, trait: string, steps: number): Advance {
  const left = Object.entries({ ...corrections, [trait]: steps }).filter(([, by]) => by !== 0);
  return left.length > 0 ? { ...advance, corrections: Object.fromEntries(left) } : advance;
}

/** Past advances were checked on the dice of their day, so a correction comes after the last of them. */
const correctedAt = (advances: Advance[]): number =>
  advances.findLastIndex((one) => isRecorded(one) || one.corrections);

export function shiftDie(character: Character, trait: string, steps: number, advancesBefore = Infinity): Character {
  const index = correctedAt(character.advances.slice(0, advancesBefore));
  const latest = character.advances[index];
  if (!latest) {
    const created = profileOf({ ...lasting(character), advances: [] });
    return setCreationDie(character, trait, Math.max(UNSKILLED, boughtStep(created, trait) + steps));
  }
  const corrected = withCorrection(latest, trait, (latest.corrections?.[trait] ?? 0) + steps);
  return { ...character, advances: character.advances.with(index, corrected) };
}

/** Sets the die that the sheet shows, and changes nothing else. */
export function setCurrentDie(character: Character, trait: string, step: Step): Character {
  const profile = profileOf(lasting(character));
  const fromEdges = traitStep(profile, trait) - boughtStep(profile, trait);
  const wanted = Math.max(startingStep(profile, trait), step === UNSKILLED ? step : Math.max(0, step - fromEdges));
  // The last correction is replaced, not added to: under another species, part of it may have had no effect.
  const last = correctedAt(character.advances);
  const advances = character.advances.map((one, at) => (at === last ? withCorrection(one, trait, 0) : one));
  const plain = { ...character, advances };
  const steps = wanted - boughtStep(profileOf(lasting(plain)), trait);
  return keepingSpecialisations(shiftDie(plain, trait, steps), trait, wanted);
}

export function setCreationSpecialisation(character: Character, skill: string, id: string, owned: boolean): Character {
  const current = character.skills[skill] ?? { specialisations: [] };
  const others = current.specialisations.filter((other) => other !== id);
  const specialisations = owned ? [...others, id] : others;
  return { ...character, skills: { ...character.skills, [skill]: { ...current, specialisations } } };
}

/** On today's sheet, whether it came from creation or from an advance. */
export function setSpecialisation(character: Character, skill: string, id: string, owned: boolean): Character {
  const gained = (gain: Gain): boolean => gain.type === "specialisation" && gain.skill === skill && gain.id === id;
  if (!owned) return dropGains(setCreationSpecialisation(character, skill, id, false), gained);
  return restoreGain(character, gained) ?? setCreationSpecialisation(character, skill, id, true);
}

/** A species that names no language leaves the character the one that it spoke. */
export function setSpecies(character: Character, species: string): Character {
  const changed = { ...character, species };
  const spoken = nativeLanguage(character);
  return spoken && !nativeLanguage(changed) ? setLanguage(changed, spoken, true) : changed;
}

export function setLanguage(character: Character, language: string, known: boolean): Character {
  const others = character.languages.filter((other) => other !== language);
  return { ...character, languages: (known ? [...others, language] : others).slice(0, MOST_LANGUAGES) };
}
