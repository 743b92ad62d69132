import { signal } from "@preact/signals";
import * as v from "valibot";
import { secureChance, type Chance } from "../chance/chance";
import { recordedChance, scriptedChance, ScriptEnded, type Answer, type Question } from "../chance/scripted";
import { defineSetting } from "../storage/settings";
import { closePanel, isPanelOpen, openPanel } from "./panels";

export const realDice = defineSetting("real-dice", v.boolean(), false);
export const realCards = defineSetting("real-cards", v.boolean(), false);
export const vibration = defineSetting("vibration", v.boolean(), false);

export const CHANCE_PANEL = "real-chance";
const BUZZ_MS = 15;

interface Asked {
  question: Question;
  /** What the player has entered so far. */
  answers: readonly Answer[];
  answer(answer: Answer): void;
  /** Takes back the last one, if there is one. */
  erase?: () => void;
  /** That of its panel. */
  argument?: string;
}

/** What a prompt leaves in its panel, so that it can be taken up again after a reload. */
export interface Resumable<Purpose> {
  /** What the dice or cards are for. */
  purpose: Purpose;
  answers: Answer[];
}

export const asked = signal<Asked | undefined>(undefined);

export const randomAnswer = (question: Question): Answer =>
  question.kind === "die" ? secureChance.die(question.sides) : secureChance.card(question.remaining);

/**
 * Every roll and draw goes through here. With real dice or cards, `draw` is run again with each one that the
 * player enters, so it must be pure. `then` is never called if the player gives up. With `asksCards`, cards are
 * real whatever the setting.
 */
export function withChance<Drawn>(
  draw: (chance: Chance) => Drawn,
  then: (drawn: Drawn) => void,
  resumable?: Resumable<unknown>,
  asksCards = false,
): void {
  const isReal = (kind: Question["kind"]): boolean => (kind === "die" ? realDice.value : asksCards || realCards.value);
  const finish = (drawn: Drawn, answers: Answer[]): void => {
    if (vibration.value && answers.length > 0) navigator.vibrate?.(BUZZ_MS);
    then(drawn);
  };
  const attempt = (answers: Answer[]): void => {
    let drawn: Drawn;
    try {
      drawn = draw(scriptedChance(answers));
    } catch (error) {
      // Another tab has changed which dice are wanted.
      if (error instanceof RangeError && answers.length > 0) return attempt([]);
      if (!(error instanceof ScriptEnded)) throw error;
      const { question } = error;
      const answer = (given: Answer): void => attempt([...answers, given]);
      if (!isReal(question.kind)) return answer(randomAnswer(question));
      const last = answers.findLastIndex((given) => isReal(typeof given === "number" ? "die" : "card"));
      const erase = last < 0 ? undefined : () => attempt(answers.slice(0, last));
      const argument = resumable && JSON.stringify({ ...resumable, answers });
      asked.value = { question, answers, answer, erase, argument };
      return openPanel(CHANCE_PANEL, argument);
    }
    asked.value = undefined;
    closePanel(CHANCE_PANEL);
    finish(drawn, answers);
  };
  if (isReal("die") || isReal("card") || isPanelOpen(CHANCE_PANEL)) return attempt(resumable?.answers ?? []);
  const answers: Answer[] = [];
  finish(draw(recordedChance(secureChance, answers)), answers);
}
