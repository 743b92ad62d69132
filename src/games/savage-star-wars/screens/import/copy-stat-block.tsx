import { Copy } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { language } from "../../../../i18n/language";
import { onDemand } from "../../../../ui/on-demand";
import { toast } from "../../../../ui/toasts";
import type { Character } from "../../rules/format/character";
import { t } from "./words";

interface CopyProps {
  actor: Character;
  /** `row` is for a `.list`. */
  look?: "button" | "row";
}

/** The writer comes with the button, since Safari only copies within the tap itself. */
export const CopyStatBlock = onDemand(async () => {
  const { writeStatBlock } = await import("../../import/write");
  return function CopyButton({ actor, look = "button" }: CopyProps): JSX.Element {
    const [byHand, setByHand] = useState(false);
    const copy = async (): Promise<void> => {
      try {
        await navigator.clipboard.writeText(writeStatBlock(actor, language()));
        toast(t.copied);
      } catch {
        // Plain http has no clipboard.
        setByHand(true);
      }
    };
    return byHand ? (
      <label class={look === "row" ? "field card" : "field"}>
        <span>{t.copyByHand}</span>
        <textarea
          readOnly
          rows={6}
          value={writeStatBlock(actor, language())}
          onFocus={(event) => event.currentTarget.select()}
        />
      </label>
    ) : (
      <button class={look} onClick={copy}>
        <Copy class="accent" />
        <span class={look === "row" ? "grow" : undefined}>{t.copy}</span>
      </button>
    );
  };
});
