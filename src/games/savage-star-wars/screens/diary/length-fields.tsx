import type { JSX } from "preact";
import { NumberField, Select } from "../../../../ui/fields";
import { t, UNITS } from "../../words/diary";

const LONGEST_SPAN = 9999;

export type Unit = keyof typeof UNITS;

interface Length {
  amount: number;
  unit: Unit;
}

export const minutesIn = ({ amount, unit }: Length): number => Math.max(1, Math.round(amount * UNITS[unit]));

export function LengthFields({
  amount,
  unit,
  onChange,
}: Length & { onChange: (changes: Partial<Length>) => void }): JSX.Element {
  return (
    <div class="cells">
      <NumberField
        decimals
        label={t.howLong}
        value={amount}
        min={0.1}
        max={LONGEST_SPAN}
        onChange={(typed) => onChange({ amount: typed })}
      />
      <Select
        label={t.unit}
        options={(Object.keys(UNITS) as Unit[]).map((one) => ({ value: one, label: t[one] }))}
        value={unit}
        onChange={(picked) => onChange({ unit: picked })}
      />
    </div>
  );
}
