import type { JSX } from "preact";
import { Chip } from "../../../../ui/choices";
import { Panel } from "../../../../ui/panel";
import { closePanel, openPanel } from "../../../../ui/panels";
import { EMBLEM_ICONS, type EmblemId } from "../../data/emblems";
import { saveForm } from "../../dispatch/forms";
import { activeSeat } from "../../dispatch/seat-keys";
import { Emblem } from "../../parts/emblem";
import { emblemOf, suggestedEmblem } from "../../rules/character/emblem";
import type { Character } from "../../rules/format/character";
import { emblemNames } from "../../words/emblems";
import { t } from "../../words/gear/gear";

const EMBLEM_PANEL = "emblem";
const EMBLEMS = Object.keys(EMBLEM_ICONS) as EmblemId[];

/** With none, the emblem follows the character's traits again. */
function choose(chosen?: EmblemId): void {
  saveForm(
    activeSeat(),
    () => t.emblem,
    ({ emblem, ...character }) => (chosen ? { ...character, emblem: chosen } : character),
  );
  closePanel(EMBLEM_PANEL);
}

export function EmblemChoice({ character }: { character: Character }): JSX.Element {
  const shown = emblemOf(character);
  return (
    <>
      <button class="button" aria-haspopup="dialog" onClick={() => openPanel(EMBLEM_PANEL)}>
        <Emblem id={shown} /> {t.emblem}
      </button>
      <Panel id={EMBLEM_PANEL} title={t.emblem}>
        {character.portrait && <small>{t.portraitFirst}</small>}
        <Chip pressed={character.emblem !== shown} onChange={() => choose()}>
          {t.suggestedEmblem(emblemNames[suggestedEmblem(character)])}
        </Chip>
        <div class="cells emblem-choice">
          {EMBLEMS.map((id) => (
            <Chip key={id} pressed={character.emblem === id} onChange={() => choose(id)}>
              <Emblem id={id} />
              {emblemNames[id]}
            </Chip>
          ))}
        </div>
      </Panel>
    </>
  );
}
