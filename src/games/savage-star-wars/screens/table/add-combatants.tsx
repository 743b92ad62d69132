import { Plus } from "lucide-preact";
import type { JSX } from "preact";
import * as v from "valibot";
import { byName } from "../../../../i18n/format";
import { listRecords } from "../../../../storage/catalogue";
import { useStored } from "../../../../storage/ui/use-stored";
import { newId } from "../../../../storage/write-ahead";
import { draftOf } from "../../../../ui/draft";
import { TextField } from "../../../../ui/fields";
import { FormPanel } from "../../../../ui/form";
import { Section } from "../../../../ui/layout";
import { isPanelOpen, openPanel, panelArgument } from "../../../../ui/panels";
import { common } from "../../../../ui/words";
import { dispatch } from "../../dispatch/dispatch";
import { keepAsEncounter } from "../../dispatch/library";
import { TABLE_SEAT } from "../../dispatch/seat-keys";
import { summarySchema } from "../../rules/format/summary";
import { designOf, type Flight, type Vehicle } from "../../rules/format/vehicle";
import { berthsOf, crewThatCameWith } from "../../rules/table/berths";
import { addFlights, withCast, type Role } from "../../rules/table/encounters";
import { findHidden, hiddenOf, npcsOf, playersOf, type Table } from "../../rules/table/table";
import { characterKind, type CharacterSummary } from "../../state/character-kind";
import { characterName } from "../../words/names";
import { kinds, npcName, someOf } from "../../words/npc/names";
import { t as npcs } from "../../words/npc/npc";
import { t } from "../../words/npc/table";
import { AddButton, AddNpcs } from "../npc/add-npcs";
import { lacksName } from "../trackers/stand-in-name";
import { AddVehicle } from "../yard/add-vehicle";
import { bringInFlights, bringInNpcs, bringInPlayer, startEncounter } from "./bring-in";
import { NAME_FORM, NameForm } from "./name-form";
import { PlayerForm, type Noted } from "./player-form";
import { SeatFromCode } from "./seat-from-code";

const PLAYER_FORM = "new-player";
const ENCOUNTER_FORM = "new-encounter";

export function AddCombatants({ table }: { table: Table }): JSX.Element {
  const { value: stored = [] } = useStored(() => listRecords<CharacterSummary>(characterKind));
  const absent = stored
    .filter(
      ({ id, deletedAt }) => !deletedAt && !playersOf(table).some((one) => [one.character, one.copyOf].includes(id)),
    )
    .sort(byName(({ summary }) => summary.name));
  const unnamed = absent.find(({ id }) => id === panelArgument(NAME_FORM));
  const foes = [...npcsOf(table), ...hiddenOf(table)];
  const berths = berthsOf(table).filter(({ record }) => !record);
  // An encounter's vehicles bring a new crew each time.
  const cast = foes.filter(({ id }) => !berths.some((berth) => crewThatCameWith(berth) === id));
  const addPlayer = ({ notes, name, ...figures }: Partial<Noted>): void =>
    void bringInPlayer({ ...figures, name: name?.trim() || kinds.player }, { notes });
  return (
    <Section title={t.bringIn}>
      {absent.length > 0 && (
        <div class="chips" role="group" aria-label={t.onThisDevice}>
          {absent.map(({ id, summary }) => (
            <button
              key={id}
              class="chip"
              aria-label={npcs.add(characterName(summary))}
              onClick={() =>
                lacksName(summary)
                  ? openPanel(NAME_FORM, id)
                  : bringInPlayer({ name: characterName(summary) }, { character: id })
              }
            >
              <Plus /> {characterName(summary)}
            </button>
          ))}
        </div>
      )}
      <AddNpcs onAdd={bringInNpcs} onStart={startEncounter}>
        <AddButton what={kinds.player} onTap={() => openPanel(PLAYER_FORM)} />
      </AddNpcs>
      <AddVehicle inFlights onAdd={bringInFlights} />
      <SeatFromCode table={table} />
      {foes.length + berths.length > 0 && (
        <div class="cluster gm-round">
          <button class="button quiet" onClick={() => openPanel(ENCOUNTER_FORM)}>
            {t.keepEncounter}
          </button>
          <button
            class="button quiet"
            onClick={() => dispatch(TABLE_SEAT, "leave", { ids: [...foes, ...berths].map(({ id }) => id) })}
          >
            {t.clearNpcs}
          </button>
        </div>
      )}
      {unnamed && <NameForm character={unnamed.id} />}
      {isPanelOpen(PLAYER_FORM) && (
        <PlayerForm
          panel={PLAYER_FORM}
          start={{ ...v.parse(summarySchema, { name: "" }), notes: "" }}
          onSave={addPlayer}
        />
      )}
      {isPanelOpen(ENCOUNTER_FORM) && (
        <EncounterForm
          flights={berths.map(({ hulls }) => ({ design: designOf(hulls[0] as Vehicle), count: hulls.length }))}
          cast={cast.map(({ id, actor }) => ({ actor, hidden: !!findHidden(table, id) }))}
        />
      )}
    </Section>
  );
}

function EncounterForm({ cast, flights }: { cast: Role[]; flights: Flight[] }): JSX.Element {
  const { value, set } = draftOf(ENCOUNTER_FORM, { name: "" });
  return (
    <FormPanel
      id={ENCOUNTER_FORM}
      title={t.keepEncounter}
      onConfirm={() =>
        keepAsEncounter(
          addFlights(withCast({ id: newId(), name: value.name.trim() || t.encounter, actors: [] }, cast), flights),
        )
      }
    >
      <TextField label={common.name} value={value.name} placeholder={t.encounter} onChange={(name) => set({ name })} />
      <p dir="auto">
        {someOf([...cast.map(({ actor }) => npcName(actor)), ...flights.map(({ design }) => design.name)])}
      </p>
    </FormPanel>
  );
}
