import { ChevronRight, Plus } from "lucide-preact";
import type { JSX } from "preact";
import { Section } from "../../../../../ui/layout";
import { openPanel } from "../../../../../ui/panels";
import { SKILLS } from "../../../rules/character/catalog";
import { activeCharacter } from "../../../state/active-character";
import { nameOf } from "../../names";
import { AddSelect } from "../add-select";
import { alphabetical, optionsOf } from "../options";
import { createCustom, CUSTOM_PANEL } from "./create-custom";
import { effectsText, kindName } from "./entry-form";
import { t } from "./messages";

export function CreateButtons(): JSX.Element {
  return (
    <>
      {(["edge", "hindrance", "species"] as const).map((kind) => (
        <button key={kind} class="button" onClick={() => createCustom(kind)}>
          <Plus /> {t[kind]}
        </button>
      ))}
      <AddSelect
        label={t.specialisation}
        options={alphabetical(optionsOf(SKILLS.filter(({ specialised }) => specialised)))}
        onPick={(skill) => createCustom("specialisation", { skill })}
      />
    </>
  );
}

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
