import * as v from "valibot";
import { fold } from "../../../i18n/fold";
import { LANGUAGES } from "../../../i18n/localized";
import { specialisationsOf } from "../rules/character/catalog";
import { LONGEST_NAME } from "../rules/format/fields";
import { itemSchema, type Item, type Weapon } from "../rules/format/gear";
import { itemFrom } from "../rules/gear/items";
import { SAMPLE_IDS, sampleItem } from "../rules/gear/samples";
import { ATTACK_SKILLS, MELEE_SKILL } from "../rules/gear/weapons";
import { idOf } from "./names";
import type { OutlinedItem } from "./outline";

type Use = Pick<Weapon, "skill" | "specialisation">;

const SHOOTING = "skill/shooting";

const wordsOf = (text: string): string => ` ${fold(text).replace(/s?(?:\P{L}+|$)/gu, " ")} `.replace(/ +/g, " ");

const USES = ATTACK_SKILLS.flatMap((skill) =>
  specialisationsOf(skill).flatMap(({ id, name }) =>
    LANGUAGES.map((language) => ({ skill, specialisation: id, words: wordsOf(name[language]) })),
  ),
);

function sampleCalled(name: string, id: string): Item | undefined {
  const found = idOf("gear", name);
  const sample = SAMPLE_IDS.find((one) => one === found);
  return sample && sampleItem(sample, id, "en");
}

/** A stat block seldom says which skill wields a weapon: its name and its figures do. */
export function likelyUse(name: string, { skill, strength, range }: Partial<Weapon>): Use {
  const words = wordsOf(name);
  const known = [sampleCalled(name, "")?.weapon, ...USES.filter((use) => words.includes(use.words))];
  const only = skill ?? (strength && !range ? MELEE_SKILL : undefined);
  const use = known.find((one) => one && one.skill === (only ?? one.skill) && one.skill !== "skill/gunnery");
  return { skill: only ?? use?.skill ?? (strength ? MELEE_SKILL : SHOOTING), specialisation: use?.specialisation };
}

/** A name alone may be one of the app's samples. An item whose figures cannot be held keeps them as text. */
export function itemOf({ written, ...outlined }: OutlinedItem, id: string, unread: string[]): Item {
  const { weapon, armour, parry, notes, quantity } = outlined;
  const name = outlined.name.slice(0, LONGEST_NAME);
  if (name !== outlined.name) unread.push(outlined.name);
  const sample = weapon || armour || parry || notes ? undefined : sampleCalled(name, id);
  const use = weapon && likelyUse(name, weapon);
  const kind = weapon ? "weapon" : armour ? "armour" : "item";
  const fields = sample
    ? { ...sample, name, quantity, equipped: outlined.equipped ?? sample.kind !== "item" }
    : {
        id,
        kind,
        equipped: kind !== "item" || !!parry,
        ...outlined,
        name,
        weapon: weapon && { ...weapon, ...use, ...(weapon.specialisation && weapon), ammunition: weapon.shots },
      };
  const checked = v.safeParse(itemSchema, JSON.parse(JSON.stringify(fields)));
  if (checked.success) return checked.output;
  unread.push(written ?? JSON.stringify(outlined));
  return itemFrom({ id, name, kind: "item" });
}
