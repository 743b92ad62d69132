import type { LucideIcon } from "lucide-preact";
import type { JSX } from "preact";

interface ActionProps {
  Icon: LucideIcon;
  label: string;
  hint?: string;
  tone?: "accent" | "bad";
  onClick: () => void;
}

export function ActionRow({ Icon, label, hint, tone = "accent", onClick }: ActionProps): JSX.Element {
  return (
    <button class="row" onClick={onClick}>
      <Icon class={tone} />
      <span class="grow">
        {label}
        {hint && <small>{hint}</small>}
      </span>
    </button>
  );
}
