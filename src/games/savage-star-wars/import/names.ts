import printedNames from "virtual:savage-star-wars/printed-names";
import { nameKey } from "../../../i18n/fold";
import type { Localized } from "../../../i18n/localized";
import { entryNames } from "../data/entry-names";
import { ATTRIBUTES, kindOf, SKILLS, specialisationsOf } from "../rules/character/catalog";
import type { Subject } from "../rules/character/traits";

export const isCalled = ({ en, fr }: Localized, text: string): boolean => [en, fr].map(nameKey).includes(nameKey(text));

/** "Vow (Major)" gives "Vow" and "Major". The closing bracket may be missing. */
export function splitBracket(text: string): [string, string] {
  const open = text.indexOf("(");
  if (open < 1) return [text.trim(), ""];
  const inside = text.slice(open + 1).trim();
  return [text.slice(0, open).trim(), inside.replace(/^([^()]*)\) ?\(/, "$1, ").replace(/\)$/, "")];
}

export const entryName = (id: string): Localized | undefined =>
  Object.hasOwn(entryNames, id) ? entryNames[id] : undefined;

const ownNames = Object.entries(entryNames).map(([id, { en, fr }]) => [id, [en, fr]] as const);

/** An entry's own name comes last, so that it wins over another's alias. */
const ids = new Map(
  [...Object.entries(printedNames), ...ownNames].flatMap(([id, names]) =>
    names.map((name) => [`${kindOf(id)}/${nameKey(splitBracket(name)[0])}`, id] as const),
  ),
);

export const idOf = (kind: string, name: string): string | undefined => ids.get(`${kind}/${nameKey(name)}`);

const SHORTEST_CUT = 3;

/** Whole, in the plural, or cut short: "Sma". */
export function attributeCalled(word: string): string | undefined {
  const stem = nameKey(word).replace(/s$/, "");
  const isCut = ({ en, fr }: Localized): boolean => [en, fr].some((name) => nameKey(name).startsWith(stem));
  const cut = stem.length >= SHORTEST_CUT ? ATTRIBUTES.find(({ name }) => isCut(name)) : undefined;
  return idOf("attribute", word) ?? cut?.id;
}

export const specialisationCalled = (skill: string, text: string): string | undefined =>
  specialisationsOf(skill).find(({ name }) => isCalled(name, text))?.id;

const SPECIALITIES = new Map<string, Subject[]>();
for (const { id: trait } of SKILLS) {
  for (const { id: specialisation, name } of specialisationsOf(trait)) {
    for (const key of new Set([name.en, name.fr].map(nameKey))) {
      SPECIALITIES.set(key, [...(SPECIALITIES.get(key) ?? []), { trait, specialisation }]);
    }
  }
}

/** A skill, or the skill that took over an older one: Climbing is a speciality of Athletics. */
export function subjectCalled(name: string): Subject | undefined {
  const trait = idOf("skill", name);
  if (trait) return { trait };
  const [only, ...others] = SPECIALITIES.get(nameKey(name)) ?? [];
  return others.every((other) => other.trait === only?.trait) ? only : undefined;
}
