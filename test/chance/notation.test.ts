import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { formatNotation, NotationError } from "../../src/chance/notation/notation";
import { parseNotation } from "../../src/chance/notation/parse";
import released from "../fixtures/released-notation.json";

const die = (count, sides, aces = false, negative = false) => ({ count, sides, aces, negative });

function faultOf(text) {
  try {
    parseNotation(text);
  } catch (error) {
    if (error instanceof NotationError) return error;
    throw error;
  }
}

describe("what players type", () => {
  it.each([
    ["s8", { kind: "trait", count: 1, sides: 8, modifier: 0 }],
    ["s4-2", { kind: "trait", count: 1, sides: 4, modifier: -2 }],
    ["2s8w6", { kind: "trait", count: 2, sides: 8, wildSides: 6, modifier: 0 }],
    ["s12w10t8+2", { kind: "trait", count: 1, sides: 12, wildSides: 10, target: 8, modifier: 2 }],
    ["s8t5r3", { kind: "trait", count: 1, sides: 8, target: 5, raiseStep: 3, modifier: 0 }],
    ["s8+2-1t6", { kind: "trait", count: 1, sides: 8, target: 6, modifier: 1 }],
    ["t5r3 s8", { kind: "trait", count: 1, sides: 8, target: 5, raiseStep: 3, modifier: 0 }],
    ["e6", { kind: "extra", count: 1, sides: 6, modifier: 0 }],
    ["e6t7", { kind: "extra", count: 1, sides: 6, target: 7, modifier: 0 }],
    ["4e6", { kind: "extra", count: 4, sides: 6, modifier: 0 }],
    ["{1d8!, 1d6!}kh1", { kind: "trait", count: 1, sides: 8, wildSides: 6, modifier: 0 }],
    ["/roll {1d8!![Trait], 1d6!![Wild]}kh1 + 2", { kind: "trait", count: 1, sides: 8, wildSides: 6, modifier: 2 }],
    ["{d4!-2,d6!-2}k1", { kind: "trait", count: 1, sides: 4, wildSides: 6, modifier: -2 }],
    ["{d8!,d8!,d6!}kh2", { kind: "trait", count: 2, sides: 8, wildSides: 6, modifier: 0 }],
    ["2d6!+2", { kind: "sum", terms: [die(2, 6, true)], modifier: 2 }],
    ["d8!+d4!", { kind: "sum", terms: [die(1, 8, true), die(1, 4, true)], modifier: 0 }],
    ["1D3+1", { kind: "sum", terms: [die(1, 3)], modifier: 1 }],
    ["d%", { kind: "sum", terms: [die(1, 100)], modifier: 0 }],
    ["3+d6-d4", { kind: "sum", terms: [die(1, 6), die(1, 4, false, true)], modifier: 3 }],
    ["100d1000", { kind: "sum", terms: [die(100, 1000)], modifier: 0 }],
    ["d1", { kind: "sum", terms: [die(1, 1)], modifier: 0 }],
  ])("reads %s", (text, notation) => expect(parseNotation(text)).toEqual(notation));

  it.each(["S4 − 2", "/r s4–2", "!s4-2", " ! S 4 - 2 ", "/R\u00a0s4-2", "!r s4+-2"])("reads %s as s4-2", (text) =>
    expect(parseNotation(text)).toEqual(parseNotation("s4-2")),
  );
});

