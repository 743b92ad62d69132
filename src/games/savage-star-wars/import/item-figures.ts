import { parseDamage } from "../rules/gear/damage-notation";
import { MELEE_SKILL } from "../rules/gear/weapons";
import { anyOf, ITEM_LABELS, itemLabelOf } from "./labels";
import type { OutlinedItem } from "./outline";
import { bare, SIGN, signedNumber, splitOutside } from "./phrases";

type Figures = Pick<OutlinedItem, "weapon" | "armour" | "parry">;

export interface ReadFigures {
  figures: Figures;
  /** The words that gave them. */
  understood: string[];
  /** All the others, such as "Reach 1". */
  left: string[];
}

const { range, damage, ...COUNTS } = ITEM_LABELS;
const COUNT_LABEL = anyOf(Object.values(COUNTS).flat());
const NUMBER = `${SIGN}? ?\\d{1,5}(?![\\d/]|d\\d|[.,]\\d)`;
const RANGE = "\\d{1,5} ?/ ?\\d{1,5} ?/ ?\\d{1,5}(?! ?/|\\d)";
const STRENGTH = "@?(?:str(?:ength)?|st|for(?:ce)?|fo)(?!\\p{L})\\.?";
const TERM = `(?:${STRENGTH}|\\d{0,3}d\\d{1,3}(?:!!?|x)?(?![\\p{L}\\d]))`;
/** A number before "Parry" or "AP" is theirs. */
const DAMAGE = `${TERM}(?: ?${SIGN} ?(?:${TERM}|\\d{1,3}(?![\\d/]| (?:${COUNT_LABEL})(?!\\p{L}| ?:? ?${NUMBER}))))*`;
const COLON = " ?:? ?";

const FIGURE = new RegExp(
  `(?<![\\p{L}\\d+−–/-])(?:${[
    `(?:(?:${anyOf(range)})${COLON})?(?:(?<range>${RANGE})|(?<melee>m[eê]l[eé]e|contact)(?!\\p{L}))`,
    `(?:(?<said>${anyOf(damage)})${COLON})?(?<spread>\\d${SIGN}(?=\\dd\\d))?(?<damage>${DAMAGE})(?<saidAfter> (?:${anyOf(damage)})(?!\\p{L}))?`,
    `(?:${anyOf(damage)})${COLON}(?<flat>${NUMBER})(?!${SIGN})`,
    `(?<label>${COUNT_LABEL})${COLON}(?<count>${NUMBER})`,
    `(?<countFirst>${NUMBER}) (?<labelAfter>${COUNT_LABEL})(?!\\p{L})`,
  ].join("|")})`,
  "giu",
);

const BRACKETED_DIE = `\\(1?d\\d{1,2}(?:${SIGN}\\d)?\\)`;
/** In "Str(d6)+d4", the bracket only recalls the wielder's die. */
export const RECALLED_DIE = new RegExp(
  ` ?${BRACKETED_DIE}(?<=(?<!\\p{L})${STRENGTH} ?${BRACKETED_DIE})(?:(?= ?${SIGN} ?(?:d?\\d))|(?<=\\+ ?${STRENGTH} ?${BRACKETED_DIE}))`,
  "giu",
);
/** With no sum around it, that die may as well be the weapon's. */
export const DOUBTFUL_DIE = new RegExp(`(?<!\\p{L})${STRENGTH} ?${BRACKETED_DIE}$`, "iu");

/** Where figures begin in a text, or −1. */
export const figuresStart = (text: string): number => text.search(FIGURE);

export function readRange(text: string): [number, number, number] | undefined {
  const [, short, medium, long] = /^(\d{1,5}) ?\/ ?(\d{1,5}) ?\/ ?(\d{1,5})$/.exec(text.trim()) ?? [];
  return long ? [Number(short), Number(medium), Number(long)] : undefined;
}

/** Dice in a sentence are seldom damage: "2d6 rounds", "heals d4". */
function isDamage(
  { said, saidAfter, damage: dice = "" }: Record<string, string>,
  before: string,
  after: string,
): boolean {
  if (said) return true;
  if (before) return false;
  const isStrengthAndDie = /^\D{2,9}[-+] ?\d*d\d/.test(dice);
  const endsThere = /\d/.test(dice) ? !/^ \p{Ll}/u.test(after) || figuresStart(after) === 1 : !after;
  return !!saidAfter || isStrengthAndDie || endsThere || /^ \p{L}+ (damage|d[ée]g[âa]ts)/u.test(after);
}

/** What follows one of these holds only sometimes: "AP 4 vs stone". */
const CONDITION =
  /(?:^| )(?:vs|versus|against|if|when|while|on|per|to|ignores?|contre|si|quand|lorsque|par)(?!\p{L})/iu;

function figureOf(groups: Record<string, string>, before: string, after: string): Figures | undefined {
  const { range: bands, melee, damage: dice, flat, label, count, labelAfter, countFirst } = groups;
  if (dice ?? flat) {
    const read = parseDamage((dice ?? flat ?? "").replace(new RegExp(STRENGTH, "iu"), "Str"));
    return "mistake" in read || (dice && !isDamage(groups, before, after)) ? undefined : { weapon: read };
  }
  if (CONDITION.exec(after)?.index === 0) return undefined;
  if (bands) return { weapon: { range: readRange(bands) } };
  if (melee) return before ? undefined : { weapon: { skill: MELEE_SKILL } };
  const [key = "", figure] = [itemLabelOf(label ?? labelAfter ?? ""), signedNumber(count ?? countFirst)];
  return key === "parry" || key === "armour" ? { [key]: figure } : { weapon: { [key]: figure } };
}

const overlaps = (one: object = {}, other: object = {}): boolean =>
  Object.keys(one).some((key) => key !== "weapon" && key in other);

const LONGEST_PART = 200;

/** Reads "Range 12/24/48, Str+d6 AP 2, +1 Parry" or "+2". Without damage, nothing makes a weapon. */
export function readFigures(text: string): ReadFigures {
  let figures: Figures = {};
  const take = (read: Figures | undefined): boolean => {
    if (!read || overlaps(read, figures) || overlaps(read.weapon, figures.weapon)) return false;
    figures = { ...figures, ...read, weapon: { ...figures.weapon, ...read.weapon } };
    return true;
  };
  const parts = splitOutside(text.replace(RECALLED_DIE, ""), /[,;]|\.(?= |$)/g).map((written) => {
    const words = written.trim();
    if (/^\+ ?\d+$/.test(words)) return { words, isWhole: take({ armour: signedNumber(words) }), isOfWeapon: false };
    let [end, passed, isOfWeapon] = [0, "", false];
    for (const { 0: found, index, groups = {} } of words.slice(0, LONGEST_PART).matchAll(FIGURE)) {
      const before = words.slice(end, index).trim();
      if (CONDITION.test(passed + before)) break;
      const read = figureOf(groups, before, words.slice(index + found.length));
      if (!take(read)) continue;
      // A shotgun's "1-3d6" is read as at short range, and reported.
      passed += before + (groups.spread ?? "");
      end = index + found.length;
      isOfWeapon ||= !!read?.weapon;
    }
    return { words, isWhole: !bare(passed + words.slice(end)), isOfWeapon };
  });
  const isWeapon = !!figures.weapon?.dice;
  const isRead = (part: (typeof parts)[number]): boolean => part.isWhole && (isWeapon || !part.isOfWeapon);
  return {
    figures: { ...figures, weapon: isWeapon ? figures.weapon : undefined },
    understood: parts.filter(isRead).map(({ words }) => words),
    left: parts.filter((part) => !isRead(part)).map(({ words }) => words),
  };
}
