import { checkLimit } from "../limits";
import { isBracketed } from "../parts";
import { SCALE, SIGN } from "../phrases";
import type { Steps } from "../steps";
import { AFTER_LABEL, FIGURE_LABEL, figureCalled, HEAVY_ARMOUR, PART_LABEL, type VehicleFigure } from "./labels";

const RATED = new RegExp(`${FIGURE_LABEL}${AFTER_LABEL}(?:mach ?|${SCALE} ?\\( ?)?${SIGN}? ?\\d(?!\\d?d\\d)`, "giu");
const WIDEST_GAP = 300;
const LABELS_A_STEP = 200;

/** Within a sentence, a label is an ordinary word: "it loses Handling 1", "at a speed 3 times higher". */
export const isInSentence = (text: string, index: number): boolean =>
  /(?<![\p{L}\d/])\p{L}+ \p{Ll}+ $/u.test(text.slice(Math.max(0, index - 40), index));

/** A creature has a Size and a Toughness too. */
function isVehicles(labels: VehicleFigure[]): boolean {
  const has = (label: VehicleFigure): boolean => labels.includes(label);
  return has("toughness") ? has("handling") || has("speed") || has("crew") : has("handling") && labels.length > 2;
}

/** Where each set of a vehicle's figures begins, in whatever order it has them. */
export function* vehicleStarts(text: string): Steps<number[]> {
  const starts: number[] = [];
  let set = { start: 0, end: 0, labels: [] as VehicleFigure[] };
  let count = 0;
  for (const { 0: found, 1: word = "", index } of text.matchAll(RATED)) {
    if (++count % LABELS_A_STEP === 0) yield index / text.length;
    const label = figureCalled(word);
    if (!label || isBracketed(text, index) || isInSentence(text, index)) continue;
    const gap = text.slice(set.end, Math.min(index, set.end + WIDEST_GAP));
    // A line with no figure and no label is the next one's name.
    const isApart = gap.length === WIDEST_GAP || gap.split("\n").slice(1).some(mayBeName);
    if (isApart || set.labels.length === 0 || set.labels.includes(label)) set = { start: index, end: 0, labels: [] };
    set.labels.push(label);
    set.end = index + found.length;
    if (isVehicles(set.labels) && starts.at(-1) !== set.start) checkLimit("actors", starts.push(set.start));
  }
  return starts;
}

const OF_A_BODY = new RegExp(
  `\\dd\\d|^[•# ]*(?:(?:${PART_LABEL}) ?(?::|$)|(?:${HEAVY_ARMOUR})(?: ?[,;.:]|$)|${FIGURE_LABEL}(?: ?[:=]| ${SIGN}?\\d|$))`,
  "iu",
);

/** A line that is no name, though it may be short and stand alone. */
export const isVehicleLine = (line: string): boolean => OF_A_BODY.test(line);

const mayBeName = (line: string, place: number, lines: string[]): boolean =>
  /^(?:# )?\p{Lu}/u.test(line) &&
  !isVehicleLine(line) &&
  (place < lines.length - 1 ? !/:.|^\p{L}+(?: \p{L}+)? [$€]?\d[\d, ]*\p{L}?$/u.test(line) : /[:–—] ?$/.test(line));
