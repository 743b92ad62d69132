import { Pencil, X } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { byName } from "../../../../i18n/format";
import { language } from "../../../../i18n/language";
import { translations } from "../../../../i18n/translations";
import { Notice, Section } from "../../../../ui/layout";
import { Panel } from "../../../../ui/panel";
import { closePanel, isPanelOpen, openPanel } from "../../../../ui/panels";
import { UndoButtons } from "../../../../ui/undo";
import { Unreadable } from "../../../../ui/unreadable";
import { common } from "../../../../ui/words";
import { FOES, PEOPLE } from "../../data/opponents";
import { keepInLibrary, library, removeFromLibrary } from "../../dispatch/library";
import type { Character } from "../../rules/format/character";
import { answersTo, opponentActor, opponentsCalled } from "../../rules/npc/opponents";
import type { Encounter } from "../../rules/table/library";
import { byTheApp } from "../../words/entries/origin";
import { about, npcName } from "../../words/npc/names";
import { t } from "../../words/npc/npc";
import { ImportActors } from "../import/import-actors";
import { castText, KEPT_FORM, KeptNpcForm, NpcLine } from "./library-rows";
import "./library.css";

export const LIBRARY_PANEL = "npc-library";

const words = translations({
  search: { en: "Search for an NPC", fr: "Chercher un PNJ" },
  foes: { en: "Opponents", fr: "Adversaires" },
  people: { en: "People to talk to", fr: "Gens à qui parler" },
  nobody: {
    en: "No NPC goes by that name. Try a role, such as “guard”, or import a stat block.",
    fr: "Aucun PNJ ne porte ce nom. Essayez un rôle, comme «\u00a0soldat\u00a0», ou importez un profil.",
  },
});

const GROUPS = [
  { group: "foes", members: FOES },
  { group: "people", members: PEOPLE },
] as const;

interface LibraryProps {
  onPick: (actor: Character) => void;
  /** Without it, encounters are not offered. */
  onStart?: (encounter: Encounter) => void;
  /** For a screen that already lists what is kept. */
  readyMadeOnly?: boolean;
}

export function LibraryPanel({ onPick, onStart, readyMadeOnly }: LibraryProps): JSX.Element {
  const { npcs = [], encounters = [] } = library.state.value ?? {};
  const [query, setQuery] = useState("");
  const isOpen = isPanelOpen(LIBRARY_PANEL);
  useEffect(() => setQuery(""), [isOpen]);
  const mine = (readyMadeOnly ? [] : npcs).filter(({ actor }) => answersTo(query, [npcName(actor)]));
  const groups = GROUPS.map(({ group, members }) => ({ group, found: opponentsCalled(query, members) })).filter(
    ({ found }) => isOpen && found.length > 0,
  );
  const isFruitless = mine.length + groups.length === 0;
  const closing = (action: () => void) => (): void => {
    closePanel(LIBRARY_PANEL);
    action();
  };
  const row = (actor: Character, group?: "foes" | "people"): JSX.Element => (
    <button class="row" onClick={closing(() => onPick(actor))}>
      <span class="visually-hidden">{t.add("")}</span>
      <NpcLine actor={actor} toTalkTo={group === "people"} />
    </button>
  );
  return (
    <>
      <Panel id={LIBRARY_PANEL} title={t.library} tools={<UndoButtons target={library} />}>
        <input
          type="search"
          class="library-search"
          aria-label={words.search}
          placeholder={words.search}
          autocomplete="off"
          maxLength={120}
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
        {isFruitless && (
          <div role="status">
            <Notice>{words.nobody}</Notice>
          </div>
        )}
        {!library.state.value && <Unreadable status={library.status.value} />}
        {onStart && !query.trim() && encounters.length > 0 && (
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
        {!readyMadeOnly && (!query.trim() || mine.length > 0 || isFruitless) && (
          <Section title={t.mine}>
            {npcs.length === 0 && <small>{t.noneKept}</small>}
            {mine.length > 0 && (
              <ul class="list npc-rows">
                {mine.toSorted(byName(({ actor }) => npcName(actor))).map(({ id, actor }) => (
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
        {groups.map(({ group, found }) => (
          <Section key={group} title={words[group]} aside={<span class="badge">{byTheApp.long}</span>}>
            <ul class="list npc-rows">
              {found.map((opponent) => (
                <li key={opponent.id}>{row(opponentActor(opponent, language()), group)}</li>
              ))}
            </ul>
          </Section>
        ))}
      </Panel>
      {!readyMadeOnly && <KeptNpcForm />}
    </>
  );
}
