import { fold } from "../../../i18n/fold";
import { LANGUAGES } from "../../../i18n/localized";
import { specialisationsOf } from "../rules/character/catalog";
import type { Weapon } from "../rules/format/gear";
import { ATTACK_SKILLS, MELEE_SKILL, THROWING_SKILL } from "../rules/gear/weapons";
import type { OutlinedItem } from "./outline";

export type Use = Pick<Weapon, "skill" | "specialisation">;

export const SHOOTING = "skill/shooting";
export const THROWN: Use = { skill: THROWING_SKILL, specialisation: "throwing" };
const NATURAL: Use = { skill: MELEE_SKILL, specialisation: "natural-weapons" };

const wordsOf = (text: string): string => ` ${fold(text).replace(/s?(?:\P{L}+|$)/gu, " ")} `.replace(/ +/g, " ");

const USES = ATTACK_SKILLS.filter((skill) => skill !== "skill/gunnery").flatMap((skill) =>
  specialisationsOf(skill).flatMap(({ id, name }) =>
    LANGUAGES.map((language) => ({ skill, specialisation: id, words: wordsOf(name[language]) })),
  ),
);

const FIRED =
  / (\w*gun|\w*bow|bowcaster|arc|arbalete|blaster|launcher|lanceur|lance (?!pierre)\w+|fusil|rifle|pistol\w*|carabine|carbine) /;
const GRENADE = / (grenade|detonat(or|eur)|dynamite|molotov) /;
const HURLED = / (thrown|throwing|shuriken|javelin|javelot|bola|de (jet|lancer)) /;
/** What sends a grenade, besides the weapons that are fired. */
const LAUNCHED = / (launche[rd]|lanceur|lance grenade|propelled|rocket|roquette|missile|mortar|mortier|cannon|canon) /;
const SWUNG = / (\w*sword|knife|dagger|club|fist|bite|claw|epee|couteau|dague|gourdin|poing|morsure|griffe) /;
/** These may have a range, and are still mostly wielded. */
const HELD =
  / (\w*(spear|axe|hammer|blade|knife|knive|saber|sabre|lame|hache)|trident|pike|mace|staff|machete|hatchet|whip|lance(?! pierre)|epieu|pique|hachette|marteau|masse|baton|poignard|machette|fouet) /;
const BLAST = /\b([sml]bt|(blast|burst) template|gabarit)\b/i;

/** In squares. What has a longer short range is not thrown, unless it is a grenade. */
const LONGEST_THROW = 5;

export function isThrown({ name, notes = "", weapon }: OutlinedItem): boolean {
  const words = wordsOf(name);
  const short = weapon?.range?.[0];
  if (FIRED.test(words)) return false;
  if (GRENADE.test(words) && !LAUNCHED.test(words + wordsOf(notes))) return true;
  if ((short ?? 0) > LONGEST_THROW) return false;
  return HURLED.test(words) || (short !== undefined && !weapon?.strength && BLAST.test(notes));
}

/** A stat block seldom says which skill wields a weapon: its name and its figures do. `sample` bears the same name. */
export function likelyUse(item: OutlinedItem, sample?: Use): Use {
  const { skill, strength, range, dice } = item.weapon ?? {};
  const words = wordsOf(item.name);
  if (skill ? skill === THROWING_SKILL : isThrown(item) && (range || !strength)) return THROWN;
  const only = skill ?? (strength && !range ? MELEE_SKILL : undefined);
  const known = [sample, ...USES.filter((use) => words.includes(use.words))];
  const use = known.find((one) => one && one.skill === (only ?? one.skill));
  if (use) return { skill: use.skill, specialisation: use.specialisation };
  if (strength && range && !skill) {
    const isWielded = (SWUNG.test(words) || HELD.test(words)) && range[0] <= LONGEST_THROW;
    if (isWielded) return { skill: MELEE_SKILL, specialisation: undefined };
    return FIRED.test(words) ? { skill: SHOOTING, specialisation: undefined } : THROWN;
  }
  // "d8+d4" is Strength, written as its die.
  const isClose = item.isNatural || SWUNG.test(words) || new Set(dice).size > 1;
  const isFired = !!range || !isClose || FIRED.test(words);
  const likely = only ?? (isFired ? SHOOTING : MELEE_SKILL);
  return likely === MELEE_SKILL && item.isNatural && !range ? NATURAL : { skill: likely, specialisation: undefined };
}
