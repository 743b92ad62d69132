import type { JSX } from "preact";
import { parseNotation } from "../../../../chance/notation/parse";
import "../dice/dice.css";
import { rollNotation } from "../dice/roll-notation";
import { t } from "./words";

export function DiceButton({ dice }: { dice: string }): JSX.Element {
  return (
    <button type="button" class="button primary" onClick={() => rollNotation(parseNotation(dice))}>
      {t.roll(dice)}
    </button>
  );
}
