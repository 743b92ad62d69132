import { readAbilities } from "./abilities";
import { armourOf } from "./armour";
import type { Block } from "./blocks";
import { readHead, STATUS_LINE, takeStatus } from "./head";
import { readFigured, readGear } from "./item-text";
import { isFigure, ITEM_LABELS, itemLabelOf, labelOf, type FIGURE_LABELS } from "./labels";
import { linesLeftOut, setAside, type Ledger } from "./ledger";
import { checkLimit } from "./limits";
import { rowsOf } from "./lines";
import { readList, readTraits } from "./lists";
import { attributeCalled, idOf, splitBracket, subjectCalled } from "./names";
import { blankOutline, type Named, type Outline, type Trait } from "./outline";
import { cutRest, splitParts, type Part } from "./parts";
import { bare, DIE, oneLine, SCALE, SIGN, signedNumber } from "./phrases";
import { pickOf } from "./picks";
import { withQuotedShown } from "./quoting";
import type { Work } from "./steps";
import { GLYPHS } from "./tidy";

const FIGURE = new RegExp(
  `^(?:(?:ground|walk(?:ing)?|(?:au )?sol|marche):? )?(${SIGN}? ?\\d+)(?!\\d|[.,]\\d|d\\d)["”″]?(?: ?\\( ?(\\+)? ?(\\d+) ?\\))?`,
  "i",
);

/** "Normal (3)" */
const SIZE_AFTER_SCALE = new RegExp(`^${SCALE} ?\\( ?(${SIGN}? ?\\d+) ?\\)`, "i");

const asWritten = ({ word, text }: Part): string => `${oneLine(word)}: ${oneLine(text).replace(/[ ,;.•]{1,4}$/, "")}`;

