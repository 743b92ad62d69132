import type { JSX } from "preact";
import { Die } from "../../../../ui/die";
import { DICE } from "../../data/schema/effect";
import { bonusAt, dieAt, sidesAt, stepOf, UNSKILLED, type Step } from "../../rules/character/die-steps";

const ALWAYS_SHOWN = stepOf("d12");

interface DiePickerProps {
  label: string;
  value: Step;
  lowest: Step;
  /** Steps past d12 appear one at a time, up to this one. */
  highest: Step;
  /** Marks the steps that cost more. */
  isDear?: (step: Step) => boolean;
  onChange: (step: Step) => void;
}

/** One tap sets any die. Tapping the chosen one again goes back to the lowest. */
export function DiePicker({ label, value, lowest, highest, isDear, onChange }: DiePickerProps): JSX.Element {
  const last = Math.max(ALWAYS_SHOWN, value, Math.min(value + 1, highest));
  return (
    <div class="die-picker" role="group" aria-label={label}>
      {DICE.slice(0, last + 1).map((die, step) => (
        <button
          key={die}
          class={step > lowest && isDear?.(step) ? "dear" : undefined}
          aria-pressed={step === value}
          disabled={step < lowest}
          onClick={() => onChange(step === value ? lowest : step)}
        >
          <StepDie step={step} look={step === value ? "kept" : "dim"} />
        </button>
      ))}
    </div>
  );
}

export function StepDie({ step, look }: { step: Step; look?: "kept" | "dim" }): JSX.Element {
  const face = bonusAt(step) > 0 ? dieAt(step).slice(1) : undefined;
  return <Die sides={sidesAt(step)} face={face} label={dieAt(step)} look={step === UNSKILLED ? "dim" : look} />;
}
