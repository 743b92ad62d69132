import type { Die } from "../../data/schema/effect";
import type { Character } from "../format/character";
import type { OnPaper } from "../format/on-paper";
import type { Defence } from "../format/summary";
import { kindOf } from "./catalog";

// Of a sheet that is on paper, the app knows only what the player has told it.

const isAttribute = (trait: string): boolean => kindOf(trait) === "attribute";

export const lacksDie = ({ onPaper, attributes, skills }: Character, trait: string): boolean =>
  !!onPaper && !(isAttribute(trait) ? attributes : skills)[trait];

export const lacksDefence = ({ onPaper }: Character, stat: Defence): boolean =>
  !!onPaper && onPaper[stat] === undefined;

/** With no die, a skill is known to be untrained. */
export function withDie(character: Character, trait: string, die?: Die): Character {
  if (isAttribute(trait))
    return die ? { ...character, attributes: { ...character.attributes, [trait]: die } } : character;
  const { specialisations = [] } = character.skills[trait] ?? {};
  return { ...character, skills: { ...character.skills, [trait]: { specialisations, ...(die && { die }) } } };
}

/** A figure that is set to `undefined` is forgotten. */
export function withNoted(character: Character, figures: Partial<OnPaper>): Character {
  if (!character.onPaper) return character;
  const known = Object.entries({ ...character.onPaper, ...figures }).filter(([, value]) => value !== undefined);
  return { ...character, onPaper: Object.fromEntries(known) };
}

/** Until its player says otherwise, a paper sheet has every specialisation. */
export const saidToLack = ({ onPaper }: Character, skill: string, specialisation: string): boolean =>
  !!onPaper?.lacks?.includes(`${skill}:${specialisation}`);

export function withLack(character: Character, skill: string, specialisation: string, lacks: boolean): Character {
  const others = character.onPaper?.lacks?.filter((one) => one !== `${skill}:${specialisation}`) ?? [];
  return withNoted(character, { lacks: lacks ? [...others, `${skill}:${specialisation}`] : others });
}
