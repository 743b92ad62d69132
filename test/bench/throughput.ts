import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import { secureChance } from "../../src/chance/chance";
import { parseNotation } from "../../src/chance/notation/parse";
import { judge, rollTraitDice } from "../../src/chance/trait-roll";
import { difficultyOf, poolOf, requestOf } from "../../src/games/savage-star-wars/rules/rolls/from-notation";
import { makeThrow } from "../../src/games/savage-star-wars/rules/rolls/roll";
import { verdictOf } from "../../src/games/savage-star-wars/rules/rolls/verdict";
import { DEFAULT_OPTIONS } from "../../src/games/savage-star-wars/rules/format/house-options";

const SAMPLE_MS = 500;
const BATCH = 100;

// Both sides read the same texts, parsed afresh every time.
const TEXTS = [4, 6, 8, 10, 12].flatMap((sides) =>
  ["", "+1", "-2"].map((modifier) => `{1d${sides}!!, 1d6!!}kh1${modifier}`),
);

function rollsPerSecond(roll: (text: string) => number) {
  const start = performance.now();
  let rolls = 0;
  let sum = 0;
  while (performance.now() - start < SAMPLE_MS)
    for (let index = 0; index < BATCH; index++) sum += roll(TEXTS[rolls++ % TEXTS.length]);
  if (!(sum > rolls)) throw new Error("These are not trait rolls");
  return (rolls * 1000) / (performance.now() - start);
}

/** The peer's job: parse, roll and total. Ours also judges, and its randomness is the secure one. */
export const ours = () =>
  rollsPerSecond((text) => {
    const notation = parseNotation(text);
    return judge(rollTraitDice(poolOf(notation), secureChance), difficultyOf(notation))[0].total;
  });

/** The same, as a roll that the panel can revise and reroll. */
export const revisable = () =>
  rollsPerSecond(
    (text) =>
      verdictOf(makeThrow({ options: DEFAULT_OPTIONS, request: requestOf(parseNotation(text)) }, secureChance)).best
        .total,
  );

export const peer = () => rollsPerSecond((text) => new DiceRoll(text).total);
