import { readAcingSides, readDie } from "./die.ts";
import { LIMITS, NotationError, type Notation, type Term } from "./notation.ts";
import {
  AGAINST,
  ANOTHER_ROLL,
  CLOSING_BRACE,
  COMMENT,
  INLINE_COMMENT,
  INLINE_START,
  LABEL,
  TIMES,
} from "./patterns.ts";
import { Scanner } from "./scanner.ts";

type Sign = 1 | -1;
type Option = "target" | "raiseStep" | "wildSides";

/** What has been read so far. */
interface Reading extends Partial<Record<Option, number>> {
  head?: { kind: "trait" | "extra"; count: number; sides: number };
  terms: Term[];
  dice: number;
  modifier: number;
  repeats?: number;
  /** A die or a number has been read, so it is too late for a number of rolls. */
  begun: boolean;
  /** How many `[[` are open. */
  inline: number;
  wildAt?: number;
}

const blank = (): Reading => ({ terms: [], dice: 0, modifier: 0, begun: false, inline: 0 });

/**
 * Reads a roll as Savagebot, Dice Maiden, Foundry and Roll20 write it, with the words around it as its label.
 * Throws a `NotationError` that says where it stopped.
 */
export function parseNotation(text: string): Notation {
  if (text.length > LIMITS.characters)
    throw new NotationError("too-long", LIMITS.characters, text.length - LIMITS.characters);
  const scanner = new Scanner(text);
  if (!scanner.peek()) scanner.fail("empty");
  const start = scanner.at;
  const reading = blank();
  readSum(scanner, reading, 1);
  if (scanner.peek()) scanner.fail("unexpected");

  const { head, terms, modifier, target, raiseStep, wildSides, wildAt = 0, repeats: times = 1 } = reading;
  if (!head && terms.length === 0) scanner.fail("no-dice", start);
  if (Math.abs(modifier) > LIMITS.number) scanner.fail("too-large", start);
  if (wildSides && head?.kind !== "trait") throw new NotationError("wild-without-trait", wildAt);
  const label = scanner.label();
  const repeats = times > 1 ? times : undefined;
  if (!head) return { kind: "sum", terms, modifier, target, raiseStep, label, repeats };
  const { count, sides } = head;
  return head.kind === "trait"
    ? { kind: "trait", count, sides, wildSides, modifier, target, raiseStep, label, repeats }
    : { kind: "extra", count: count * times, sides, modifier, target, raiseStep, label };
}

const ENDS_OF_SUM = new Set(["", ")", "]", ",", "}"]);

const readSign = (scanner: Scanner): Sign | undefined =>
  scanner.take("+") ? (scanner.take("-") ? -1 : 1) : scanner.take("-") ? -1 : undefined;

/** Terms with signs between them, up to the end of the text or of their brackets. */
function readSum(scanner: Scanner, reading: Reading, outer: Sign): void {
  const start = scanner.at;
  const named = scanner.peek() === "label";
  if (readAsides(scanner, reading)) scanner.take(":");
  // In `Str + d8` the word stands for a die: it must not pass for a label.
  if (named && (scanner.peek() === "+" || scanner.peek() === "-")) scanner.fail("word-added", start);
  for (let first = true; !ENDS_OF_SUM.has(scanner.peek()); first = false) {
    const sign =
      readSign(scanner) ?? (first ? 1 : scanner.fail(scanner.sees(ANOTHER_ROLL) ? "several-rolls" : "unexpected"));
    readTerm(scanner, reading, sign === outer ? 1 : -1);
    readAsides(scanner, reading);
  }
}

/** Options, words and a comment, in any order. */
function readAsides(scanner: Scanner, reading: Reading): boolean {
  const start = scanner.at;
  while (readAside(scanner, reading));
  return scanner.at > start;
}

function readAside(scanner: Scanner, reading: Reading): boolean {
  const start = scanner.at;
  const set = (...options: Option[]): true => {
    if (options.some((option) => reading[option] !== undefined)) throw new NotationError("repeated", start);
    const value =
      options[0] === "wildSides" ? readAcingSides(scanner) : (scanner.number(true) ?? scanner.fail("number-expected"));
    for (const option of options) reading[option] = value;
    return true;
  };
  switch (scanner.peek()) {
    case "label":
      return scanner.takeWords(LABEL);
    case "#":
    case "!":
      return scanner.takeWords(reading.inline > 0 ? INLINE_COMMENT : COMMENT);
    case "t":
      scanner.take("t");
      if (scanner.take("r")) return set("target", "raiseStep");
      scanner.take("n");
      return set("target");
    case ">":
    case "≥":
    case "v":
      return !!scanner.takeMatch(AGAINST) && set("target");
    case "r":
      return scanner.take("r") && set("raiseStep");
    case "w":
      reading.wildAt = start;
      return scanner.take("w") && set("wildSides");
    default:
      return false;
  }
}

