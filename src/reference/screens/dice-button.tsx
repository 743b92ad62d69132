import type { JSX } from "preact";
import { t } from "./messages";

export function DiceButton({ notation }: { notation: string }): JSX.Element {
  return (
    <a class="button primary" href={`#/dice?${new URLSearchParams({ roll: notation })}`}>
      {t.roll(notation)}
    </a>
  );
}
