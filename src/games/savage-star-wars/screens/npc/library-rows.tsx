import type { JSX } from "preact";
import { changeOne } from "../../../../ui/by-id";
import { panelArgument } from "../../../../ui/panels";
import { editLibrary, library, removeFromLibrary } from "../../dispatch/library";
import { Emblem } from "../../parts/emblem";
import { emblemOf } from "../../rules/character/emblem";
import type { Character } from "../../rules/format/character";
import { rested } from "../../rules/npc/making";
import { castOf } from "../../rules/table/encounters";
import type { Encounter } from "../../rules/table/library";
import { about, kinds, npcName } from "../../words/npc/names";
import { t } from "../../words/npc/npc";
import { t as table } from "../../words/npc/table";
import { flightName } from "../../words/vehicles/facts";
import { NpcForm } from "./npc-form";
import { defencesOf } from "./summary";

export const KEPT_FORM = "edit-kept-npc";

const counted = (actor: Character): string =>
  actor.npc?.members ? `${npcName(actor)} ×\u00a0${actor.npc.members.length}` : npcName(actor);

export const castText = (encounter: Encounter): string =>
  castOf(encounter)
    .map(({ actor, hidden }) => counted(actor) + (hidden ? ` (${table.hidden.toLowerCase()})` : ""))
    .concat(encounter.vehicles?.map(flightName) ?? [])
    .join(" · ");

/** What a `.row` shows of an NPC who is not in play. */
export function NpcLine({ actor, toTalkTo }: { actor: Character; toTalkTo?: boolean }): JSX.Element {
  return (
    <>
      <Emblem id={emblemOf(actor)} foe={!toTalkTo} />
      <span class="grow">
        <strong dir="auto">{counted(actor)}</strong>
        <small>
          {[
            ...(actor.npc?.members ? [] : [kinds["wild-card"]]),
            ...(toTalkTo ? [actor.notes] : defencesOf(actor)),
          ].join(" · ")}
        </small>
      </span>
    </>
  );
}

export function KeptNpcForm(): JSX.Element | null {
  const edited = library.state.value?.npcs.find(({ id }) => id === panelArgument(KEPT_FORM));
  if (!edited) return null;
  return (
    <NpcForm
      panel={KEPT_FORM}
      start={rested(edited.actor)}
      onSave={(changes) =>
        editLibrary(
          () => about(npcName(edited.actor), t.edited),
          (current) => ({
            ...current,
            npcs: changeOne(current.npcs, edited.id, ({ actor }) => ({ actor: { ...rested(actor), ...changes } })),
          }),
        )
      }
      onRemove={() => removeFromLibrary(edited.id, npcName(edited.actor))}
    />
  );
}
