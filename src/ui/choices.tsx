import type { ComponentChildren, JSX } from "preact";

export interface Option<Value> {
  value: Value;
  label: string;
  /** A word that sets it apart from the others of a `OneOf`. */
  badge?: string;
}

interface ChipProps {
  pressed: boolean;
  onChange: (pressed: boolean) => void;
  disabled?: boolean;
  children: ComponentChildren;
}

export function Chip({ pressed, onChange, disabled, children }: ChipProps): JSX.Element {
  return (
    <button type="button" class="chip" aria-pressed={pressed} disabled={disabled} onClick={() => onChange(!pressed)}>
      {children}
    </button>
  );
}

interface OneOfProps<Value> {
  label: string;
  options: readonly Option<Value>[];
  value: Value | undefined;
  onChange: (value: Value) => void;
  /** `segments` share one row, `chips` wrap, `tabs` switch the content below. */
  look?: "segments" | "chips" | "tabs";
}

export function OneOf<Value>({ label, options, value, onChange, look = "segments" }: OneOfProps<Value>): JSX.Element {
  return (
    <div class={look} role="group" aria-label={label}>
      {options.map((option) => (
        <Chip key={String(option.value)} pressed={option.value === value} onChange={() => onChange(option.value)}>
          {option.label}
          {option.badge && (
            <>
              {" "}
              <span class="badge">{option.badge}</span>
            </>
          )}
        </Chip>
      ))}
    </div>
  );
}

interface SwitchProps {
  label: string;
  hint?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

/** A row of a `.list`. */
export function Switch({ label, hint, checked, onChange }: SwitchProps): JSX.Element {
  return (
    <label class="row">
      <span class="grow">
        {label}
        {hint && <small>{hint}</small>}
      </span>
      <input
        type="checkbox"
        role="switch"
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}
