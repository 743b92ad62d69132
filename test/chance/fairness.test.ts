import { DiceRoll, NumberGenerator } from "@dice-roller/rpg-dice-roller";
import { describe, expect, it, vi } from "vitest";
import { chanceFrom, secureChance } from "../../src/chance/chance";
import { parseNotation } from "../../src/chance/notation/parse";
import { traitOdds } from "../../src/chance/odds";
import { averageOf, rollSum, sumAtLeast } from "../../src/chance/sum";
import { judge, rollTraitDice } from "../../src/chance/trait-roll";
import { seededChance, seededWords } from "../support/seeded";

// Chi-square values that fair dice exceed once in a thousand, by degrees of freedom.
const LIMIT = { 3: 16.27, 11: 31.26, 19: 43.82 };

const chiSquare = (counts, chances) => {
  const rolls = counts.reduce((sum, count) => sum + count, 0);
  return counts.reduce((sum, count, bin) => sum + (count - rolls * chances[bin]) ** 2 / (rolls * chances[bin]), 0);
};

function tally(bins, rolls, binOf) {
  const counts = Array(bins).fill(0);
  for (let roll = 0; roll < rolls; roll++) counts[Math.min(binOf(), bins - 1)]++;
  return counts;
}

describe("one die", () => {
  it("favours no face", () => {
    const chance = seededChance(1);
    expect(
      chiSquare(
        tally(20, 100_000, () => chance.die(20) - 1),
        Array(20).fill(1 / 20),
      ),
    ).toBeLessThan(LIMIT[19]);
  });

  it("drops the words that would favour the low faces", () => {
    const words = [2 ** 32 - 1, 2 ** 32 - 4, 2 ** 32 - 5];
    expect(chanceFrom(() => words.shift()).die(6)).toBe(6);
    expect(words).toEqual([]);
  });

  it("comes from the system's secure source", () => {
    const source = vi.spyOn(crypto, "getRandomValues").mockImplementation((pool) => pool.fill(8));
    expect(secureChance.die(6)).toBe(3);
    source.mockRestore();
  });
});

describe("against the exact odds", () => {
  const kinds = (pool, difficulty, chance) => {
    const results = judge(rollTraitDice(pool, chance), difficulty);
    if (results[0].outcome === "critical-failure") return 0;
    return Math.max(...results.map(({ outcome, raises }) => (outcome === "failure" ? 1 : raises === 0 ? 2 : 3)));
  };
  const chancesOf = ({ success, raise, criticalFailure }) => [
    criticalFailure,
    1 - success - criticalFailure,
    success - raise,
    raise,
  ];

  it.each([
    ["d4−2", { sides: 4, count: 1, wildSides: 6 }, -2, 4],
    ["d8", { sides: 8, count: 1, wildSides: 6 }, 0, 4],
    ["d12+1 with a d10 Wild Die against 9", { sides: 12, count: 1, wildSides: 10 }, 1, 9],
    ["two d6", { sides: 6, count: 2, wildSides: 6 }, 0, 4],
    ["three d4", { sides: 4, count: 3, wildSides: 6 }, -1, 4],
    ["an Extra's d6", { sides: 6, count: 1, confirmSides: 6 }, 0, 4],
  ])("%s", (_, pool, modifier, target) => {
    const difficulty = { modifier, target, raiseStep: 4 };
    const chance = seededChance(2);
    const counts = tally(4, 50_000, () => kinds(pool, difficulty, chance));
    expect(chiSquare(counts, chancesOf(traitOdds(pool, difficulty)))).toBeLessThan(LIMIT[3]);
  });

  it("would notice a Wild Die that is a d8", () => {
    const difficulty = { modifier: 0, target: 4, raiseStep: 4 };
    const chance = seededChance(2);
    const counts = tally(4, 50_000, () => kinds({ sides: 8, count: 1, wildSides: 8 }, difficulty, chance));
    expect(chiSquare(counts, chancesOf(traitOdds({ sides: 8, count: 1, wildSides: 6 }, difficulty)))).toBeGreaterThan(
      LIMIT[3],
    );
  });

  it("knows sums", () => {
    expect(sumAtLeast(parseNotation("2d6").terms, 7)).toBeCloseTo(21 / 36, 12);
    expect(sumAtLeast(parseNotation("d6!").terms, 8)).toBeCloseTo(5 / 36, 12);
    expect(averageOf(parseNotation("2d6!").terms, 2)).toBeCloseTo(10.4, 12);
  });
});

describe("against rpg-dice-roller", () => {
  const ROLLS = 4000;
  const twoSamples = (ours, theirs) =>
    ours.reduce((sum, count, bin) => sum + (count - theirs[bin]) ** 2 / (count + theirs[bin] || 1), 0);

  it.each([
    ["s8", "{1d8!!, 1d6!!}kh1", 1],
    ["2d6!", "2d6!", 2],
  ])("%s falls as its %s does", (text, peerText, lowest) => {
    const words = seededWords(3);
    NumberGenerator.generator.engine = { next: () => words() | 0 };
    const chance = seededChance(4);
    const notation = parseNotation(text);
    const roll = () =>
      notation.kind === "sum"
        ? rollSum(notation.terms, chance).total
        : judge(rollTraitDice({ ...notation, wildSides: 6 }, chance), { modifier: 0, target: 4, raiseStep: 4 })[0]
            .total;
    const ours = tally(12, ROLLS, () => roll() - lowest);
    const theirs = tally(12, ROLLS, () => new DiceRoll(peerText).total - lowest);
    expect(twoSamples(ours, theirs)).toBeLessThan(LIMIT[11]);
  });
});
