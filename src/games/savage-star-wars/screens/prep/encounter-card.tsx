import { X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { common } from "../../../../ui/words";
import { about } from "../../words/npc/names";
import { t as npcs } from "../../words/npc/npc";

interface EncounterCardProps {
  name: string;
  line: JSX.Element;
  onEdit: () => void;
  onRemove: () => void;
  children: ComponentChildren;
}

/** An NPC or a flight of an encounter. Its children are its settings. */
export function EncounterCard({ name, line, onEdit, onRemove, children }: EncounterCardProps): JSX.Element {
  return (
    <li class="card">
      <div class="npc-head">
        <button class="row" onClick={onEdit}>
          <span class="visually-hidden">{about(common.edit, "")}</span>
          {line}
        </button>
        <button class="icon-button" aria-label={npcs.remove(name)} onClick={onRemove}>
          <X />
        </button>
      </div>
      <div class="cluster prep-role" role="group" aria-label={name}>
        {children}
      </div>
    </li>
  );
}
