import type { JSX } from "preact";
import type { Option } from "../../../../ui/choices";

interface AddSelectProps<Value> {
  label: string;
  options: readonly Option<Value>[];
  onPick: (value: Value) => void;
}

/** The platform's own list, used as a menu: it goes back to its label after each pick. */
export function AddSelect<Value>({ label, options, onPick }: AddSelectProps<Value>): JSX.Element {
  const pick = (select: HTMLSelectElement): void => {
    const option = options[select.selectedIndex - 1];
    select.selectedIndex = 0;
    if (option) onPick(option.value);
  };
  return (
    <select aria-label={label} onChange={(event) => pick(event.currentTarget)}>
      <option value="">{label}…</option>
      {options.map((option, index) => (
        <option key={index}>{option.label}</option>
      ))}
    </select>
  );
}
