import { ATTACK_SKILLS } from "../rules/gear/weapons";
import { armoured, coversTorso } from "./armour";
import { DOUBTFUL_DIE, figuresStart, readFigures, RECALLED_DIE, type ReadFigures } from "./item-figures";
import type { Ledger } from "./ledger";
import { checkLimit } from "./limits";
import { rowsOf } from "./lines";
import { readList } from "./lists";
import { entryName, idOf, isCalled, specialisationCalled } from "./names";
import type { OutlinedItem } from "./outline";
import { bare, DIE, signedNumber, splitOutside } from "./phrases";

interface ReadItem extends ReadFigures {
  name: string;
}

/** "Athletics" or "Fighting/Lightsaber". */
function useIn(words: string): OutlinedItem["weapon"] {
  const [skillName = "", speciality, more] = words.split("/");
  const skill = idOf("skill", skillName) ?? "";
  const name = entryName(skill);
  const specialisation = specialisationCalled(skill, speciality ?? "");
  const isUse = name && ATTACK_SKILLS.includes(skill) && isCalled(name, skillName) && !more;
  return isUse && (specialisation || !speciality) ? { skill, specialisation } : undefined;
}

const hasFigures = ({ figures }: ReadFigures): boolean => Object.values(figures).some((one) => one !== undefined);

const MOST_PIECES = 20;

/** "pike (Str+d6, Reach 1)" */
function bracketed(text: string): ReadItem | undefined {
  const pieces = splitOutside(text, /(?=\()|(?<=\))/g);
  for (const [place, piece] of [...pieces.entries()].slice(-MOST_PIECES).reverse()) {
    if (DOUBTFUL_DIE.test((pieces[place - 1] ?? "").slice(-12) + piece)) continue;
    const read = readFigures(piece.startsWith("(") ? piece.slice(1).replace(/\)$/, "") : "");
    if (hasFigures(read)) return { ...read, name: bare(pieces.toSpliced(place, 1).join("")) };
  }
  return undefined;
}

const SKILL_DIE_FIRST = new RegExp(`^${DIE} (?=\\d*d\\d|\\p{L}{2,8} ?\\+)`, "iu");

/** "Jaws: Str+d6", "rifle – 2d8, AP 2", or a table's row, with its AP in brackets: "Carabine d8 2d8 (2)". */
function unbracketed(text: string): ReadItem | undefined {
  const [lead = ""] = splitOutside(text, /:| [-–—] |—/g);
  const isParted = lead !== text;
  const start = isParted ? lead.length : figuresStart(text);
  if (start < 1 || (!isParted && text.slice(0, start).includes("("))) return undefined;
  const written = bare(text.slice(start));
  const [skillDie = ""] = SKILL_DIE_FIRST.exec(written) ?? [];
  const figures = written.slice(skillDie.length).replace(/(?<=\d) ?\((\d{1,2})\)/, ", AP $1");
  const read = readFigures(figures.replace(/ ?\(([^()]*)\)/g, ", $1"));
  const isSure = isParted || (read.figures.weapon && figuresStart(read.left[0] ?? "") !== 0);
  return hasFigures(read) && isSure ? { ...read, name: bare(`${bare(text.slice(0, start))} ${skillDie}`) } : undefined;
}

