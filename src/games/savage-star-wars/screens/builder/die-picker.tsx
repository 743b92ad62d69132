import type { JSX } from "preact";
import { Die } from "../../../../ui/die";
import { DICE } from "../../data/schema/effect";
import { bonusAt, dieAt, sidesAt, stepOf, UNSKILLED, type Step } from "../../rules/character/die-steps";

const IN_A_ROW = 5;

interface DiePickerProps {
  label: string;
  value: Step;
  lowest: Step;
  maximum: Step;
  /** Also offers the step past the maximum, one at a time. */
  unbounded?: boolean;
  /** This step and the higher ones are marked as costing more. */
  dearFrom?: Step;
  onChange: (step: Step) => void;
}

/** One tap sets any die. Tapping the chosen one again goes back to the lowest. */
export function DiePicker({
  label,
  value,
  lowest,
  maximum,
  unbounded,
  dearFrom = Infinity,
  onChange,
}: DiePickerProps): JSX.Element {
  const first = Math.max(0, Math.min(lowest, maximum + 1 - IN_A_ROW));
  const last = Math.max(maximum, value + (unbounded ? 1 : 0));
  return (
    <div class="die-picker" role="group" aria-label={label}>
      {DICE.slice(first, last + 1)
        .map(stepOf)
        .map((step) => (
          <button
            key={step}
            class={step > lowest && step >= dearFrom ? "dear" : undefined}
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
