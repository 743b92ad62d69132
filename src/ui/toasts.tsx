import { signal } from "@preact/signals";
import type { JSX } from "preact";

interface Toast {
  text: string;
  action?: { label: string; run: () => void };
}

const SHOWN_FOR_MS = 5000;

const current = signal<Toast | undefined>(undefined);

/** A passing notice. Anything that the player must not miss belongs on the screen itself. */
export function toast(text: string, action?: Toast["action"]): void {
  const shown = { text, action };
  current.value = shown;
  setTimeout(() => current.value === shown && (current.value = undefined), SHOWN_FOR_MS);
}

export function Toasts(): JSX.Element {
  const shown = current.value;
  const act = (): void => {
    current.value = undefined;
    shown?.action?.run();
  };
  return (
    <div class="toasts" role="status">
      {shown && (
        <div class="toast">
          <span>{shown.text}</span>
          {shown.action && <button onClick={act}>{shown.action.label}</button>}
        </div>
      )}
    </div>
  );
}
