import { EyeOff } from "lucide-preact";
import type { JSX } from "preact";
import { Chip } from "../../../../ui/choices";
import { Stepper } from "../../../../ui/fields";
import { Section } from "../../../../ui/layout";
import { openPanel, panelArgument } from "../../../../ui/panels";
import { toast } from "../../../../ui/toasts";
import type { Character } from "../../rules/format/character";
import { MOST_MEMBERS } from "../../rules/format/npc";
import { rested } from "../../rules/npc/making";
import { addRoles, castOf, changeRole, removeRole, resizeRole, type Role } from "../../rules/table/encounters";
import type { Encounter } from "../../rules/table/library";
import { LIMITS } from "../../rules/table/table";
import { namesOf, npcName } from "../../words/npc/names";
import { t as npcs } from "../../words/npc/npc";
import { t as table } from "../../words/npc/table";
import { AddNpcs } from "../npc/add-npcs";
import { NpcLine } from "../npc/library-rows";
import { NpcForm } from "../npc/npc-form";
import { editEncounter } from "./encounter-actions";
import { EncounterCard } from "./encounter-card";
import { t } from "./words";

const ROLE_PANEL = "encounter-npc";

const remove = (encounter: Encounter, place: number, actor: Character): void =>
  editEncounter(
    encounter,
    () => npcs.remove(npcName(actor)),
    (one) => removeRole(one, place),
  );

function RoleCard({
  encounter,
  role: { actor, hidden },
  place,
}: {
  encounter: Encounter;
  role: Role;
  place: number;
}): JSX.Element {
  const name = npcName(actor);
  const size = actor.npc?.members?.length;
  const resize = (_to: number, by: number): void =>
    editEncounter(
      encounter,
      () => `${npcs.count} (${name})`,
      (one) => resizeRole(one, place, by),
      `size ${place}`,
    );
  const hide = (to: boolean): void =>
    editEncounter(
      encounter,
      () => `${table.hidden} (${name})`,
      (one) => changeRole(one, place, () => ({ hidden: to })),
    );
  return (
    <EncounterCard
      name={name}
      line={<NpcLine actor={actor} />}
      onEdit={() => openPanel(ROLE_PANEL, String(place), `${encounter.id} ${name}`)}
      onRemove={() => remove(encounter, place, actor)}
    >
      <Chip pressed={hidden} onChange={hide}>
        <EyeOff /> {table.hidden}
      </Chip>
      {size && <Stepper label={npcs.count} value={size} min={1} max={MOST_MEMBERS} onChange={resize} />}
    </EncounterCard>
  );
}

export function EncounterCast({ encounter }: { encounter: Encounter }): JSX.Element {
  const cast = castOf(encounter);
  const place = Number(panelArgument(ROLE_PANEL));
  const edited = cast[place]?.actor;
  const add = (actors: Character[]): void => {
    if (cast.length + actors.length > LIMITS.combatants) return toast(npcs.tooMany(LIMITS.combatants));
    editEncounter(
      encounter,
      () => npcs.add(namesOf(actors)),
      (one) => addRoles(one, actors),
    );
  };
  const save = (changes: Partial<Character>): void =>
    editEncounter(
      encounter,
      () => npcs.edited,
      (one) => changeRole(one, place, ({ actor }) => ({ actor: { ...rested(actor), ...changes } })),
    );
  return (
    <Section title={t.cast}>
      {cast.length === 0 ? (
        <small>{t.noCast}</small>
      ) : (
        <ul class="npc-list" aria-label={t.cast}>
          {cast.map((role, index) => (
            <RoleCard key={index} encounter={encounter} role={role} place={index} />
          ))}
        </ul>
      )}
      <AddNpcs onAdd={add} />
      {edited && (
        <NpcForm
          panel={ROLE_PANEL}
          start={rested(edited)}
          onSave={save}
          onRemove={() => remove(encounter, place, edited)}
        />
      )}
    </Section>
  );
}
