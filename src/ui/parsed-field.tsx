import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";

/** A value, a mistake to show, or nothing while the text is unfinished. */
export type Parsed<Value> = { value: Value } | { mistake: string } | undefined;

interface ParsedFieldProps<Value> {
  label: string;
  value: Value;
  write: (value: Value) => string;
  read: (text: string) => Parsed<Value>;
  onChange: (value: Value) => void;
  inputMode?: "text" | "numeric" | "decimal";
  placeholder?: string;
  /** For a value that is typed anew rather than amended. */
  selectsAll?: boolean;
}

/** Reports each keystroke that it can read. A mistake stays in the field, with its message. */
export function ParsedField<Value>(props: ParsedFieldProps<Value>): JSX.Element {
  const { label, value, write, read, onChange, inputMode, placeholder, selectsAll } = props;
  const [typed, setTyped] = useState<string>();
  const earlier = useRef(value);
  const problem = useId();
  const reading = typed === undefined ? undefined : read(typed);
  const mistake = reading && "mistake" in reading ? reading.mistake : undefined;
  const enter = (field: HTMLInputElement): void => {
    earlier.current = value;
    if (selectsAll) field.select();
  };
  const type = (text: string): void => {
    setTyped(text);
    const entered = read(text);
    // The start of a mistake is often valid, as the 2 of "2.500", and must not be what stays saved.
    if (entered) onChange("value" in entered ? entered.value : earlier.current);
  };
  return (
    <div class="field">
      <label class="field">
        <span>{label}</span>
        <input
          type="text"
          inputMode={inputMode}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          maxLength={100}
          placeholder={placeholder}
          value={typed ?? write(value)}
          aria-invalid={!!mistake}
          aria-describedby={mistake && problem}
          onFocus={(event) => enter(event.currentTarget)}
          onInput={(event) => type(event.currentTarget.value)}
          onBlur={() => !mistake && setTyped(undefined)}
        />
      </label>
      {mistake && (
        <small id={problem} class="bad" role="alert">
          {mistake}
        </small>
      )}
    </div>
  );
}
