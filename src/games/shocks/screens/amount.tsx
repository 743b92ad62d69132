import type { JSX } from "preact";
import { NumberField } from "../../../ui/fields";

export const LARGEST = 999;

interface AmountProps {
  label: string;
  value: number | undefined;
  onChange: (value: number | undefined) => void;
  decimals?: boolean;
  required?: boolean;
}

/** A number that the players supply. Left empty, it is unanswered rather than 0. */
export function Amount({ onChange, required, ...field }: AmountProps): JSX.Element {
  return (
    <NumberField
      {...field}
      min={0}
      max={LARGEST}
      onChange={onChange}
      onClear={required ? undefined : () => onChange(undefined)}
    />
  );
}
