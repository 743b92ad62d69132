import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { formatNotation, NotationError } from "../../src/chance/notation/notation";
import { parseNotation } from "../../src/chance/notation/parse";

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

  it("either stays within the limits or points inside the text", () => {
    const pieces = fc.constantFrom(..."sdewtrkh!%+-{},[] 0168", "100", "1000", "é", "😀");
    fc.assert(
      fc.property(fc.string({ unit: pieces, maxLength: 8 }), (text) => {
        const fault = faultOf(text);
        if (fault) return fault.at >= 0 && fault.at <= text.length;
        const notation = parseNotation(text);
        const groups = notation.kind === "sum" ? notation.terms : [{ ...notation, aces: true }];
        expect(groups.reduce((sum, group) => sum + group.count, 0)).toBeLessThanOrEqual(100);
        expect(groups.every((group) => group.sides <= 1000 && group.sides >= (group.aces ? 2 : 1))).toBe(true);
      }),
      { ...settings, numRuns: 5000 },
    );
  });
});