function addFigure(label: keyof typeof FIGURE_LABELS, part: Part, { outline, understood }: Ledger): void {
  const { figures, unread } = outline;
  const text = oneLine(part.text);
  const [found = "", digits, onTop, armour] =
    (label === "size" && SIZE_AFTER_SCALE.exec(text)) || FIGURE.exec(text) || [];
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
const FIGURE_AS_ABILITY = new RegExp(`^(\\p{L}+):? ?\\(?(${SIGN}? ?\\d+)(?!\\p{N}|d\\d)\\)?`, "u");

/** A label among abilities may hold further ones, and its text is read again at each. */
const LONGEST_NESTED = 2000;

/** "Size 2", "Armor +4", "Bite: Str+d6", "Notice: d8" and "Powers: bolt" are written as abilities, but are not. */
function* addFalseAbility(ability: Named, ledger: Ledger): Work<boolean> {
  yield;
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
    else outline.gear.push({ name: word, armour: signedNumber(digits), isNatural: true });
    // Further words before the colon may be another ability's name.
    if (text && /^ ?\p{L}/u.test(name.slice(found.length))) outline.unread.push(written);
    else if (bare(written.slice(found.length))) outline.notes.push(written);
    else understood.push(found);
  } else if (label && text && label !== "abilities" && itemLabelOf(name) !== "armour") {
    if (written.length > LONGEST_NESTED) outline.unread.push(written);
    else for (const part of splitParts(written)) yield* addPart(part, ledger);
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
function* addRest(rest: string, ledger: Ledger): Work {
  const [own = "", ...sections] = rest.split(/^# /m);
  for (const paragraph of own.split(/\n\n|\n(?=•|["“«])/).map((text) => text.trim())) {
    yield;
    const isTitled = /^(• ?)?\p{L}[^:.,"“«]{0,40}(:|\.?$)/u.test(paragraph);
    if (STATUS_LINE.test(paragraph)) takeStatus(paragraph, ledger);
    else if (!isTitled) setAside(paragraph, ledger);
    else {
      const abilities = readAbilities(paragraph);
      for (const ability of abilities) {
        if (yield* addFalseAbility(ability, ledger)) continue;
        if (paragraph.startsWith("•") || pickOf("creature", ability)) ledger.outline.abilities.push(ability);
        else setAside(ability.text || abilities.length > 1 ? abilityText(ability) : paragraph, ledger);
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

const KINDS = { edges: "edge", hindrances: "hindrance", powers: "power", languages: "language" };

const MOST_ROWS_IN_NAME = 4;

/** Rows that together make a known name become one, unless each is a name already. */
function joinWrapped(rows: string[], isKnown: (name: string) => unknown): string[] {
  const joined: string[] = [];
  for (let start = 0; start < rows.length;) {
    const run = rows.slice(start, start + MOST_ROWS_IN_NAME);
    while (run.length > 1 && (run.every(isKnown) || !isKnown(run.join(" ")))) run.pop();
    joined.push(run.join(" "));
    start += run.length;
  }
  return joined;
}

/** One to a line, unless lines together make one name. */
function namesIn(label: keyof typeof KINDS, text: string, ledger: Ledger): string[] {
  const names = readList(text, { ...ledger, understood: [] });
  checkLimit("actorEntries", names.length);
  const kind = KINDS[label];
  const isKnown = (name: string): unknown => idOf(kind, splitBracket(name)[0]) && !/\) ?\p{L}/u.test(name);
  const rows = rowsOf(text);
  return (!rows || names.every(isKnown) ? [text] : joinWrapped(rows, isKnown)).flatMap((row) => readList(row, ledger));
}

function* addOwnText(part: Part, ledger: Ledger): Work {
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
    for (const ability of readAbilities(text))
      if (!(yield* addFalseAbility(ability, ledger))) outline.abilities.push(ability);
  } else if (label === "languages") outline.languages.push(...namesIn(label, text, ledger));
  else if (label === "powers" && /^\s*•[^:•,(]{1,40}:/.test(text)) outline.powers.push(...readAbilities(text));
  else outline[label].push(...namesIn(label, text, ledger).map((name) => ({ name })));
}

function* addPart(part: Part, ledger: Ledger): Work {
  const [text, rest] = cutRest(part);
  yield;
  yield* addOwnText({ ...part, text }, ledger);
  yield* addRest(rest, ledger);
}

/** A label that comes again is another actor's, whose attributes could not be read, or a variant's. */
function* addParts(parts: Part[], ledger: Ledger): Work {
  const seen = new Set<string>();
  let isAnother = false;
  for (const part of parts) {
    const key = part.word.toLowerCase();
    isAnother ||= part.label === "attributes" && ledger.outline.attributes.length > 0;
    if (isAnother || (key && seen.has(key))) ledger.outline.unread.push(asWritten(part));
    else yield* addPart(part, ledger);
    seen.add(key);
  }
}

/** A Toughness with no bracket still counts the armour that is listed. */
function partArmour({ figures, gear, unread }: Outline): void {
  if (figures.armour !== undefined) return;
  const listed = armourOf(gear);
  if (figures.toughness !== undefined) {
    if (listed > 0 && listed >= figures.toughness) unread.push(`${ITEM_LABELS.armour[0]} +${listed}`);
    figures.armour = listed < figures.toughness ? listed : 0;
    figures.toughness -= figures.armour;
  } else if (listed > 0) figures.armour = listed;
}

export function* readStatBlock({ head, body }: Block): Work<Outline> {
  const text = head + body;
  checkLimit("actorCharacters", text.length);
  const outline = blankOutline("");
  const ledger: Ledger = { outline, understood: [] };
  const above = readHead(head, body, ledger);
  yield;
  const [aboveParts = [], parts = []] = [above, body].map((lines) => splitParts(lines.replace(GLYPHS, "•")));
  yield* addParts([...aboveParts, ...parts], ledger);
  partArmour(outline);
  yield;
  outline.unread = outline.unread.concat(linesLeftOut(text, ledger));
  return withQuotedShown(outline, text);
}
