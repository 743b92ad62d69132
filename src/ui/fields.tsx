import { Minus, Plus } from "lucide-preact";
import type { JSX } from "preact";
import { number, signed } from "../i18n/format";
import { language } from "../i18n/language";
import { readNumber, writeNumber, type NumberStyle } from "../i18n/read-number";
import type { Option } from "./choices";
import { asTyped } from "./draft";
import { ParsedField, type Parsed } from "./parsed-field";
import { common } from "./words";

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

interface TextProps extends FieldProps<string> {
  placeholder?: string;
  maxLength?: number;
  /** Makes it a text area. */
  rows?: number;
  /** A form that is left unsaved keeps it as a draft. A text area is prose by default. */
  prose?: boolean;
}

/** Reports every keystroke, so that closing the app loses none. */
export function TextField(props: TextProps): JSX.Element {
  const { label, value, onChange, placeholder, rows, maxLength, prose = !!rows } = props;
  const shared = {
    value,
    placeholder,
    dir: "auto" as const,
    onInput: (event: { currentTarget: { value: string } }) =>
      asTyped(prose ? "prose" : "line", () => onChange(event.currentTarget.value)),
  };
  return (
    <label class="field">
      <span>{label}</span>
      {rows ? (
        <textarea {...shared} rows={rows} maxLength={maxLength} />
      ) : (
        <input {...shared} type="text" autocomplete="off" maxLength={maxLength ?? 120} />
      )}
    </label>
  );
}

interface NumberProps extends FieldProps<number> {
  min: number;
  max: number;
}

interface OptionalNumberProps extends Omit<NumberProps, "value">, NumberStyle {
  value: number | undefined;
  /** Lets the field be left empty. */
  onClear?: () => void;
  /** Takes a number typed with a sign, in place of `onChange`, and `undefined` for any other text. */
  onStep?: (step: number | undefined) => void;
}

export function NumberField(props: OptionalNumberProps): JSX.Element {
  const { label, value, onChange, onClear, onStep, min, max, decimals } = props;
  const write = (shown?: number): string => (shown === undefined ? "" : writeNumber(shown, language()));
  const read = (text: string): Parsed<number | undefined> => {
    if (onClear && text.trim() === "") return { value: undefined };
    const [meant, other] = readNumber(text, language(), props);
    if (other !== undefined && other >= min && other <= max)
      return { mistake: common.eitherNumber(write(meant), write(other)) };
    const fits = meant !== undefined && meant >= min && meant <= max && (decimals || Number.isInteger(meant));
    if (fits && other === undefined) return { value: meant };
    return {
      mistake: common.numberBetween(number(min), number(max), !decimals),
      unfinished: /^\s*[+−–-]?[.,]?$/.test(text),
    };
  };
  return (
    <ParsedField
      selectsAll
      label={label}
      value={value}
      // The numeric keypad of iOS has no minus.
      inputMode={min < 0 ? "text" : decimals ? "decimal" : "numeric"}
      write={write}
      read={read}
      onType={() => onStep?.(undefined)}
      onChange={(entered, text) => {
        if (entered === undefined) onClear?.();
        else if (onStep && /^\s*[+−–-]/.test(text ?? "")) onStep(entered);
        else onChange(entered);
      }}
    />
  );
}

interface SelectProps<Value> extends FieldProps<Value> {
  options: readonly Option<Value>[];
  /** Keeps the label for screen readers alone. */
  bare?: boolean;
}

export function Select<Value>({ label, value, onChange, options, bare }: SelectProps<Value>): JSX.Element {
  const pick = (index: number): void => {
    const option = options[index];
    if (option) onChange(option.value);
  };
  return (
    <label class="field">
      <span class={bare ? "visually-hidden" : undefined}>{label}</span>
      <select value={String(value)} onChange={(event) => pick(event.currentTarget.selectedIndex)}>
        {options.map((option) => (
          <option key={String(option.value)} value={String(option.value)}>
            {option.label}
          </option>
        ))}
      </select>
    </label>
  );
}

interface StepperProps extends Omit<NumberProps, "onChange"> {
  /** `step` is +1 or −1: a stored count should move by it, since another tab may have changed the value. */
  onChange: (value: number, step: number) => void;
  sign?: boolean;
  /** Shown in place of the number. */
  text?: string;
}

/** A row of a `.list`. */
export const StepperRow = (props: StepperProps): JSX.Element => (
  <div class="row">
    <span class="grow">{props.label}</span>
    <Stepper {...props} />
  </div>
);

/** The label is for screen readers: put the visible one beside it. */
export function Stepper({ label, value, onChange, min, max, sign, text }: StepperProps): JSX.Element {
  const button = (step: number, name: string, disabled: boolean): JSX.Element => (
    <button
      type="button"
      class="icon-button"
      aria-label={name}
      disabled={disabled}
      onClick={() => onChange(value + step, step)}
    >
      {step < 0 ? <Minus /> : <Plus />}
    </button>
  );
  return (
    <div class="stepper" role="group" aria-label={label} data-repeats>
      {button(-1, common.less(label), value <= min)}
      <output>{text ?? (sign ? signed(value) : number(value))}</output>
      {button(1, common.more(label), value >= max)}
    </div>
  );
}
