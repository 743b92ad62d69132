import { Pencil, X } from "lucide-preact";
import type { JSX } from "preact";
import { byName } from "../../../../i18n/format";
import { language } from "../../../../i18n/language";
import { Section } from "../../../../ui/layout";
import { Panel } from "../../../../ui/panel";
import { closePanel, openPanel, panelArgument } from "../../../../ui/panels";
import { UndoButtons } from "../../../../ui/undo";
import { Unreadable } from "../../../../ui/unreadable";
import { common } from "../../../../ui/words";
import { OPPONENTS } from "../../data/opponents";
import { editLibrary, keepInLibrary, library } from "../../dispatch/library";
import type { Character } from "../../rules/format/character";
import { rested } from "../../rules/npc/making";
import { opponentActor } from "../../rules/npc/opponents";
import { discard, type Encounter } from "../../rules/table/library";
import { about, kinds, npcName } from "../../words/npc/names";
import { t } from "../../words/npc/npc";
import { ImportActors } from "../import/import-actors";
import { NpcForm } from "./npc-form";
import { defencesOf } from "./summary";

export const LIBRARY_PANEL = "npc-library";
const KEPT_FORM = "edit-kept-npc";

interface LibraryProps {
  onPick: (actor: Character) => void;
  /** Without it, encounters are not offered. */
  onStart?: (encounter: Encounter) => void;
}

const counted = (actor: Character): string =>
  actor.npc?.members ? `${npcName(actor)} ×\u00a0${actor.npc.members.length}` : npcName(actor);

const remove = (id: string, name: string): void =>
  editLibrary(
    () => about(name, t.removed),
    (current) => discard(current, id),
  );

export function LibraryPanel({ onPick, onStart }: LibraryProps): JSX.Element {
  const { npcs = [], encounters = [] } = library.state.value ?? {};
  const edited = npcs.find(({ id }) => id === panelArgument(KEPT_FORM));
  const closing = (action: () => void) => (): void => {
    closePanel(LIBRARY_PANEL);
    action();
  };
  const row = (actor: Character): JSX.Element => (
    <button class="row" onClick={closing(() => onPick(actor))}>
      <span class="visually-hidden">{t.add("")}</span>
      <span class="grow">
        <strong dir="auto">{counted(actor)}</strong>
        <small>{[...(actor.npc?.members ? [] : [kinds["wild-card"]]), ...defencesOf(actor)].join(" · ")}</small>
      </span>
    </button>
  );
  return (
    <>
      <Panel id={LIBRARY_PANEL} title={t.library} tools={<UndoButtons target={library} />}>
        {!library.state.value && <Unreadable status={library.status.value} />}
        {onStart && encounters.length > 0 && (
          <Section title={t.encounters}>
            <ul class="list npc-rows">
              {encounters.map((one) => (
                <li key={one.id}>
                  <button class="row" onClick={closing(() => onStart(one))}>
                    <span class="visually-hidden">{t.start("")}</span>
                    <span class="grow" dir="auto">
                      <strong>{one.name}</strong>
                      <small>{one.actors.map(counted).join(" · ")}</small>
                    </span>
                  </button>
                  <button class="icon-button" aria-label={t.remove(one.name)} onClick={() => remove(one.id, one.name)}>
                    <X />
                  </button>
                </li>
              ))}
            </ul>
          </Section>
        )}
        <Section title={t.mine}>
          {npcs.length === 0 ? (
            <small>{t.noneKept}</small>
          ) : (
            <ul class="list npc-rows">
              {npcs.toSorted(byName(({ actor }) => npcName(actor))).map(({ id, actor }) => (
                <li key={id}>
                  {row(actor)}
                  <button
                    class="icon-button"
                    aria-label={about(npcName(actor), common.edit)}
                    onClick={() => openPanel(KEPT_FORM, id)}
                  >
                    <Pencil />
                  </button>
                </li>
              ))}
            </ul>
          )}
          <ImportActors panel="import-to-library" onPick={keepInLibrary} />
        </Section>
        <Section title={t.readyMade}>
          <ul class="list npc-rows">
            {OPPONENTS.map((opponent) => (
              <li key={opponent.name.en}>{row(opponentActor(opponent, language()))}</li>
            ))}
          </ul>
        </Section>
      </Panel>
      {edited && (
        <NpcForm
          panel={KEPT_FORM}
          start={rested(edited.actor)}
          onSave={(changes) =>
            editLibrary(
              () => about(npcName(edited.actor), t.edited),
              (current) => ({
                ...current,
                npcs: current.npcs.map((one) =>
                  one.id === edited.id ? { ...one, actor: { ...rested(one.actor), ...changes } } : one,
                ),
              }),
            )
          }
          onRemove={() => remove(edited.id, npcName(edited.actor))}
        />
      )}
    </>
  );
}
