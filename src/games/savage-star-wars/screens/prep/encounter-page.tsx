import { ArrowLeft, Pencil } from "lucide-preact";
import type { JSX } from "preact";
import { Empty } from "../../../../ui/layout";
import { goBack } from "../../../../ui/navigation";
import { isPanelOpen, openPanel } from "../../../../ui/panels";
import { removeFromLibrary } from "../../dispatch/library";
import type { Encounter } from "../../rules/table/library";
import { PREP, startAtTable } from "./encounter-actions";
import { EncounterCast } from "./encounter-cast";
import { EncounterRewards } from "./encounter-rewards";
import { EncounterVehicles } from "./encounter-vehicles";
import { ENCOUNTER_PANEL, EncounterForm } from "./encounters";
import { t } from "./words";

/** Each change is stored at once, and none reaches the table until the encounter is started. */
export function EncounterPage({ encounter }: { encounter?: Encounter }): JSX.Element {
  if (!encounter) {
    return (
      <Empty text={t.gone}>
        <a class="button" href={`#${PREP}`}>
          {t.back}
        </a>
      </Empty>
    );
  }
  const { id, name, notes } = encounter;
  const discard = (): void => {
    removeFromLibrary(id, name);
    goBack(PREP);
  };
  return (
    <>
      <div class="prep-head">
        <button class="icon-button" aria-label={t.back} onClick={() => goBack(PREP)}>
          <ArrowLeft />
        </button>
        <h2 dir="auto">{name}</h2>
      </div>
      <div class="columns">
        <div class="stack loose">
          <div class="stack">
            {notes?.trim() && (
              <p class="card npc-notes" dir="auto">
                {notes}
              </p>
            )}
            <button class="button" onClick={() => openPanel(ENCOUNTER_PANEL, id)}>
              <Pencil /> {t.nameAndNotes}
            </button>
          </div>
          <EncounterCast encounter={encounter} />
        </div>
        <div class="stack loose">
          <EncounterVehicles encounter={encounter} />
          <EncounterRewards encounter={encounter} />
          <button class="button danger" onClick={discard}>
            {t.deleteEncounter}
          </button>
        </div>
      </div>
      <div class="dock stack">
        <button class="button primary" onClick={() => startAtTable(encounter)}>
          {t.startAtTable}
        </button>
      </div>
      {isPanelOpen(ENCOUNTER_PANEL) && <EncounterForm saved={encounter} />}
    </>
  );
}
