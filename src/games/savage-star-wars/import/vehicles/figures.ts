import type { Ledger } from "../ledger";
import { isBracketed } from "../parts";
import { bare, oneLine, SCALE, SIGN, signedNumber } from "../phrases";
import { AFTER_LABEL, FIGURE_LABEL, figureCalled, HEAVY_ARMOUR, VEHICLE_FIGURES, type VehicleFigure } from "./labels";
import type { Speed, VehicleOutline } from "./outline";
import { AMOUNT, amountOf, readSpeed } from "./speed";
import { isInSentence } from "./starts";

const LABEL = new RegExp(FIGURE_LABEL + AFTER_LABEL, "giu");
const LONGEST_FIGURE = 100;

const whole = (pattern: string): RegExp => new RegExp(`^(?:${pattern})(?![\\d%]|d\\d|[.,]\\d)`, "iu");

const SIGNED = `${SIGN}? ?\\d+`;
const PLAIN = whole("(\\d+)|\\((\\d+)\\)");
const PEOPLE = `(${AMOUNT})(?: (?:pilot|gunner|driver|crew|passenger|pilote|artilleur|passager)s?(?!\\p{L}| ?:| \\d))?`;

const VALUES: Record<Exclude<VehicleFigure, "speed" | "pace">, RegExp> = {
  size: whole(`${SCALE} ?\\( ?(${SIGNED}) ?\\)|(${SIGNED})(?: ?\\(${SCALE}\\))?`),
  handling: whole(`(${SIGNED})(?!${SIGN})`),
  // Earlier editions give the front, the sides and the rear.
  toughness: whole("(\\d+)(?:/\\d+)*(?: ?\\( ?(\\+)? ?(\\d+)(?:/\\d+)*([^()]*)\\))?"),
  armour: whole("\\+?(\\d+)"),
  crew: whole(`(?:\\d+ ?[-–à] ?)?${PEOPLE}(?: ?\\+ ?${PEOPLE}| ?\\(\\+ ?${PEOPLE}\\)){0,4}`),
  passengers: whole(`(${AMOUNT})`),
  shields: PLAIN,
  woundLimit: PLAIN,
};

const FRENCH_SPEED = /^vitesse/i;

interface Found {
  label: VehicleFigure;
  word: string;
  /** The unit in the label's brackets. */
  unit: string;
  after: string;
}

/** Each returns the words that it took, or nothing if they are no figure. */
function takeSpeed({ label, word, unit, after }: Found, vehicle: VehicleOutline): string | undefined {
  const [acceleration = ""] = (word.includes("/") && /^\d+ ?\/ ?/.exec(after)) || [];
  const read = readSpeed(after.slice(acceleration.length));
  if (!read || vehicle.speed) return undefined;
  const taken = acceleration + read.found;
  const usual: Speed["usual"] = label === "pace" ? "squares" : FRENCH_SPEED.test(word) ? "km/h" : "mph";
  const written = oneLine(`${word} ${taken} ${read.unit ? "" : unit}`);
  if (unit && read.unit && unit.toLowerCase() !== read.unit.toLowerCase())
    vehicle.notes.push(`${word} (${unit}) ${taken}`);
  vehicle.speed = { written, figure: read.figure, unit: read.unit || unit, usual };
  if (acceleration) vehicle.notes.push(written);
  return taken;
}

const SAYS_HEAVY = new RegExp(`^(?:${HEAVY_ARMOUR}|heavy|lourde?)$`, "i");

function takeFigure(found: Found, vehicle: VehicleOutline): string | undefined {
  const { label, word, after } = found;
  if (label === "speed" || label === "pace") return takeSpeed(found, vehicle);
  const { figures, notes, unread, fittings } = vehicle;
  const [taken, ...groups] = VALUES[label].exec(after) ?? [];
  if (!taken || figures[label] !== undefined) return undefined;
  const written = oneLine(`${word} ${taken}`);
  if (label === "toughness") {
    const [total, onTop, armour, remark = ""] = groups;
    figures.toughness = Number(total) + (onTop ? Number(armour) : 0);
    if (armour) figures.armour = Number(armour);
    if (SAYS_HEAVY.test(bare(remark))) fittings.push("Heavy Armor");
    else if (!/^(armou?r|blindage|armure)?$/i.test(bare(remark)) || taken.includes("/")) unread.push(written);
  } else if (label === "crew" || label === "passengers") {
    const amounts = taken.replace(/^\d+ ?[-–à] ?/, "").match(new RegExp(AMOUNT, "giu")) ?? [];
    figures[label] = amounts.reduce((sum, amount) => sum + amountOf(amount), 0);
    // A design only counts its seats.
    if (label === "passengers" || /[^\d ,]/.test(taken)) notes.push(written);
  } else figures[label] = signedNumber(groups.find(Boolean));
  return taken;
}

/** These words often end another's name: "Heavy Armor 2", "Ray Shields 3". */
const OPENS_AN_ENTRY: VehicleFigure[] = ["armour", "shields", "woundLimit"];

/** Takes the first figure of each kind out of a text. Returns what is left, with a bullet where each stood. */
export function takeFigures(text: string, vehicle: VehicleOutline, { understood }: Ledger): string {
  const hasSpeed = [...text.matchAll(LABEL)].some(([, word = ""]) => figureCalled(word) === "speed");
  let [left, end] = ["", 0];
  for (const { 0: opening, 1: word = "", 2: unit = "", index } of text.matchAll(LABEL)) {
    const label = figureCalled(word);
    if (!label || index < end || isBracketed(text, index) || (label === "pace" && hasSpeed)) continue;
    if (unit && label !== "speed") continue;
    const before = text.slice(end, index);
    const followsWord = /\p{L} $/u.test(before.slice(-2));
    if (followsWord && (OPENS_AN_ENTRY.includes(label) || isInSentence(text, index))) continue;
    const from = index + opening.length;
    const taken = takeFigure({ label, word, unit, after: text.slice(from, from + LONGEST_FIGURE) }, vehicle);
    if (taken === undefined) continue;
    understood.push(opening, taken);
    left += `${before}•`;
    end = from + taken.length;
    // What goes on with no separator qualifies the figure, and means nothing without it.
    const [more = ""] = /^(?: ?\([^()\n]*\)|[ /][\p{Ll}\d][^,;.•\n]*)(?= ?(?:[,;.•\n]|$))/u.exec(text.slice(end)) ?? [];
    if (!more || new RegExp(`${FIGURE_LABEL}|${HEAVY_ARMOUR}`, "iu").test(more)) continue;
    vehicle.unread.push(oneLine(opening + taken + more));
    end += more.length;
  }
  return left + text.slice(end);
}

export const figureName = (figure: VehicleFigure): string => VEHICLE_FIGURES[figure][0];
