import type { Block } from "./blocks";
import { readHead, STATUS_LINE, takeStatus } from "./head";
import { readFigured, readGear } from "./item-text";
import { isFigure, itemLabelOf, labelOf, type FIGURE_LABELS } from "./labels";
import { linesLeftOut, setAside, type Ledger } from "./ledger";
import { checkLimit } from "./limits";
import { bare, DIE, oneLine, readAbilities, readList, readTraits, SIGN, signedNumber } from "./lists";
import { attributeCalled, splitBracket, subjectCalled } from "./names";
import { blankOutline, type Named, type Outline, type Trait } from "./outline";
import { cutRest, splitParts, type Part } from "./parts";
import { pickOf } from "./picks";
import { showQuoted } from "./quoting";
import { GLYPH } from "./tidy";

const FIGURE = new RegExp(
  `^(?:(?:ground|walk(?:ing)?|(?:au )?sol|marche):? )?(${SIGN}? ?\\d+)(?!\\d|[.,]\\d|d\\d)["”″]?(?: ?\\( ?(\\+)? ?(\\d+) ?\\))?`,
  "i",
);

const asWritten = ({ word, text }: Part): string => `${oneLine(word)}: ${oneLine(text).replace(/[ ,;.•]{1,4}$/, "")}`;

function addFigure(label: keyof typeof FIGURE_LABELS, part: Part, { outline, understood }: Ledger): void {
  const { figures, unread } = outline;
  const text = oneLine(part.text);
  const [found = "", digits, onTop, armour] = FIGURE.exec(text) ?? [];
  const hasArmour = label === "toughness" && !!armour;
  const figure = signedNumber(digits) - (hasArmour && !onTop ? Number(armour) : 0);
  // "Wounds: +1" is on top of a figure that the block does not give.
  const counts = !!digits && (label === "size" || /^\d/.test(digits)) && (figures[label] ?? figure) === figure;
  if (counts) figures[label] = figure;
  if (counts && hasArmour) figures.armour = Number(armour);
  const more = text.slice(found.length);
  if (!counts || hasArmour !== !!armour || (bare(more) && !/^ ?:/.test(more))) unread.push(asWritten(part));
  else if (bare(more)) outline.notes.push(`${part.word} ${text}`);
  else understood.push(part.word, found);
}

const abilityText = ({ name, text }: Named): string => [name, text].filter(Boolean).join(": ");

const STARTS_WITH_DIE = new RegExp(`^${DIE}(?![-+]\\p{L})`, "iu");
const LONE_DIE = new RegExp(`^${DIE}[.;]?$`, "i");
const FIGURE_AS_ABILITY = new RegExp(`^(\\p{L}+):? ?\\(?(${SIGN}? ?\\d+)(?!\\d|d\\d)\\)?`, "u");

/** "Size 2", "Armor +4", "Bite: Str+d6", "Notice: d8" and "Powers: bolt" are written as abilities, but are not. */
function addFalseAbility(ability: Named, ledger: Ledger): boolean {
  const { outline, understood } = ledger;
  checkLimit("actorEntries", Math.max(outline.gear.length, outline.abilities.length));
  const { name, text = "" } = ability;
  const written = abilityText(ability);
  const [found = "", word = "", digits] = FIGURE_AS_ABILITY.exec(written) ?? [];
  const label = labelOf(name);
  if (STATUS_LINE.test(name)) {
    takeStatus(name, ledger);
    setAside(text, ledger);
  } else if (labelOf(word) === "size" || itemLabelOf(word) === "armour") {
    if (labelOf(word) === "size") addFigure("size", { label: "size", word, text: digits ?? "" }, ledger);
    else outline.gear.push({ name: word, armour: signedNumber(digits) });
    if (bare(written.slice(found.length))) outline.notes.push(written);
    else understood.push(found);
  } else if (label && text && label !== "abilities" && itemLabelOf(name) !== "armour") {
    for (const part of splitParts(written)) addPart(part, ledger);
  } else if (subjectCalled(name) && STARTS_WITH_DIE.test(text)) {
    outline.skills.push(...readTraits(written, ledger));
  } else {
    // Tried apart, since an ability that only mentions a figure stays an ability.
    const trial: Ledger = { outline: blankOutline(""), understood: [] };
    const item = readFigured(written, trial);
    // One die alone may be anything's.
    if (!item?.weapon || item.name.length > name.length || LONE_DIE.test(text)) return false;
    outline.gear.push({ ...item, isNatural: true });
    outline.unread.push(...trial.outline.unread);
    understood.push(...trial.understood);
  }
  return true;
}

