import { dequal } from "dequal/lite";
import { LANGUAGES, type Language } from "../../../../i18n/localized";
import { CONCEPTS, type Concept } from "../../data/concepts";
import { profileOf } from "../character/profile";
import type { Character } from "../format/character";
import { spendOnConcept } from "./concept-fill";
import { DEFAULT_SPECIES } from "./creation";
import { setSpecies } from "./edits";
import type { Check } from "./requirements";
import { wayTo } from "./way";

/** All that a concept fills in. */
const NO_CHOICES = {
  attributes: {},
  skills: {},
  edges: [],
  hindrances: [],
  languages: [],
  gear: [],
  powers: [],
  fundsPoints: 0,
} satisfies Partial<Character>;

const blank = (character: Character): Character => ({ ...character, ...NO_CHOICES, accepted: [] });

/** As they are stored, where a field that is undefined is absent. */
const choicesOf = (character: Character): unknown =>
  JSON.parse(JSON.stringify(Object.keys(NO_CHOICES).map((field) => character[field as keyof typeof NO_CHOICES])));

export const conceptOf = ({ concept }: Character): Concept | undefined => CONCEPTS.find(({ id }) => id === concept);

/** The Edges and Hindrances that a picker lists first. */
export function suitedTo(character: Character): string[] {
  const concept = conceptOf(character);
  if (!concept) return [];
  return [...[concept.signature, ...concept.edges, ...concept.hindrances].map(({ id }) => id), ...concept.suits];
}

/** What keeps the character's species from the concept, if anything does. */
export function barsTo(concept: Concept, character: Character): Check[] {
  const profile = profileOf(blank(character));
  if (profile.features.some(({ id }) => id === concept.signature.id)) return [];
  return wayTo(profile, concept.signature, true).obstacles.filter(({ status }) => status === "unmet");
}

/** A Novice of the draft's species, in place of its choices. Its name, its notes and the like stay. */
export const fillFromConcept = (draft: Character, concept: Concept, language: Language): Character =>
  spendOnConcept({ ...blank(draft), concept: concept.id }, concept, language);

/** A species that the concept rules out gives way to the usual one. */
export function startFromConcept(draft: Character, concept: Concept, language: Language): Character {
  const species = barsTo(concept, draft).length > 0 ? DEFAULT_SPECIES : draft.species;
  return fillFromConcept({ ...draft, species, emblem: concept.emblem }, concept, language);
}

export function withoutConcept(draft: Character): Character {
  const { concept, emblem, ...rest } = blank(draft);
  return rest;
}

const latestFills = new Map<Language, { from: Character; choices: unknown }>();

/** The latest answer is kept, since the builder asks again at each letter of the name. */
function untouchedChoices(character: Character, language: Language): unknown {
  const from = { ...blank(character), name: "" };
  const latest = latestFills.get(language);
  if (latest && dequal(latest.from, from)) return latest.choices;
  const concept = conceptOf(from);
  const choices = choicesOf(concept ? fillFromConcept(from, concept, language) : from);
  latestFills.set(language, { from, choices });
  return choices;
}

/** Whether filling it in again would lose something. Gear is named in the language of the day it was bought. */
export const hasOwnChoices = (character: Character): boolean =>
  !character.draft ||
  character.advances.length > 0 ||
  !LANGUAGES.some((language) => dequal(choicesOf(character), untouchedChoices(character, language)));

/** A concept follows the species until the player changes something in it. */
export function changeSpecies(character: Character, species: string, language: Language): Character {
  const concept = conceptOf(character);
  const changed = setSpecies(character, species);
  const follows = concept && !hasOwnChoices(character) && barsTo(concept, changed).length === 0;
  return follows ? fillFromConcept(changed, concept, language) : changed;
}

/** The Edge that the concept most wants after its signature, if the character has had to do without it. */
export function lackingEdge(character: Character, { edges: [first] }: Concept): string | undefined {
  return profileOf(character).features.some(({ id }) => id === first?.id) ? undefined : first?.id;
}
