import { BookOpen, Plus } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { isPanelOpen, openPanel, panelArgument } from "../../../../ui/panels";
import type { Character } from "../../rules/format/character";
import { blankNpc, rested, USUAL_GROUP } from "../../rules/npc/making";
import { restedEncounter, type Encounter } from "../../rules/table/library";
import { kinds, npcName } from "../../words/npc/names";
import { t } from "../../words/npc/npc";
import { ImportActors } from "../import/import-actors";
import { LIBRARY_PANEL, LibraryPanel } from "./library-panel";
import { NpcForm } from "./npc-form";

const NEW_FORM = "new-npc";
const SIZES = { "wild-card": 0, extras: USUAL_GROUP };

interface AddNpcsProps {
  onAdd: (actors: Character[]) => void;
  onStart?: (encounter: Encounter) => void;
  /** Fits a newcomer to the side that it joins. */
  fit?: (actor: Character) => Character;
  /** For a screen that already lists the library. */
  readyMadeOnly?: boolean;
  /** One more button, before the others of its row. */
  children?: ComponentChildren;
}

export const AddButton = ({ what, onTap }: { what: string; onTap: () => void }): JSX.Element => (
  <button class="button small" aria-label={t.add(what)} onClick={onTap}>
    <Plus /> {what}
  </button>
);

/** Every way to bring an NPC in: from the library, from a stat block, or from scratch. */
export function AddNpcs({
  onAdd,
  onStart,
  fit = (actor) => actor,
  readyMadeOnly,
  children,
}: AddNpcsProps): JSX.Element {
  const kind = panelArgument(NEW_FORM) as keyof typeof SIZES | undefined;
  const blank = kind && fit(blankNpc(SIZES[kind]));
  const create = (actor: Character): void => onAdd([{ ...actor, name: npcName(actor) }]);
  return (
    <>
      <div class="npc-add">
        <button class="button" onClick={() => openPanel(LIBRARY_PANEL)}>
          <BookOpen /> {readyMadeOnly ? t.readyMade : t.library}
        </button>
        <ImportActors onPick={(actors) => onAdd(actors.map(rested).map(fit))} />
      </div>
      <div class="npc-add">
        {children}
        {(["wild-card", "extras"] as const).map((one) => (
          <AddButton key={one} what={kinds[one]} onTap={() => openPanel(NEW_FORM, one)} />
        ))}
      </div>
      {isPanelOpen(LIBRARY_PANEL) && (
        <LibraryPanel
          readyMadeOnly={readyMadeOnly}
          onPick={(actor) => onAdd([fit(rested(actor))])}
          onStart={onStart && ((encounter) => onStart(restedEncounter(encounter)))}
        />
      )}
      {blank && (
        <NpcForm panel={NEW_FORM} start={blank} fit={fit} onSave={(changes) => create({ ...blank, ...changes })} />
      )}
    </>
  );
}
