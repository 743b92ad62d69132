import { Check } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { number } from "../../../i18n/format";
import { openPanel } from "../../../ui/panels";
import { rollPanel } from "../dispatch/panel-ids";
import { useSeat } from "../dispatch/seat-keys";
import type { Target } from "../rules/format/summary";
import type { OpenRoll } from "../rules/open-rolls/open-roll";
import { verdictOf } from "../rules/rolls/verdict";
import { targetName } from "../words/others";
import { words } from "../words/terms";

interface DamageButtonProps {
  /** A named target is hit once: the button then opens that roll again. */
  rolled?: OpenRoll;
  isDealt?: boolean;
  disabled?: boolean;
  /** Says which of several it is for. */
  target?: Target;
  onRoll: () => void;
  children: ComponentChildren;
}

export function DamageButton({ rolled, isDealt, disabled, target, onRoll, children }: DamageButtonProps): JSX.Element {
  const seat = useSeat();
  const isDone = rolled ? rolled.sent : isDealt;
  return (
    <button
      class={isDone ? "button" : "button primary"}
      disabled={disabled}
      onClick={rolled ? () => openPanel(rollPanel(rolled.id), seat) : onRoll}
    >
      {isDone && <Check />}
      <span>
        {rolled?.thrown ? `${words.damage} · ${number(verdictOf(rolled.thrown).best.total)}` : children}
        {target && <small dir="auto"> {targetName(target)}</small>}
      </span>
    </button>
  );
}
