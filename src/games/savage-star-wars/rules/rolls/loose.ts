import type { Chance } from "../../../../chance/chance";
import type { RolledDie } from "../../../../chance/dice";
import type { Line } from "../../../../chance/lines";
import type { Notation } from "../../../../chance/notation/notation";
import { parseNotation } from "../../../../chance/notation/parse";
import { rollSum, type RolledSum } from "../../../../chance/sum";
import { judge, rollTraitDice, type TraitDice } from "../../../../chance/trait-roll";
import { difficultyOf, isDamage, judgeSum, poolOf, withLines } from "./from-notation";
import type { Score } from "./verdict";

/** Dice thrown from a notation that is no trait roll or damage of the game. */
export interface LooseRoll {
  notation: string;
  rolled: (RolledSum | TraitDice)[];
  lines?: Line[];
}

export interface LooseRow {
  /** Which of the rolls it belongs to, from 0. */
  roll: number;
  dice: (RolledDie & { negative?: boolean; wild?: boolean; dropped?: boolean })[];
  total: number;
  score?: Score;
}

/** One set of dice for each repeat, or for each Extra. */
export const rollLoose = (notation: Notation, chance: Chance): (RolledSum | TraitDice)[] =>
  Array.from({ length: notation.kind === "extra" ? notation.count : (notation.repeats ?? 1) }, () =>
    notation.kind === "sum" ? rollSum(notation.terms, chance) : rollTraitDice(poolOf(notation), chance),
  );

function sumRow(notation: Notation, { dice, total: ofDice }: RolledSum, roll: number): LooseRow {
  const total = Math.max(isDamage(notation) ? 0 : -Infinity, ofDice + notation.modifier);
  return { roll, dice, total, score: judgeSum(notation, total) };
}

/** The die that does not count goes with the last row. */
function traitRows(notation: Notation, rolled: TraitDice, roll: number): LooseRow[] {
  const results = judge(rolled, difficultyOf(notation));
  const thrown = [...rolled.trait, ...(rolled.wild ? [rolled.wild] : [])];
  const dropped = thrown.filter((die) => results.every((result) => result.die !== die));
  return results.map((score, index) => ({
    roll,
    dice: [score.die, ...(index === results.length - 1 ? dropped : [])].map((die) => ({
      ...die,
      wild: die === rolled.wild,
      dropped: die !== score.die,
    })),
    total: score.total,
    score,
  }));
}

/** One for each sum, or for each trait die. */
export function looseRows({ notation: text, rolled, lines }: LooseRoll): LooseRow[] {
  const notation = withLines(parseNotation(text), lines);
  return rolled.flatMap((dice, roll) =>
    "trait" in dice ? traitRows(notation, dice, roll) : sumRow(notation, dice, roll),
  );
}
