import { LIMITS, NotationError, type Fault } from "./notation.ts";

const CHAT_PREFIX = /^\s*(?:\/(?:roll|gmroll|gr|r)(?![a-ce-rt-z])|!(?:(?:roll|r)\s)?)/i;
const MINUS = "−–—‐‑";
// Roll20 macros label their dice in square brackets.
const IGNORED = /(?:\s|\u200b|\[[^\]]*\])*/y;

/** Reads a notation symbol by symbol, whatever its case and spacing, and knows where it is. */
export class Scanner {
  at: number;
  /** Where the last number or symbol taken began. */
  last = 0;

  constructor(private readonly text: string) {
    this.at = CHAT_PREFIX.exec(text)?.[0].length ?? 0;
    this.skip();
  }

  /** Empty at the end. */
  peek(): string {
    const symbol = this.text.charAt(this.at).toLowerCase();
    return symbol && MINUS.includes(symbol) ? "-" : symbol;
  }

  take(symbol: string): boolean {
    if (this.peek() !== symbol) return false;
    this.last = this.at++;
    this.skip();
    return true;
  }

  /** Refuses zero when `positive`, and anything above `most` with `excess`. */
  number(positive = false, most = LIMITS.number, excess: Fault = "too-large"): number | undefined {
    const start = this.at;
    while (this.peek() >= "0" && this.peek() <= "9") this.at++;
    if (this.at === start) return undefined;
    const value = Number(this.text.slice(start, this.at));
    if (value > most) throw new NotationError(excess, start, this.at - start);
    if (positive && value === 0) throw new NotationError("zero", start, this.at - start);
    this.last = start;
    this.skip();
    return value;
  }

  /** With `from`, the fault covers all that was read since then. */
  fail(fault: Fault, from = this.at): never {
    throw new NotationError(fault, from, Math.max(1, this.text.slice(from, this.at).trimEnd().length));
  }

  private skip(): void {
    IGNORED.lastIndex = this.at;
    IGNORED.test(this.text);
    this.at = IGNORED.lastIndex;
  }
}
