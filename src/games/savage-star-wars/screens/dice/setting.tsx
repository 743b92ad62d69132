import type { JSX } from "preact";
import { Stepper } from "../../../../ui/fields";

interface SettingProps {
  label: string;
  value: number;
  min: number;
  max: number;
  text?: string;
  onChange: (value: number, step: number) => void;
}

export function Setting(props: SettingProps): JSX.Element {
  return (
    <div class="card dice-setting">
      <small>{props.label}</small>
      <Stepper {...props} sign={props.min < 0} />
    </div>
  );
}
