import { anyOf, isFigure, itemLabelOf, labelOf, LABELS, STATUS_WORD, type Label } from "./labels";
import { SIGN, splitOutside } from "./phrases";

export interface Part {
  label: Label;
  /** The label as it was written. */
  word: string;
  text: string;
}

const LABEL = new RegExp(`(?<![\\p{L}-])(${anyOf(Object.values(LABELS).flat())})(?!\\p{L})(\\s*:)?`, "giu");
const STARTS_WITH_NUMBER = new RegExp(`^\\s*${SIGN}?\\s?\\d`);
const NEARBY = 200;

export function isBracketed(text: string, index: number): boolean {
  const before = text.slice(Math.max(0, index - NEARBY), index);
  return before.lastIndexOf("(") > before.lastIndexOf(")") && /^[^(]*\)/.test(text.slice(index, index + NEARBY));
}

interface Setting {
  word: string;
  hasColon: boolean;
  before: string;
  after: string;
  /** The part that the word stands in. */
  within: Label;
  /** Whether that part has nothing yet, or is a list with bullets. */
  awaitsEntry: boolean;
  isNew: boolean;
  usesColons: boolean;
}

/** Most labels are ordinary words too: "New Powers", "Parry +1", "flies at Pace 12". */
function opensPart(
  label: Label,
  { word, hasColon, before, after, within, awaitsEntry, isNew, usesColons }: Setting,
): boolean {
  const justBefore = before.slice(-12);
  if (/(new|nouveaux|natural|[“«]|\s")\s*$/i.test(justBefore)) return false;
  const hasNumber = STARTS_WITH_NUMBER.test(after);
  const followsWord = /[\p{L}-] $/u.test(justBefore);
  const isArmour = itemLabelOf(word) === "armour";
  if (within === "abilities") {
    const isAbility = isArmour || label === "size" || /• ?$/.test(justBefore) || /: $/.test(justBefore);
    return isNew && hasColon && !followsWord && !isAbility && hasNumber === (isFigure(label) || label === "other");
  }
  const opensLine = /(^|[^\p{L},]\n|•) ?$/u.test(justBefore) && /^\p{Lu}/u.test(word);
  const amongFigures = ["attributes", "skills", "other"].includes(within) || isFigure(within);
  if (isFigure(label) || label === "other") {
    if (hasColon) return isNew || opensLine;
    const isModifier = label !== "size" && /^\s*\+/.test(after);
    return isNew && hasNumber && !isModifier && (amongFigures ? !followsWord : opensLine || !usesColons);
  }
  // Armor is a power too.
  if (isArmour) return hasColon && !hasNumber && !(within === "powers" && awaitsEntry);
  if (hasColon) return true;
  if (!isNew) return false;
  const isRare = label === "name" || label === "species" || label === "attacks";
  return (opensLine && /^\n/.test(after)) || /\s/.test(word) || (!usesColons && (!isRare || opensLine));
}

/** Cuts a text at its labels. What comes before the first belongs to the attributes. */
export function splitParts(text: string): Part[] {
  const parts: Part[] = [];
  const seen = new Set<Label>();
  const usesColons = /^\p{L}+\s*:(?!\s*d\d)/u.test(text);
  let current: Omit<Part, "text"> = { label: "attributes", word: "" };
  let start = 0;
  for (const { 0: found, 1: word = "", 2: colon, index } of text.matchAll(LABEL)) {
    const label = labelOf(word);
    if (!label || isBracketed(text, index)) continue;
    const before = text.slice(Math.max(0, index - NEARBY), index);
    const after = text.slice(index + found.length, index + NEARBY);
    const isNew = label === "other" || !seen.has(label);
    const awaitsEntry = /^\s*(•\s*\S|•?\s*$)/.test(text.slice(start, Math.min(index, start + NEARBY)));
    const setting = { word, hasColon: !!colon, before, after, within: current.label, awaitsEntry, isNew, usesColons };
    if (!opensPart(label, setting)) continue;
    parts.push({ ...current, text: text.slice(start, index) });
    seen.add(label);
    current = { label, word };
    start = index + found.length;
  }
  return [...parts, { ...current, text: text.slice(start) }];
}

const UNFINISHED = "(?<![,;:\\n])";
const QUOTATION = `${UNFINISHED}\\n+(?=["“«][^\\n(]*(?:\\n|$))`;
const HEADING_OR_STATUS = `\\n(?=# |(?:Wild Card|Joker|Extra)(?:\\n|$)|\\((?:${STATUS_WORD})\\))`;
/** Not at "Mr." or "Imp.". */
const SENTENCE_END = `(?<=(?:\\p{L}{4}|[)\\d])\\.)\\s+(?=[\\p{Lu}"“«])`;
/** Not "Knowledge: History d4", nor "Notice: d6". */
const OTHER_LABEL = `(?:\\n|(?<=[.;)\\d]) )(?=\\p{Lu}[\\p{L}'’/ -]{1,30}(?:\\(?${SIGN}?\\d+\\)?)? ?:(?![\\p{L}\\s]{0,30}\\sd\\d))`;
/** Among weapons, "Tail: Str+d4" is one more. */
const LABEL_OF_NO_WEAPON = `${OTHER_LABEL}(?![^;\\n]{0,60}d\\d)`;
const PARAGRAPH = `${UNFINISHED}\\n\\n(?![\\p{Ll}•]|.*\\bd\\d)`;
const SENTENCE = `${UNFINISHED}\\n(?=\\p{Lu}[\\p{L}'’]*(?: \\p{Ll}[\\p{L}'’]*){2}[^(\\d]{0,400}[.!?](?:\\s|$))`;
const BULLET = "\\n(?=•)";

const anyEnd = (...ends: string[]): RegExp => new RegExp([QUOTATION, HEADING_OR_STATUS, ...ends].join("|"), "gu");

const ENDS = {
  list: anyEnd(SENTENCE_END, OTHER_LABEL, PARAGRAPH, SENTENCE, BULLET),
  weapons: anyEnd(LABEL_OF_NO_WEAPON, PARAGRAPH, SENTENCE, BULLET),
  bulletedList: anyEnd(PARAGRAPH),
  abilities: anyEnd(),
  bulletedAbilities: anyEnd("\\n\\n(?![•\\p{Ll}])"),
  line: anyEnd(OTHER_LABEL, "\\n(?![(\\d])"),
};

function endOf(label: Label, isBulleted: boolean): RegExp {
  if (isFigure(label) || label === "species" || label === "name" || label === "other") return ENDS.line;
  if (label === "abilities") return isBulleted ? ENDS.bulletedAbilities : ENDS.abilities;
  if (isBulleted) return ENDS.bulletedList;
  return label === "weapons" ? ENDS.weapons : ENDS.list;
}

/** Parts a label's own text from what follows it under no label of ours. It keeps a line break that opens it. */
export function cutRest({ label, text: whole }: Part): [own: string, rest: string] {
  const text = whole.trim();
  const [own = ""] = splitOutside(text, endOf(label, text.startsWith("•")));
  return [/^ ?\n/.test(whole) ? `\n${own}` : own, text.slice(own.length)];
}
