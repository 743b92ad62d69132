import { ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { language, local } from "../../../i18n/language";
import { messages } from "../../../i18n/messages";
import { READY_MADE, type ReadyMade } from "../data/ready-made";
import { readyToPlay } from "../rules/character/ready-made";
import { createCharacter } from "./active-character";

const t = messages({ created: { en: "Ready-made character added", fr: "Personnage prêt à jouer ajouté" } });

export function ReadyMadeList({ onPicked }: { onPicked?: () => void }): JSX.Element {
  const pick = (readyMade: ReadyMade): void => {
    createCharacter(() => t.created, readyToPlay(readyMade, language()));
    onPicked?.();
  };
  return (
    <div class="list">
      {READY_MADE.map((readyMade) => (
        <button key={readyMade.id} class="row" onClick={() => pick(readyMade)}>
          <span class="grow">
            <strong>{readyMade.outline.name}</strong>
            <small>{local(readyMade.pitch)}</small>
          </span>
          <ChevronRight class="muted" />
        </button>
      ))}
    </div>
  );
}
