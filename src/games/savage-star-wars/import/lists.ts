import type { Ledger } from "./ledger";
import { checkLimit } from "./limits";
import type { Trait } from "./outline";
import { bare, DIE, oneLine, signedNumber, splitOutside } from "./phrases";

const FILLER = /^(?:(?:and|et) |(?:none|aucune?|n\/a)$)/i;

export function readList(text: string, { understood }: Ledger, separator = /[,;•]/g): string[] {
  return splitOutside(text, separator).flatMap((written) => {
    const part = bare(written);
    const [filler = ""] = FILLER.exec(part) ?? [];
    if (filler) understood.push(filler);
    return part.slice(filler.length) || [];
  });
}

const TRAIT_NAME = /^[^\d+:()]{1,60}(\(.*)?$|^[\u{f0000}-\u{fffff}]+( \(.*)?$/u;

/** Goes from die to die, so that commas may be missing. */
export function readTraits(text: string, { outline, understood }: Ledger): Trait[] {
  const line = oneLine(text);
  const report = (words: string): unknown => bare(words) && outline.unread.push(bare(words));
  let [start, count] = [0, 0];
  const traits = [...line.matchAll(new RegExp(`(${DIE})(\\)| ?\\([^()]*\\))?`, "gi"))].flatMap((match) => {
    const [found, die = "", sides, modifier, after = ""] = match;
    // The die may stand within the brackets: "Language (Huttese d8)", "Agility (d8)".
    const lead = line.slice(start, match.index).trimEnd();
    const before = splitOutside(after === ")" ? `${lead})`.replace("()", "") : lead, /[,;•]/g);
    start = match.index + found.length;
    const words = bare(before.pop() ?? "");
    const name = words.replace(/ ?: ?(.+)/, " ($1)");
    report(before.join(","));
    if (!TRAIT_NAME.test(name)) {
      report(`${words} ${found}`);
      return [];
    }
    understood.push(die);
    checkLimit("actorEntries", ++count);
    const bracket = after === ")" ? "" : ` ${after.trim()}`;
    return { name: (name + bracket).trim(), sides: Number(sides), modifier: signedNumber(modifier) };
  });
  report(line.slice(start));
  return traits;
}
