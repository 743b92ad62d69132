import { Pencil, X } from "lucide-preact";
import type { JSX } from "preact";
import { byName } from "../../../../i18n/format";
import { language } from "../../../../i18n/language";
import { Section } from "../../../../ui/layout";
import { Panel } from "../../../../ui/panel";
import { closePanel, openPanel } from "../../../../ui/panels";
import { UndoButtons } from "../../../../ui/undo";
import { Unreadable } from "../../../../ui/unreadable";
import { common } from "../../../../ui/words";
import { OPPONENTS } from "../../data/opponents";
import { keepInLibrary, library, removeFromLibrary } from "../../dispatch/library";
import type { Character } from "../../rules/format/character";
import { opponentActor } from "../../rules/npc/opponents";
import type { Encounter } from "../../rules/table/library";
import { about, npcName } from "../../words/npc/names";
import { t } from "../../words/npc/npc";
import { ImportActors } from "../import/import-actors";
import { castText, KEPT_FORM, KeptNpcForm, NpcLine } from "./library-rows";

export const LIBRARY_PANEL = "npc-library";

interface LibraryProps {
  onPick: (actor: Character) => void;
  /** Without it, encounters are not offered. */
  onStart?: (encounter: Encounter) => void;
  /** For a screen that already lists what is kept. */
  readyMadeOnly?: boolean;
}

export function LibraryPanel({ onPick, onStart, readyMadeOnly }: LibraryProps): JSX.Element {
  const { npcs = [], encounters = [] } = library.state.value ?? {};
  const closing = (action: () => void) => (): void => {
    closePanel(LIBRARY_PANEL);
    action();
  };
  const row = (actor: Character): JSX.Element => (
    <button class="row" onClick={closing(() => onPick(actor))}>
      <span class="visually-hidden">{t.add("")}</span>
      <NpcLine actor={actor} />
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
                      <small>{castText(one)}</small>
                    </span>
                  </button>
                  <button
                    class="icon-button"
                    aria-label={t.remove(one.name)}
                    onClick={() => removeFromLibrary(one.id, one.name)}
                  >
                    <X />
                  </button>
                </li>
              ))}
            </ul>
          </Section>
        )}
        {!readyMadeOnly && (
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
        )}
        <Section title={t.readyMade}>
          <ul class="list npc-rows">
            {OPPONENTS.map((opponent) => (
              <li key={opponent.name.en}>{row(opponentActor(opponent, language()))}</li>
            ))}
          </ul>
        </Section>
      </Panel>
      {!readyMadeOnly && <KeptNpcForm />}
    </>
  );
}
