import { Upload } from "lucide-preact";
import type { JSX } from "preact";
import { onDemand } from "../../../../ui/on-demand";
import { isPanelOpen, openPanel } from "../../../../ui/panels";
import type { Character } from "../../rules/format/character";
import { t } from "./words";

export const ImportPanel = onDemand(async () => (await import("./actors-panel")).ActorsPanel);

interface ImportActorsProps {
  /** Gets NPCs, once the panel is closed. An Extra comes as a group of one. */
  onPick: (actors: Character[]) => void;
  /** Tells apart two of these on one screen. */
  panel?: string;
}

/** A button, and the panel that it opens. */
export function ImportActors({ onPick, panel = "import-actors" }: ImportActorsProps): JSX.Element {
  return (
    <>
      <button class="button" onClick={() => openPanel(panel)}>
        <Upload /> {t.title}
      </button>
      {isPanelOpen(panel) && <ImportPanel id={panel} onPick={onPick} />}
    </>
  );
}
