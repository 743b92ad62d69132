import type { Card } from "./cards";
import type { Chance, DieRole, Lot } from "./chance";

export type Question =
  | { kind: "die"; sides: number; role?: DieRole | Lot; holder?: string; aced?: boolean }
  | { kind: "card"; remaining: readonly Card[]; holder?: string };
export type Answer = number | Card;

export class ScriptEnded extends Error {
  constructor(readonly question: Question) {
    super(`The script has no ${question.kind} left`);
  }
}

/** Gives these faces and cards in order, then throws the question that it could not answer. */
export function scriptedChance(answers: readonly Answer[]): Chance {
  let next = 0;
  return {
    die(sides, role, holder, aced) {
      const face = answers[next++];
      if (face === undefined) throw new ScriptEnded({ kind: "die", sides, role, holder, aced });
      if (typeof face !== "number" || face < 1 || face > sides) throw new RangeError(`A d${sides} has no ${face}`);
      return face;
    },
    card(remaining, holder) {
      const card = answers[next++];
      if (card === undefined) throw new ScriptEnded({ kind: "card", remaining, holder });
      if (typeof card === "number") throw new RangeError(`${card} is not a card`);
      return card;
    },
  };
}

/** Adds to `answers` each face and card that `chance` gives, so that they can be scripted again. */
export function recordedChance(chance: Chance, answers: Answer[]): Chance {
  const noted = <Given extends Answer>(answer: Given): Given => {
    answers.push(answer);
    return answer;
  };
  return { die: (...asked) => noted(chance.die(...asked)), card: (...asked) => noted(chance.card(...asked)) };
}