function readTerm(scanner: Scanner, reading: Reading, sign: Sign): void {
  const start = scanner.at;
  if (scanner.peek() === "(" || scanner.peek() === "[") return readBrackets(scanner, reading, sign);
  const written = scanner.number(false, Infinity);
  const mayRepeat = written !== undefined && !reading.begun && sign > 0;
  reading.begun = true;
  if (mayRepeat && scanner.takeMatch(TIMES)) {
    if (written === 0) scanner.fail("zero", start);
    if (written > LIMITS.dice) scanner.fail("too-many-dice", start);
    reading.repeats = written;
    return readSum(scanner, reading, 1);
  }

  const letter = scanner.peek();
  if (letter === "d" || letter === "s" || letter === "e" || (letter === "{" && written === undefined)) {
    if (written === 0) scanner.fail("zero", start);
    return readDice(scanner, reading, { count: written ?? 1, sign, start });
  }
  if (written === undefined) {
    if (letter === "label" && scanner.takeMatch(LABEL)) scanner.fail("word-added", start);
    scanner.fail(letter ? "unexpected" : "term-expected");
  }
  if (written > LIMITS.number) scanner.fail("too-large", start);
  reading.modifier += sign * written;
}

/** `(s8+2)`, or the `[[1d8!]]` of an inline roll. */
function readBrackets(scanner: Scanner, reading: Reading, sign: Sign): void {
  const start = scanner.at;
  const inline = !scanner.take("(");
  if (inline) {
    if (!scanner.takeMatch(INLINE_START)) scanner.fail("unclosed");
    scanner.skipChatPrefix();
  }
  if (scanner.peek() === ")" || scanner.peek() === "]") scanner.fail("unexpected");
  reading.inline += Number(inline);
  readSum(scanner, reading, sign);
  reading.inline -= Number(inline);
  const closed = inline ? scanner.take("]") && scanner.take("]") : scanner.take(")");
  if (!closed) throw new NotationError("unclosed", start, inline ? 2 : 1);
}

function readDice(
  scanner: Scanner,
  reading: Reading,
  { count, sign, start }: { count: number; sign: Sign; start: number },
): void {
  const letter = scanner.peek();
  const mixes = !!reading.head || (letter !== "d" && (reading.terms.length > 0 || sign < 0));
  scanner.take(letter);
  if (letter === "{") readGroup(scanner, reading, start);
  else if (letter === "d") reading.terms.push({ count, ...readDie(scanner, start), negative: sign < 0 });
  else {
    if (letter === "s") scanner.take("w");
    reading.head = { kind: letter === "s" ? "trait" : "extra", count, sides: readAcingSides(scanner) };
    // These dice ace anyway. A `!` that stands apart starts a comment.
    if (!scanner.sees(COMMENT)) scanner.take("!");
  }

  if (mixes) scanner.fail("flat-modifiers-only", start);
  reading.dice += (reading.head?.count ?? count) + (reading.head?.kind === "trait" ? 1 : 0);
  if (reading.dice * (reading.repeats ?? 1) > LIMITS.dice) scanner.fail("too-many-dice", start);
}

/** One acing die between braces, with its modifier. */
function readMember(scanner: Scanner): { sides: number; modifier: number } {
  const start = scanner.at;
  const member = { ...blank(), begun: true };
  readSum(scanner, member, 1);
  const { terms, dice, modifier, target, raiseStep, wildSides } = member;
  const [die] = terms;
  if (!die?.aces || die.negative || dice > 1 || (target ?? raiseStep ?? wildSides)) scanner.fail("group", start);
  return { sides: die.sides, modifier };
}

/** How many of `count` dice are kept: `kh2` or `k2` keep the highest, `dl1` or `d1` drop the lowest. */
function readKept(scanner: Scanner, count: number): number {
  const drops = scanner.take("d");
  if (!drops && !scanner.take("k")) scanner.fail("group");
  scanner.take(drops ? "l" : "h");
  const written = scanner.number() ?? 1;
  return drops ? count - written : written;
}

/** `{1d8!, 1d6!}kh1`: trait dice and a Wild Die, keeping all but one. A modifier may be repeated on each die. */
function readGroup(scanner: Scanner, reading: Reading, start: number): void {
  if (!scanner.sees(CLOSING_BRACE)) throw new NotationError("unclosed", start);
  const members = [readMember(scanner)];
  while (scanner.take(",")) members.push(readMember(scanner));
  if (!scanner.take("}")) scanner.fail("group");
  // Words between the braces name a die, not the roll.
  scanner.forgetWordsBetween(start, scanner.last);
  const count = readKept(scanner, members.length);

  // The odd one out is the Wild Die. Of two dice, or of dice all alike, it is the last.
  const wild = members.findLast((one) => members.filter(({ sides }) => sides === one.sides).length === 1) ?? members[0];
  const trait = members.filter((member) => member !== wild);
  const sides = trait[0]?.sides;
  const alike = trait.every((member) => member.sides === sides && member.modifier === wild?.modifier);
  if (!wild || !sides || !alike || count !== trait.length || reading.wildSides) scanner.fail("group", start);
  reading.head = { kind: "trait", count, sides };
  reading.wildSides = wild.sides;
  reading.modifier += wild.modifier;
}
