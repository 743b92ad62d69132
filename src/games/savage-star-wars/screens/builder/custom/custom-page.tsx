import { ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { Section } from "../../../../../ui/layout";
import { openPanel } from "../../../../../ui/panels";
import { CreateButtons } from "../../../parts/editors/create-buttons";
import { CUSTOM_PANEL } from "../../../parts/editors/create-custom";
import { effectsText, kindName } from "../../../parts/editors/entry-form";
import { activeCharacter } from "../../../state/active-character";
import { t } from "../../../words/build/custom";
import { nameOf } from "../../../words/names";

/** The entries that the character holds, without those that are only on offer. */
export function CustomPage(): JSX.Element {
  return (
    <>
      <p class="muted">{t.intro}</p>
      <div class="list">
        {activeCharacter.value?.custom.map((entry) => (
          <button key={entry.id} class="row" onClick={() => openPanel(CUSTOM_PANEL, entry.id)}>
            <span class="grow">
              <strong>{nameOf(entry.id)}</strong> <span class="badge">{kindName(entry)}</span>
              <small>{effectsText(entry)}</small>
            </span>
            <ChevronRight class="muted" />
          </button>
        ))}
      </div>
      <Section title={t.create}>
        <CreateButtons />
      </Section>
      <a class="button quiet" href="#/packs">
        {t.packs}
      </a>
    </>
  );
}
