import type { Findings, Speed } from "./outline";

/** With its thousands and its decimals, as either language writes them. */
export const AMOUNT = "(?:\\d{1,3}(?:[ ,.]\\d{3}(?!\\d)){1,3}|\\d{1,12})(?:[.,]\\d{1,2}(?!\\d))?(?:k(?![\\p{L}/]))?";

export function amountOf(text: string): number {
  const plain = text.replace(/[ ,.](?=\d{3})/g, "").replace(",", ".");
  return parseFloat(plain) * (/k$/i.test(text) ? 1000 : 1);
}

const PER_HOUR = "(?: ?/ ?h(?:r|our|eure)?| (?:per|an) hour| (?:par |[àa] l['’])heure)";

/** How each unit is written, and what one of it is in km/h. Mach is at sea level, and a square is 2 m in a round of 6 s. */
const UNITS: [written: string, kmh: number][] = [
  [`m\\.?p\\.?h\\.?|mi(?:les?)?${PER_HOUR}`, 1.609344],
  [`k\\.?p\\.?h\\.?|kmp?h|km\\.h|(?:km|kilom[eè]t(?:er|re)s?)${PER_HOUR}`, 1],
  ["mach", 1225],
  ["km ?/ ?s(?:ec)?", 3600],
  ["m ?/ ?s(?:ec)?", 3.6],
  ["(?:ft|feet) ?/ ?s(?:ec)?|fps", 1.09728],
  ["knots?|kts?|kn|n(?:œ|oe)uds?", 1.852],
  ['squares?|cases?|inch(?:es)?|pouces?|["”″]', 1.2],
];

const KNOWN = UNITS.map(([written, kmh]) => ({ pattern: new RegExp(`^(?:${written})$`, "i"), kmh }));
const UNIT = `(?:${UNITS.map(([written]) => written).join("|")})(?!\\p{L})`;

const kmhIn = (unit: string): number | undefined => KNOWN.find(({ pattern }) => pattern.test(unit))?.kmh;

/** Any other word is a unit only where it ends the entry, and is no label itself. */
const ODD_UNIT = "\\p{L}[\\p{L}/]{0,15}(?= ?(?:[,;.(•\\n]|$))";
const ONE = new RegExp(`^(?:(mach) ?)?(${AMOUNT})(?: ?(${UNIT}|${ODD_UNIT}))?`, "iu");
const IN_BRACKETS = /^ ?\(([^()]{1,40})\)/;

export interface ReadSpeed extends Pick<Speed, "figure" | "unit"> {
  /** The words that gave it. */
  found: string;
}

function oneSpeed(text: string): ReadSpeed | undefined {
  const [found, mach, amount = "", unit = ""] = ONE.exec(text) ?? [];
  return found ? { found, figure: amountOf(amount), unit: mach ?? unit } : undefined;
}

/** The speed that opens a text. Of "12 (600 mph)", it is the one that can be converted. */
export function readSpeed(text: string): ReadSpeed | undefined {
  const first = oneSpeed(text);
  if (!first) return undefined;
  const [bracket = "", inside = ""] = IN_BRACKETS.exec(text.slice(first.found.length)) ?? [];
  const second = kmhIn(inside) ? { ...first, unit: inside } : oneSpeed(inside);
  if (!second || !kmhIn(second.unit)) return first;
  return { ...(kmhIn(first.unit) ? first : second), found: first.found + bracket };
}

/** In km/h. Where something is assumed, the speed is also kept as it was written. */
export function speedIn({ written, figure, unit, usual }: Speed, { assumed, prose }: Findings): number {
  const kmh = kmhIn(unit || usual);
  if (!unit) assumed.push({ kind: "no-unit", written, unit: usual });
  else if (!kmh) assumed.push({ kind: "odd-unit", written });
  if (!unit || !kmh || written.endsWith(")")) prose.push(written);
  return Math.round(figure * (kmh ?? 1));
}
