import { DICE } from "../data/schema/effect";
import { ATTRIBUTES } from "../rules/character/catalog";
import { D12, stepOfSides, UNSKILLED, type Step } from "../rules/character/die-steps";
import { LONGEST_NAME } from "../rules/format/fields";
import { MOST_PRINTED } from "../rules/format/npc";
import { attributeCalled, entryName, isCalled, specialisationCalled, splitBracket, subjectCalled } from "./names";
import { writeRating, type Outline, type Trait } from "./outline";
import { missingAttribute } from "./refusals";

export interface Rated {
  written: string;
  step: Step;
  /** What the ladder of dice cannot hold. */
  flat: number;
  specialisations: string[];
  countsEdges?: boolean;
}

const isDie = ({ sides, modifier }: Trait): boolean =>
  stepOfSides(sides) !== UNSKILLED && Number.isInteger(modifier) && Math.abs(modifier) <= MOST_PRINTED;

const written = (trait: Trait): string => `${trait.name} ${writeRating(trait)}`;

function rated(trait: Trait, specialisations: string[] = []): Rated {
  const die = stepOfSides(trait.sides);
  const step = die === D12 ? Math.min(die + Math.max(0, trait.modifier), DICE.length - 1) : die;
  return {
    written: written(trait),
    step,
    flat: trait.modifier - (step - die),
    specialisations,
    countsEdges: trait.countsEdges,
  };
}

/** Stray words may stand before its name, when commas are missing. */
function attributeOf(trait: Trait): string | undefined {
  const [name] = splitBracket(trait.name);
  return isDie(trait) ? (attributeCalled(name) ?? attributeCalled(name.split(" ").at(-1) ?? "")) : undefined;
}

export function checkAttributes({ name, attributes }: Outline): void {
  const found = attributes.map(attributeOf);
  const missing = ATTRIBUTES.find(({ id }) => !found.includes(id));
  if (missing) throw missingAttribute(name.slice(0, LONGEST_NAME), missing.name);
}

/** A skill that this game lacks goes by its own name, which must not read as an id. */
function ownId(name: string): string {
  const words = name.replace(/[:_]/g, " ").trim();
  return (words.charAt(0).toUpperCase() + words.slice(1)).slice(0, LONGEST_NAME);
}

function skillOf(trait: Trait, unread: string[]): { id: string; isOwnName: boolean; rating: Rated } {
  const [name, inside] = splitBracket(trait.name);
  const isKnowledge = /^(knowledge|connaissances?)$/i.test(name) && inside !== "";
  const subject = subjectCalled(isKnowledge ? inside : name);
  const ownName = subject && entryName(subject.trait);
  if (!subject || !ownName) return { id: ownId(trait.name), isOwnName: true, rating: rated(trait) };
  const listed = inside && !isKnowledge ? inside.split(",") : [];
  const named = listed.map((part) => specialisationCalled(subject.trait, part));
  if (named.includes(undefined)) unread.push(written(trait));
  const specialisations = [subject.specialisation, ...named].filter((id) => id !== undefined);
  return { id: subject.trait, isOwnName: isCalled(ownName, name), rating: rated(trait, specialisations) };
}

/** By id. Of older skills that are now one, the one that bears its name counts, or else the best. */
export function ratedTraits(
  { attributes, skills }: Outline,
  { unread, notes }: Pick<Outline, "unread" | "notes">,
): Map<string, Rated> {
  const traits = new Map<string, Rated>();
  for (const trait of attributes) {
    const id = attributeOf(trait);
    const counts = id && !traits.has(id);
    if (counts) traits.set(id, rated(trait));
    // An animal's mind changes no figure.
    const [name, remark] = splitBracket(trait.name);
    if (!counts || !attributeCalled(name) || /[^a]|a./i.test(remark)) unread.push(written(trait));
    else if (remark) notes.push(`${name} ${writeRating(trait)} (${remark})`);
  }
  const readable = skills.flatMap((trait) => {
    if (isDie(trait) && ownId(trait.name)) return skillOf(trait, unread);
    unread.push(written(trait));
    return [];
  });
  readable.sort((a, b) => Number(b.isOwnName) - Number(a.isOwnName) || b.rating.step - a.rating.step);
  for (const { id, rating } of readable) {
    const counted = traits.get(id);
    counted?.specialisations.push(...rating.specialisations);
    if (!counted) traits.set(id, rating);
    else if (counted.step !== rating.step || counted.flat !== rating.flat) unread.push(rating.written);
  }
  return traits;
}

/** The die beside a weapon gives a skill that the block does not list. Where the two differ, the list's counts. */
export function addWeaponDie(traits: Map<string, Rated>, skill: string, die: Trait, unread: string[]): void {
  const rating = isDie(die) ? rated(die) : undefined;
  if (rating && !traits.has(skill)) traits.set(skill, rating);
  const counted = traits.get(skill);
  if (!rating || counted?.step !== rating.step || counted.flat !== rating.flat) unread.push(written(die));
}
