import { isSectionTitle, STATUS_LINE, statusIn } from "./head";
import { anyOf, isFigure, LABELS, leadingLabel } from "./labels";
import { checkLimit } from "./limits";
import { attributeCalled } from "./names";
import { DIE } from "./phrases";
import { mapInSteps, stretch, type Steps } from "./steps";
import { GLYPH } from "./tidy";
import { VEHICLE_FIGURES } from "./vehicles/labels";
import { isVehicleLine, vehicleStarts } from "./vehicles/starts";

export interface Block {
  /** The name, the prose, and any figure above the attributes. */
  head: string;
  /** From the attributes on, or from a vehicle's first figure. */
  body: string;
  isVehicle: boolean;
}

const RATED_WORD = new RegExp(`(?<!\\p{L})(\\p{L}{3,12})[\\s.:(]{1,4}${DIE}`, "giu");
const LABEL_BEFORE = new RegExp(`(?<!\\p{L})(?:${anyOf(LABELS.attributes)})(?:\\s?:[^\\n]*)?[\\s•]*$`, "iu");
const WIDEST_GAP = 80;
/** With no label, fewer are only a mention in some ability. */
const FEWEST_ATTRIBUTES = 3;
const WORDS_A_STEP = 200;

/** Where each set of attributes begins, in whatever order it has them. */
function* attributeStarts(text: string): Steps<number[]> {
  const starts: number[] = [];
  let set = { start: 0, end: 0, ids: [] as string[] };
  let count = 0;
  for (const { 0: found, 1: word = "", index } of text.matchAll(RATED_WORD)) {
    if (++count % WORDS_A_STEP === 0) yield index / text.length;
    const id = attributeCalled(word);
    if (!id) continue;
    const from = Math.max(set.end, index - WIDEST_GAP);
    const gap = text.slice(from, index);
    const label = LABEL_BEFORE.exec(gap);
    const goesOn = !label && from === set.end && !set.ids.includes(id) && !/\n[^\n(]*\p{L}{2}.*\n/u.test(gap);
    if (!goesOn || set.ids.length === 0) set = { start: label ? from + label.index : index, end: 0, ids: [] };
    set.ids.push(id);
    set.end = index + found.length;
    if ((label || set.ids.length === FEWEST_ATTRIBUTES) && starts.at(-1) !== set.start) starts.push(set.start);
    checkLimit("actors", starts.length);
  }
  return starts;
}

const LONGEST_TITLE = 80;
const BULLET = new RegExp(`^(?:•|${GLYPH}) ?`);

/** The signs that a line is the name which opens a block, from the weakest. */
const SIGN = { none: 0, bulleted: 1, short: 2, afterAnEnd: 3, afterAGap: 4, status: 5, heading: 6, label: 7 };

function titleSign(whole: string, before: string, after: string | undefined): number {
  const line = whole.replace(BULLET, "");
  if (leadingLabel(line) === "name") return SIGN.label;
  if (!line || line.length > LONGEST_TITLE || STATUS_LINE.test(line) || leadingLabel(line)) return SIGN.none;
  if (line.startsWith("# ")) return isSectionTitle(line) ? SIGN.none : SIGN.heading;
  const hasStatus = !!statusIn(line) || STATUS_LINE.test(after ?? "");
  const words = line.replace(statusIn(line) ?? "", "");
  if (/:.|;|\bd\d|^["“«(—–]/u.test(words) || /[,:]$/.test(before)) return SIGN.none;
  if (hasStatus && !/[.!?,]$/.test(line)) return SIGN.status;
  const isAfterGap = before === "" || STATUS_LINE.test(before);
  const isWrapped = /^\p{Ll}/u.test(line) || /^\p{Ll}/u.test(after ?? "");
  if (/[.!?,]$/.test(line) || (isWrapped && after !== undefined && !isAfterGap)) return SIGN.none;
  // Any other bullet is an ability's, or that of a quotation's author.
  if (whole.startsWith("•")) return SIGN.bulleted;
  if (isAfterGap) return SIGN.afterAGap;
  return /[.;)\d—–"”»-]$/.test(before) && !isWrapped ? SIGN.afterAnEnd : SIGN.short;
}

/** A head is not looked for further back than this many lines. */
const LONGEST_HEAD = 300;

/** Where, in the text between two starts, the second block begins. `isBody` knows lines of the first that are no name. */
function headStart(between: string, isBody?: (line: string) => boolean): number {
  const lines = between.replace(new RegExp(`\\n(?:•|${GLYPH})? ?$`), "").split("\n");
  let best = { sign: SIGN.none, place: lines.length };
  let weakest = SIGN.bulleted;
  for (let place = lines.length - 1; place > Math.max(0, lines.length - LONGEST_HEAD); place--) {
    const line = lines[place] ?? "";
    if (isBody?.(line)) {
      if (best.sign !== SIGN.none) break;
      continue;
    }
    const sign = titleSign(line, lines[place - 1] ?? "", lines[place + 1]);
    // Of two lines that stand apart, the further is the name and the other its subtitle. Otherwise the nearer wins.
    const isFurtherApart = sign === best.sign && (sign === SIGN.afterAGap || sign === SIGN.afterAnEnd);
    if (sign >= weakest && (sign > best.sign || isFurtherApart)) best = { sign, place };
    const label = leadingLabel(line.replace(BULLET, ""));
    if (label === "name" || label === "species" || (!label && !(BULLET.test(line) && line.includes(":")))) continue;
    // A figure may stand above the attributes, under a name that is plain to see.
    if (best.sign !== SIGN.none || (label && !isFigure(label) && label !== "other")) break;
    if (label !== "size") weakest = SIGN.afterAnEnd;
  }
  const hasStatusAbove = STATUS_LINE.test(lines[best.place - 1] ?? "") && lines[best.place - 2] === "";
  return lines.slice(0, best.place - Number(hasStatusAbove)).join("\n").length;
}

interface Start {
  /** Of the head. */
  from: number;
  /** Of the body. */
  at: number;
  isVehicle: boolean;
}

const labelled = (words: readonly string[]): RegExp =>
  new RegExp(`(?<!\\p{L})(?:${anyOf(words)}) ?:? ?[-+−–]?\\d`, "giu");
const [PACE, TOUGHNESS, HANDLING] = [LABELS.pace, LABELS.toughness, VEHICLE_FIGURES.handling].map(labelled) as [
  RegExp,
  RegExp,
  RegExp,
];
const FIGURES_LENGTH = 300;

/** Attributes, then a vehicle's figures under the same name: a vehicle with a mind, or somebody who owns one. */
const isThinkingVehicle = (text: string): boolean =>
  text.search(HANDLING) >= 0 && text.search(PACE) < 0 && (text.match(TOUGHNESS)?.length ?? 0) < 2;

/** A vehicle's name may open the line of its figures: "Skiff: Size 4". Under a bullet, it is a creature's ability. */
const withNameAlone = (between: string, last: Start): string =>
  last.isVehicle || !/•[^\n]*$/.test(between.slice(-LONGEST_TITLE)) ? between.replace(/[ ,;:–—-]{1,4}$/, "") : between;

/** One for each set of attributes, or of a vehicle's figures, in a tidied text. Together they hold all of it. */
export function* findBlocks(text: string): Steps<Block[]> {
  const found = [
    ...(yield* stretch(attributeStarts(text), 0, 0.4)).map((at) => ({ at, isVehicle: false })),
    ...(yield* stretch(vehicleStarts(text), 0.4, 0.6)).map((at) => ({ at, isVehicle: true })),
  ].sort((one, other) => one.at - other.at);
  const starts: Start[] = [];
  const add = ({ at, isVehicle }: Omit<Start, "from">): unknown => {
    const last = starts.at(-1);
    if (!last) return starts.push({ from: 0, at, isVehicle });
    const between = isVehicle ? withNameAlone(text.slice(last.at, at), last) : text.slice(last.at, at);
    const length = headStart(between, last.isVehicle ? isVehicleLine : undefined);
    const isNamed = /[\p{L}\d\u{f0000}-\u{fffff}]/u.test(between.slice(length));
    if (isNamed || isVehicle === last.isVehicle) return starts.push({ from: last.at + length, at, isVehicle });
    return (last.isVehicle ||= isThinkingVehicle(text.slice(last.at, at + FIGURES_LENGTH)));
  };
  yield* stretch(mapInSteps(found, add), 0.6, 1);
  checkLimit("actors", starts.length);
  return starts.map(({ from, at, isVehicle }, place) => ({
    head: text.slice(from, at),
    body: text.slice(at, starts[place + 1]?.from),
    isVehicle,
  }));
}
