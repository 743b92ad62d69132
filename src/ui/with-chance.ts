import { signal } from "@preact/signals";
import * as v from "valibot";
import { secureChance, type Chance } from "../chance/chance";
import { ScriptEnded, scriptedChance, type Answer, type Question } from "../chance/scripted";
import { defineSetting } from "../storage/settings";
import { closePanel, openPanel } from "./panels";

export const realDice = defineSetting("real-dice", v.boolean(), false);
export const realCards = defineSetting("real-cards", v.boolean(), false);
export const vibration = defineSetting("vibration", v.boolean(), false);

export const CHANCE_PANEL = "real-chance";
const BUZZ_MS = 15;

export interface Asked {
  question: Question;
  /** What the player has entered so far. */
  answers: readonly Answer[];
  answer(answer: Answer): void;
}

export const asked = signal<Asked | undefined>(undefined);

export const randomAnswer = (question: Question): Answer =>
  question.kind === "die" ? secureChance.die(question.sides) : secureChance.card(question.remaining);

/**
 * Every roll and draw goes through here. With real dice or cards, `draw` is run again with each one that the
 * player enters, so it must be pure. `then` is never called if the player gives up.
 */
export function withChance<Drawn>(draw: (chance: Chance) => Drawn, then: (drawn: Drawn) => void): void {
  const finish = (drawn: Drawn): void => {
    if (vibration.value) navigator.vibrate?.(BUZZ_MS);
    then(drawn);
  };
  if (!realDice.value && !realCards.value) return finish(draw(secureChance));

  const attempt = (answers: Answer[]): void => {
    let drawn: Drawn;
    try {
      drawn = draw(scriptedChance(answers));
    } catch (error) {
      if (!(error instanceof ScriptEnded)) throw error;
      const { question } = error;
      const answer = (given: Answer): void => attempt([...answers, given]);
      if (!(question.kind === "die" ? realDice : realCards).value) return answer(randomAnswer(question));
      asked.value = { question, answers, answer };
      return openPanel(CHANCE_PANEL);
    }
    asked.value = undefined;
    closePanel(CHANCE_PANEL);
    finish(drawn);
  };
  attempt([]);
}