describe("the forms of other tools", () => {
  it.each([
    ["sw8", "s8"],
    ["/roll sw10 + 2", "s10+2"],
    ["3 sw8", "3xs8"],
    ["3 2d6", "3x2d6"],
    ["2d6 ie6 + 1", "2d6!+1"],
    ["1d8x", "d8!"],
    ["1d8x8", "d8!"],
    ["2d6x+1", "2d6!+1"],
    ["{1d8x,1d6x}kh", "s8w6"],
    ["/gmr {1d12x[Fighting], 1d6x[Wild Die]}kh + 2", "s12w6+2"],
    ["[[1d8!]]", "d8!"],
    ["[[1d8!>8]] + [[2]]", "d8!+2"],
    ["[[{1d8!,1d6!}kh1]]", "s8w6"],
    ["{[[1d8!+(-2)]], [[1d6!+(-2)]]}k1", "s8w6-2"],
    ["{1d8!,1d6!}dl1", "s8w6"],
    ["{1d8!,1d6!}kh1>=4", "s8w6t4"],
    ["{1d8!,1d6!}kh1+1>6", "s8w6t6+1"],
    ["{1d6!,1d8!,1d8!}kh2", "2s8w6"],
    ["{1d8!,1d10!,1d8!,1d8!}dl1", "3s8w10"],
    ["{1d6!,1d6!,1d6!}kh2", "2s6w6"],
    ["{1d6!,1d8!}kh1", "s6w8"],
    ["s12tr6", "s12t6r6"],
    ["s6tn5", "s6t5"],
    ["s6 vs 5", "s6t5"],
    ["5xe6", "5e6"],
    ["2x3e6+1", "6e6+1"],
    ["1xs8", "s8"],
    ["s8!+2", "s8+2"],
    ["(s8+2)", "s8+2"],
    ["3 × (s8+2) tn5", "3xs8t5+2"],
    ["d20-(d4-1)", "d20-d4+1"],
    ["2d6 ! + 2", "2d6!+2"],
  ])("reads %s as %s", (text, plain) => expect(formatNotation(parseNotation(text))).toBe(plain));

  it("repeats a roll", () =>
    expect(parseNotation("3xs10")).toEqual({ kind: "trait", count: 1, sides: 10, modifier: 0, repeats: 3 }));

  it("reads r as a raise step, and square brackets as a label", () => {
    expect(parseNotation("4d6r1")).toEqual({ kind: "sum", terms: [die(4, 6)], modifier: 0, raiseStep: 1 });
    expect(parseNotation("3d6[6:15]")).toEqual({ kind: "sum", terms: [die(3, 6)], modifier: 0, label: "6:15" });
  });

  it.each([
    ["sw8 ! a comment", "s8", "a comment"],
    ["s8 # stealth", "s8", "stealth"],
    ["notice s6", "s6", "notice"],
    ["!r shooting at the droid s8+1", "s8+1", "shooting at the droid"],
    ["s8 the door", "s8", "the door"],
    ["s8 stealth -2", "s8-2", "stealth"],
    ["Discrétion : s8 t6", "s8t6", "Discrétion"],
    ["tir à l’arc s6", "s6", "tir à l’arc"],
    ["s6 sang-froid 🎲", "s6", "sang-froid 🎲"],
    ["X-wing s8", "s8", "X-wing"],
    ["/roll (Attack 2) sw8", "s8", "Attack 2"],
    ['3x("R2-D2" s8)', "3xs8", "R2-D2"],
    ["2d6 ! fire +2", "2d6", "fire +2"],
    ["2d6! fire", "2d6!", "fire"],
    ["2d6! ! 2nd shot", "2d6!", "2nd shot"],
    ["2d6x[fire]+1d4x[bonus]", "2d6!+d4!", "fire, bonus"],
    ["s8+2[aim] #  at  the  s6 ", "s8+2", "at the s6"],
    ["[[/r 1d8x # blaster]]", "d8!", "blaster"],
    ["[[/r 1d8x]]{Blaster}", "d8!", "Blaster"],
    ["Notice: [[{1d8!,1d6!}kh1]] tonight", "s8w6", "Notice tonight"],
    ["s8 # <b>x</b>", "s8", "<b>x</b>"],
  ])("reads %s as %s, labelled %s", (text, plain, label) =>
    expect(parseNotation(text)).toEqual({ ...parseNotation(plain), label }),
  );
});

