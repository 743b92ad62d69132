import { ChevronRight, Plus } from "lucide-preact";
import type { JSX } from "preact";
import { Section } from "../../../../../ui/layout";
import { openPanel } from "../../../../../ui/panels";
import { SKILLS } from "../../../rules/character/catalog";
import type { Character } from "../../../rules/format/character";
import { nameOf } from "../../names";
import { AddSelect } from "../add-select";
import { previewEffect } from "../effects-editor";
import { alphabetical, optionsOf } from "../options";
import { createCustom, CUSTOM_PANEL } from "./create-custom";
import { kindName, ownSwitchOf } from "./custom-panel";
import { t } from "./messages";

export function CustomPage({ character }: { character: Character }): JSX.Element {
  return (
    <>
      <p class="muted">{t.intro}</p>
      <div class="list">
        {character.custom.map((entry) => (
          <button key={entry.id} class="row" onClick={() => openPanel(CUSTOM_PANEL, entry.id)}>
            <span class="grow">
              <strong>{nameOf(entry.id)}</strong> <span class="badge">{kindName(entry)}</span>
              <small>{entry.effects.map((effect) => previewEffect(effect, ownSwitchOf(entry))).join(" ")}</small>
            </span>
            <ChevronRight class="muted" />
          </button>
        ))}
      </div>
      <Section title={t.create}>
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
      </Section>
    </>
  );
}
