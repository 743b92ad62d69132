import { Plus } from "lucide-preact";
import type { JSX } from "preact";
import { byName } from "../../../../i18n/format";
import { listRecords } from "../../../../storage/catalogue";
import { newId } from "../../../../storage/record";
import { useStored } from "../../../../storage/ui/use-stored";
import { draftOf } from "../../../../ui/draft";
import { TextField } from "../../../../ui/fields";
import { FormPanel } from "../../../../ui/form";
import { Section } from "../../../../ui/layout";
import { isPanelOpen, openPanel } from "../../../../ui/panels";
import { toast } from "../../../../ui/toasts";
import { common } from "../../../../ui/words";
import { dispatch } from "../../dispatch/dispatch";
import { keepAsEncounter } from "../../dispatch/library";
import { TABLE_SEAT } from "../../dispatch/seat-keys";
import { characterFrom, type Character } from "../../rules/format/character";
import type { Encounter } from "../../rules/table/library";
import { roomLeft } from "../../rules/table/roster";
import { combatantFrom, LIMITS, type Combatant, type Table } from "../../rules/table/table";
import { characterKind, type CharacterSummary } from "../../state/character-kind";
import { tableInView } from "../../state/table";
import { characterName } from "../../words/names";
import { kinds, namesOf } from "../../words/npc/names";
import { t as npcs } from "../../words/npc/npc";
import { t } from "../../words/npc/table";
import { AddButton, AddNpcs } from "../npc/add-npcs";
import { NpcForm } from "../npc/npc-form";
import { dealNextRound } from "./turn-dock";

const PLAYER_FORM = "new-player";
const ENCOUNTER_FORM = "new-encounter";

/** Tells whether there was room. */
function bringIn(actors: Character[], fields: Partial<Combatant> = {}, title?: string): boolean {
  const table = tableInView.value;
  const fits = !!table && actors.length <= roomLeft(table);
  const combatants = actors.map((actor) => combatantFrom({ id: newId(), actor, ...fields }));
  if (fits) dispatch(TABLE_SEAT, "join", { combatants, title });
  else toast(npcs.tooMany(LIMITS.combatants));
  return fits;
}

const playerCalled = (name: string): Character => characterFrom({ name, species: "", npc: {} });

export function AddCombatants({ table }: { table: Table }): JSX.Element {
  const { value: stored = [] } = useStored(() => listRecords<CharacterSummary>(characterKind));
  const absent = stored
    .filter(
      ({ id, deletedAt }) => !deletedAt && !table.combatants.some((one) => [one.character, one.copyOf].includes(id)),
    )
    .sort(byName(({ summary }) => summary.name));
  const foes = table.combatants.filter(({ player }) => !player);
  const start = ({ name, actors }: Encounter): void => {
    if (bringIn(actors, {}, name) && table.round === 0) dealNextRound();
  };
  const addPlayer = (changes: Partial<Character>): void =>
    void bringIn([{ ...playerCalled(""), ...changes, name: changes.name?.trim() || kinds.player }], { player: true });
  return (
    <Section title={t.bringIn}>
      {absent.length > 0 && (
        <div class="chips" role="group" aria-label={t.onThisDevice}>
          {absent.map(({ id, summary }) => (
            <button
              key={id}
              class="chip"
              aria-label={npcs.add(characterName(summary))}
              onClick={() => bringIn([playerCalled(characterName(summary))], { player: true, character: id })}
            >
              <Plus /> {characterName(summary)}
            </button>
          ))}
        </div>
      )}
      <AddNpcs onAdd={bringIn} onStart={start}>
        <AddButton what={kinds.player} onTap={() => openPanel(PLAYER_FORM)} />
      </AddNpcs>
      {foes.length > 0 && (
        <div class="cluster gm-round">
          <button class="button quiet" onClick={() => openPanel(ENCOUNTER_FORM)}>
            {t.keepEncounter}
          </button>
          <button class="button quiet" onClick={() => dispatch(TABLE_SEAT, "leave", { ids: foes.map(({ id }) => id) })}>
            {t.clearNpcs}
          </button>
        </div>
      )}
      {isPanelOpen(PLAYER_FORM) && <NpcForm player panel={PLAYER_FORM} start={playerCalled("")} onSave={addPlayer} />}
      {isPanelOpen(ENCOUNTER_FORM) && <EncounterForm actors={foes.map(({ actor }) => actor)} />}
    </Section>
  );
}

function EncounterForm({ actors }: { actors: Character[] }): JSX.Element {
  const { value, set } = draftOf(ENCOUNTER_FORM, { name: "" });
  return (
    <FormPanel
      id={ENCOUNTER_FORM}
      title={t.keepEncounter}
      onConfirm={() => keepAsEncounter(value.name.trim() || t.encounter, actors)}
    >
      <TextField label={common.name} value={value.name} placeholder={t.encounter} onChange={(name) => set({ name })} />
      <p dir="auto">{namesOf(actors)}</p>
    </FormPanel>
  );
}