describe("a mistake", () => {
  it.each([
    ["", "empty", 0],
    ["/r ", "empty", 3],
    ["s", "sides-expected", 1],
    ["2d6+", "term-expected", 4],
    ["2d6 + x", "unexpected", 6],
    ["s8 2", "unexpected", 3],
    ["s8t", "number-expected", 3],
    ["s8t4t5", "repeated", 4],
    ["s8r0", "zero", 3],
    ["0d6", "zero", 0],
    ["d0", "zero", 1],
    ["e6w6", "wild-without-trait", 2],
    ["s8+d6", "flat-modifiers-only", 3],
    ["d6+s8", "flat-modifiers-only", 3],
    ["{1d8, 1d6}kh1", "group", 1],
    ["{1d8!, 1d6!}kl1", "unexpected", 13],
    ["{1d8!+1, 1d6!}kh1", "group", 0],
    ["5", "no-dice", 0],
    ["d1!", "endless", 0],
    ["s1", "endless", 1],
    ["s8w1", "endless", 3],
    ["101d6", "too-many-dice", 0],
    ["60d6+41d4", "too-many-dice", 5],
    ["999999999999999999999s8", "too-many-dice", 0],
    ["51xs8", "too-many-dice", 3],
    ["11x10d6", "too-many-dice", 3],
    ["999999999999xe6", "too-many-dice", 0],
    ["0xs8", "zero", 0],
    ["2x2xs8", "unexpected", 3],
    ["sw1001", "too-many-sides", 2],
    ["[[1d1x]]", "endless", 2],
    ["s8tr10000", "too-large", 4],
    ["s8t5tr6", "repeated", 4],
    ["2d6x2", "ace-face", 4],
    ["1d8!>4", "ace-face", 4],
    ["1d8xo", "unexpected", 4],
    ["2d20 kl", "unexpected", 5],
    ["4d6 k3", "unexpected", 4],
    ["(s8+2", "unclosed", 0],
    ["{1d8!, 1d6!kh1", "unclosed", 0],
    ["2x{1d8!, 1d6!", "unclosed", 2],
    ["s8)", "unexpected", 2],
    ["Str + d8", "word-added", 0],
    ["d8 + Str", "word-added", 5],
    ["s8 damage 2d6", "several-rolls", 10],
    ["sw8; 2d6", "several-rolls", 3],
    ["{1d4!,1d6!,1d8!}kh2", "group", 0],
    ["{1d8!,1d8!,1d6!}dl2", "group", 0],
    ["stealth", "no-dice", 0],
    [`s8 # ${"a".repeat(196)}`, "too-long", 200],
    ["d1001", "too-many-sides", 1],
    ["d6+100000", "too-large", 3],
    [`d6${"+1".repeat(100)}`, "too-long", 200],
  ])("in %j is %s at %i", (text, fault, at) => expect(faultOf(text)).toMatchObject({ fault, at }));
});

