import { totalOf } from "../../../../src/chance/lines";
import {
  ATTRIBUTES,
  entriesOfKind,
  findEntry,
  SKILLS,
} from "../../../../src/games/savage-star-wars/rules/character/catalog";
import { profileOf } from "../../../../src/games/savage-star-wars/rules/character/profile";
import { characterFrom } from "../../../../src/games/savage-star-wars/rules/format/character";
import { planTrait } from "../../../../src/games/savage-star-wars/rules/rolls/plan";
import { switchesFor, withSwitch } from "../../../../src/games/savage-star-wars/rules/rolls/switches";
import { DEFAULT_OPTIONS } from "../../../../src/games/savage-star-wars/rules/format/house-options";

/**
 * `who` lists entries, the one under test first: "improved-block block", "hindrance/ugly=major" for a variant,
 * "master@attribute/spirit" for a choice. A bare name is an Edge, and an ability brings its species.
 */
export interface Case {
  who: string;
  what: string;
  check: () => void;
}

export const given = (who: string, what: string, check: () => void): Case => ({ who, what, check });

export function picksOf(who: string) {
  return who.split(" ").flatMap((word) => {
    const [named, ...choices] = word.split("@");
    const [id, variant] = named.split("=");
    if (!id) return [];
    const pick = { id: id.includes("/") ? id : `edge/${id}`, variant, choices };
    const entry = findEntry(pick.id);
    if (!entry || (variant && !entry.variants?.some((one) => one.id === variant))) throw new Error(`Unknown: ${word}`);
    return [pick];
  });
}

/** With no skill and no species, unless `who` names an ability. */
export function blank(who: string, fields = {}) {
  const picks = picksOf(who);
  const species = entriesOfKind("species").find(({ abilities }) => picks.some(({ id }) => abilities?.includes(id)));
  return characterFrom({
    name: "Test",
    species: species?.id ?? "species/none",
    edges: picks.filter(({ id }) => id.startsWith("edge/")),
    hindrances: picks.filter(({ id }) => id.startsWith("hindrance/")),
    ...fields,
  });
}

const EVERYTHING_AT_D8 = {
  attributes: Object.fromEntries(ATTRIBUTES.map(({ id }) => [id, "d8"])),
  skills: Object.fromEntries(
    SKILLS.map(({ id, specialised, specialisations = [] }) => [
      id,
      { die: "d8", specialisations: specialised ? specialisations.map((one) => one.id) : [] },
    ]),
  ),
};

/** With d8 in every trait and every specialisation, so that a plain roll is at 0. */
export const hero = (who: string, fields = {}) => blank(who, { ...EVERYTHING_AT_D8, ...fields });

export const profile = (who: string, fields = {}) => profileOf(hero(who, fields));

export const holding = (card: string) => ({ fight: { round: 1, card } });

/** "notice:alertness dim !needs-sight #fear": a trait, switches turned on or off, and purposes. */
export function requestOf(roll: string) {
  const [subject, ...words] = roll.split(" ");
  const [name, specialisation] = subject.split(":");
  const trait = findEntry(`attribute/${name}`)?.id ?? findEntry(`skill/${name}`)?.id;
  if (!trait) throw new Error(`Unknown trait: ${name}`);
  const purposes = words.filter((word) => word.startsWith("#")).map((word) => word.slice(1));
  return words
    .filter((word) => !word.startsWith("#"))
    .reduce((request, word) => withSwitch(request, word.replace("!", ""), !word.startsWith("!")), {
      kind: "trait",
      trait,
      specialisation,
      purposes: purposes.length > 0 ? purposes : undefined,
    });
}

export const rollerOf = (character, rest = {}) => ({
  profile: profileOf(character),
  options: DEFAULT_OPTIONS,
  ...rest,
});

export const plan = (character, roll: string, rest = {}) => planTrait(rollerOf(character, rest), requestOf(roll));

export const offered = (character, request) =>
  switchesFor(profileOf(character), request).map(({ circumstance }) => circumstance.id);

export const total = totalOf;
