import type { JSX } from "preact";
import { common } from "./messages";

interface EditorFooterProps {
  removeLabel?: string;
  onRemove: () => void;
  onDone: () => void;
}

/** For a panel that saves as it is edited, so that there is nothing to cancel. */
export function EditorFooter({ removeLabel = common.delete, onRemove, onDone }: EditorFooterProps): JSX.Element {
  return (
    <div class="cells">
      <button class="button danger" onClick={onRemove}>
        {removeLabel}
      </button>
      <button class="button primary" onClick={onDone}>
        {common.done}
      </button>
    </div>
  );
}