describe("properties", () => {
  const settings = { seed: 2026, numRuns: 1000 };
  const sides = fc.integer({ min: 2, max: 1000 });
  const count = fc.integer({ min: 1, max: 20 });
  const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined });
  const judged = { modifier: fc.integer({ min: -99, max: 99 }), target: optional(count), raiseStep: optional(count) };
  const terms = fc.array(fc.record({ count, sides, aces: fc.boolean(), negative: fc.boolean() }), {
    minLength: 1,
    maxLength: 5,
  });
  const notations = fc.oneof(
    fc.record({ kind: fc.constant("trait"), count, sides, wildSides: optional(sides), ...judged }),
    fc.record({ kind: fc.constant("extra"), count, sides, ...judged }),
    fc.record({ kind: fc.constant("sum"), terms, ...judged }),
  );

  it("reads back what it writes, in any case and spacing, after any chat prefix", () => {
    const dressing = [
      fc.constantFrom("", "/r ", "!"),
      fc.constantFrom("", " ", "\u00a0"),
      fc.constantFrom("-", "−"),
      fc.boolean(),
    ];
    fc.assert(
      fc.property(notations, ...dressing, (notation, prefix, space, minus, upper) => {
        const text = prefix + formatNotation(notation).replace(/\D/g, `${space}$&${space}`).replaceAll("-", minus);
        expect(parseNotation(upper ? text.toUpperCase() : text)).toEqual(notation);
      }),
      settings,
    );
  });

  it("reads back any label and any number of rolls", () => {
    const labels = fc.string({ unit: fc.constantFrom(...'sd8 #![](){}"+-é😀'), maxLength: 30 });
    fc.assert(
      fc.property(notations, labels, fc.integer({ min: 2, max: 4 }), (plain, words, times) => {
        const small = plain.kind === "trait" || (plain.kind === "sum" && plain.terms.length === 1);
        const label = words.replace(/ +/g, " ").trim() || undefined;
        const notation = { ...plain, label, repeats: small ? times : undefined };
        expect(parseNotation(formatNotation(notation))).toEqual(notation);
      }),
      settings,
    );
  });

  it.each([`${"a".repeat(197)} s8`, `d%${"+d%".repeat(66)}`, `s%tr9999 ${"a".repeat(191)}`])(
    "reads back a text that was typed at the limit of length (%#)",
    (text) => expect(parseNotation(formatNotation(parseNotation(text)))).toEqual(parseNotation(text)),
  );

  const OLD_PIECES = [..."sdewtrkhD!!%+-−{},[]: \u200b01268", "d6", "d8!", "s8", "t5", "[a]", "/r", "!r ", " ! ", "kh"];
  const NEW_PIECES = [...'xn#()>="é😀;', "sw8", "3x", "[[", "]]", "dl1", "tr", " word ", "100", "1000"];
  /** Loose pieces seldom make a roll, so they are also slipped into real ones. */
  const textsOf = (pieces, rolls) => {
    const piece = fc.constantFrom(...pieces);
    const slips = fc.array(fc.tuple(fc.nat(), piece), { maxLength: 3 });
    const slipped = fc
      .tuple(fc.constantFrom(...rolls), slips)
      .map(([roll, edits]) =>
        edits.reduce(
          (text, [at, slip]) => text.slice(0, at % (text.length + 1)) + slip + text.slice(at % (text.length + 1)),
          roll,
        ),
      );
    return fc.oneof(fc.string({ unit: piece, maxLength: 7 }), slipped);
  };
  const OLD_ROLLS = [
    "s8",
    "2s8w6t5r3+2",
    "t5:4e6-1",
    "2d6!+d4-1t7",
    "3+d%",
    "{d8!,d6!}kht5",
    "{1d8!!+1,d8!+1,d6!+1}k2",
  ];

  it("gives its meaning to whatever version 1.0 read", () => {
    for (const [text, meaning] of released) {
      // Words in square brackets were skipped, and are now kept as the label.
      expect(faultOf(text) ?? { ...parseNotation(text), label: undefined }, text).toEqual(meaning);
    }
    expect(released.length).toBeGreaterThan(500);
  });

  it("either stays within the limits or points inside the text", () => {
    const rolls = [...OLD_ROLLS, "3x(sw8+2) # a", "[[{1d6x,1d8x,1d8x}dl1>=4]]", "hit 9x9d6x ! hard"];
    const texts = fc.oneof(textsOf([...OLD_PIECES, ...NEW_PIECES], rolls), fc.string({ unit: "binary" }));
    fc.assert(
      fc.property(texts, (text) => {
        const fault = faultOf(text);
        if (fault) return fault.at >= 0 && fault.at <= text.length;
        const notation = parseNotation(text);
        const groups = notation.kind === "sum" ? notation.terms : [{ ...notation, aces: true }];
        const dice = groups.reduce((sum, group) => sum + group.count, notation.kind === "trait" ? 1 : 0);
        expect(dice * (notation.repeats ?? 1)).toBeLessThanOrEqual(100);
        expect(parseNotation(formatNotation(notation))).toEqual(notation);
        expect(groups.every((group) => group.sides <= 1000 && group.sides >= (group.aces ? 2 : 1))).toBe(true);
      }),
      { ...settings, numRuns: 10_000 },
    );
  });
});