const COUNT = /^(\d{1,4}) ?[x×] | [x×] ?(\d{1,4})(?= \(|$)| \([x×] ?(\d{1,4})\)/;
/** Only of a weapon: "10 metres of rope" is one item. */
const PLURAL = /^(\d{1,2}) (?=\p{L}{3,}s(?!\p{L}))/u;
const SKILL_DIE_LAST = new RegExp(` ${DIE}$`, "i");

/** An item that has figures, and nothing otherwise. What else stands among them is noted on it, and reported. */
export function readFigured(text: string, { outline, understood }: Ledger): OutlinedItem | undefined {
  const counted = COUNT.exec(text);
  const single = text.replace(COUNT, "").replace(RECALLED_DIE, "");
  const [inBrackets, outside] = [bracketed(single), unbracketed(single)];
  const read = outside?.figures.weapon && !inBrackets?.figures.weapon ? outside : (inBrackets ?? outside);
  if (!read) return undefined;
  const { weapon } = read.figures;
  const count = counted ?? (weapon && PLURAL.exec(read.name));
  const die = weapon && SKILL_DIE_LAST.exec(read.name);
  const name = read.name.slice(count && !counted ? count[0].length : 0, die?.index);
  const use = weapon && read.left.find(useIn);
  const notes = read.left.filter((words) => words !== use).join(", ");
  understood.push(
    ...read.understood,
    count?.[0] ?? "",
    die?.[0] ?? "",
    use ?? "",
    text.match(RECALLED_DIE)?.join() ?? "",
  );
  const item = {
    ...read.figures,
    ...(use && { weapon: { ...weapon, ...useIn(use) } }),
    ...(die && { skillDie: { sides: Number(die[1]), modifier: signedNumber(die[2]) } }),
    name,
    notes,
    quantity: count ? Number(count.slice(1).join("")) : undefined,
    written: text,
  };
  const kept = item.armour && !weapon && !coversTorso(item) ? armoured(item, item.armour, false) : item;
  if (kept.notes) outline.unread.push(`${name}: ${kept.notes.replace("\n", ", ")}`);
  return kept;
}

/** Figures that could not be read: dice, or a number in brackets. */
const UNREAD_FIGURES = /\b\d*d\d|\([^()]*\d|:/i;

function plainItem(text: string, { understood }: Ledger): OutlinedItem {
  const [counted = "", ...count] = COUNT.exec(text) ?? [];
  understood.push(counted);
  const name = text.replace(COUNT, "");
  return { name, quantity: counted ? Number(count.join("")) : undefined };
}

/** The second half of a name from an equipment table: "Club, Heavy". */
const QUALIFIERS =
  "heavy|light|small|medium|large|great|long|short|throwing|thrown|battle|war|hand|bastard|two-handed|hunting|composite|lourde?|l[ée]g[eè]re?|longue|courte?|de (?:jet|lancer|guerre|bataille)";
const QUALIFIER = new RegExp(`^(?:${QUALIFIERS})(?: ${DIE})?(?: ?[(:]| [-–—] |$)`, "i");
/** What goes on with a weapon whose figures have no brackets. */
const QUALITY =
  /^(reach|allonge|heavy weapon|arme lourde|snapfire|min\.? str|[sml]bt|(two|2|deux)[ -](hand|main)|(\d \S+ \S+ )?(reload|recharge(r|ment))\b|covers |couvre |\S+ (only|seulement)$)/i;

/** An entry is looked at no further than this. */
const LONGEST_OPENING = 200;
const isOpen = (entry: string): boolean => figuresStart(entry.slice(0, LONGEST_OPENING).replace(/\(.*/, "")) > 0;

/** On a row of its own, all that has no figures is a remark on the item that opens the row. */
function goesOn(part: string, previous: string, isRow: boolean): boolean {
  if (QUALIFIER.test(part) && previous.length < LONGEST_OPENING && /^[^(,]+$/.test(previous)) return true;
  if (!isOpen(previous)) return false;
  return figuresStart(part) === 0 || QUALITY.test(part) || (isRow && figuresStart(part) < 0 && !part.includes("("));
}

/** Also the end of a row that ends with a figure. */
const SEPARATOR =
  /[;•]|,(?!\d{3})|(?<=[\d)])\n+(?=\p{Lu})|(?<=(?:[d/+]|\p{Lu} )\d{1,3}|\d ?\(..?\))\n+(?![-+−–(]|damage|dégâts)/gu;

/** Words that no item's name has: "which do Str+1 damage", "most carry clubs". */
const CLAUSE =
  /^(?:[Ww]hich|[Tt]hat|[Ww]ho|[Tt]hough|[Aa]lthough|[Bb]ut|[Tt]hey|S?[Hh]e|[Cc]arries|[Ww]ields|[Ww]ears|[Qq]ui|[Mm]ais|Ils?|Elles?) |\p{L} (?:carry|carries|wields?|wears|armed with|has|have|is|are|may|do|does|deals?|doing|dealing|inflicts?|portent|manient|utilisent|inflige(?:nt)?|fait|font|ont|sont) /u;

const isClause = (entry: string): boolean => CLAUSE.test(entry.replace(/[(:].*| [-–—] .*/, ""));

/** A name that would be taken for a sentence, or for the end of the name before it. */
export const misleadsAsItem = (name: string): boolean => CLAUSE.test(name) || QUALIFIER.test(name);

function entriesOf(text: string, ledger: Ledger, isRow: boolean): string[] {
  // A weapon's bracket ends it, with or without a comma.
  const parted = text.replace(
    /(\([^()]*\))(?=\s+(?:\d{1,4} ?[x×]? )?\p{L}{2})(\s+(?:or|ou)(?=\s))?/gu,
    (all, bracket: string, or = "") => {
      if (!/d\d/.test(bracket)) return all;
      ledger.understood.push(or);
      return `${bracket},`;
    },
  );
  const entries: string[] = [];
  let joined = 0;
  for (const part of readList(parted, ledger, SEPARATOR)) {
    const previous = entries.at(-1) ?? "";
    const isSame = goesOn(part, previous, isRow) || (isClause(part) && isClause(previous.slice(0, LONGEST_OPENING)));
    // An item's figures are a list too.
    joined = isSame ? joined + 1 : 0;
    checkLimit("actorEntries", joined);
    checkLimit("actorEntries", entries.push(isSame ? `${entries.pop()}, ${part}` : part));
  }
  return entries;
}

export function readGear(text: string, ledger: Ledger): OutlinedItem[] {
  const entries = rowsOf(text)?.flatMap((row) => entriesOf(row, ledger, true)) ?? entriesOf(text, ledger, false);
  checkLimit("actorEntries", entries.length);
  return entries.flatMap((entry) => {
    if (isClause(entry)) {
      ledger.outline.unread.push(entry);
      return [];
    }
    const item = readFigured(entry, ledger) ?? plainItem(entry, ledger);
    if (!item.written && UNREAD_FIGURES.test(item.name)) ledger.outline.unread.push(item.name);
    return item;
  });
}