/** What stands under no label: abilities with no heading, a status, prose, or something unknown. */
function addRest(rest: string, ledger: Ledger): void {
  const [own = "", ...sections] = rest.split(/^# /m);
  for (const paragraph of own.split(/\n\n|\n(?=•|["“«])/).map((text) => text.trim())) {
    const isTitled = /^(• ?)?\p{L}[^:.,"“«]{0,40}(:|\.?$)/u.test(paragraph);
    if (STATUS_LINE.test(paragraph)) takeStatus(paragraph, ledger);
    else if (!isTitled) setAside(paragraph, ledger);
    else {
      for (const ability of readAbilities(paragraph)) {
        if (addFalseAbility(ability, ledger)) continue;
        if (paragraph.startsWith("•") || pickOf("creature", ability)) ledger.outline.abilities.push(ability);
        else setAside(ability.text ? abilityText(ability) : paragraph, ledger);
      }
    }
  }
  for (const section of sections) setAside(section, ledger);
}

/** Skills may follow the attributes with no label. */
const isStraySkill = ({ name }: Trait): boolean => {
  const [plain] = splitBracket(name);
  return !attributeCalled(plain) && !!subjectCalled(plain);
};

function addOwnText(part: Part, ledger: Ledger): void {
  const { label, word, text } = part;
  const { outline, understood } = ledger;
  if (isFigure(label)) return addFigure(label, part, ledger);
  if (label === "other" || label === "name" || (label === "species" && outline.species)) {
    return void outline.unread.push(asWritten(part));
  }
  understood.push(word);
  if (label === "species") outline.species = bare(text);
  else if (label === "attributes" || label === "skills") {
    for (const trait of readTraits(text, ledger)) outline[isStraySkill(trait) ? "skills" : label].push(trait);
  } else if (label === "gear" || label === "weapons" || label === "attacks") {
    const listedAs = { isWeapon: label !== "gear", isNatural: label === "attacks" };
    const items = readGear(text, ledger).map((item) => ({ ...item, ...listedAs }));
    outline.gear.push(...items);
  } else if (label === "abilities") {
    for (const ability of readAbilities(text)) if (!addFalseAbility(ability, ledger)) outline.abilities.push(ability);
  } else if (label === "languages") outline.languages.push(...readList(text, ledger));
  else outline[label].push(...readList(text, ledger).map((name) => ({ name })));
}

function addPart(part: Part, ledger: Ledger): void {
  const [text, rest] = cutRest(part);
  addOwnText({ ...part, text }, ledger);
  addRest(rest, ledger);
}

/** A label that comes again is another actor's, whose attributes could not be read, or a variant's. */
function addParts(parts: Part[], ledger: Ledger): void {
  const seen = new Set<string>();
  let isAnother = false;
  for (const part of parts) {
    const key = part.word.toLowerCase();
    isAnother ||= part.label === "attributes" && ledger.outline.attributes.length > 0;
    if (isAnother || (key && seen.has(key))) ledger.outline.unread.push(asWritten(part));
    else addPart(part, ledger);
    seen.add(key);
  }
}

/** A Toughness with no bracket still counts the armour that is listed. */
function partArmour({ figures, gear }: Outline): void {
  if (figures.toughness === undefined || figures.armour !== undefined) return;
  const listed = gear.reduce((best, { armour = 0 }) => Math.max(best, armour), 0);
  figures.armour = listed < figures.toughness ? listed : 0;
  figures.toughness -= figures.armour;
}

const GLYPHS = new RegExp(GLYPH, "g");

export function readStatBlock({ head, body }: Block): Outline {
  const text = head + body;
  checkLimit("actorCharacters", text.length);
  const outline = blankOutline("");
  const ledger: Ledger = { outline, understood: [] };
  const above = readHead(head, body, ledger);
  const [aboveParts = [], parts = []] = [above, body].map((lines) => splitParts(lines.replace(GLYPHS, "•")));
  addParts([...aboveParts, ...parts], ledger);
  partArmour(outline);
  outline.unread.push(...linesLeftOut(text, ledger));
  if (showQuoted(text) === text) return outline;
  return JSON.parse(JSON.stringify(outline, (_, value) => (typeof value === "string" ? showQuoted(value) : value)));
}
