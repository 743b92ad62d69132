import { ChevronRight, Plus } from "lucide-preact";
import type { JSX } from "preact";
import { local } from "../../../i18n/language";
import { translations } from "../../../i18n/translations";
import { newId } from "../../../storage/record";
import { without, withSaved } from "../../../ui/by-id";
import { Chip, Switch } from "../../../ui/choices";
import { draftOf } from "../../../ui/draft";
import { TextField } from "../../../ui/fields";
import { FormPanel } from "../../../ui/form";
import { RowText, Section } from "../../../ui/layout";
import { openPanel, panelArgument } from "../../../ui/panels";
import { madness as rule } from "../data/shocks.yaml";
import { type Madness, type Sheet } from "../rules/sheet";
import { editSheet } from "./store";

const own = translations({
  title: { en: "Madnesses", fr: "Folies" },
  madness: { en: "Madness", fr: "Folie" },
  add: { en: "Add a madness", fr: "Ajouter une folie" },
  unnamed: { en: "To be defined", fr: "À définir" },
  temporary: { en: "Temporary", fr: "Temporaire" },
  permanent: { en: "Permanent, short of long treatment", fr: "Permanente, sauf longue thérapie" },
  note: { en: "Details, or another madness", fr: "Précisions, ou autre folie" },
  cured: { en: "Cured", fr: "Guérie" },
});

function titleOf({ kind, note }: Madness): string {
  const row = rule.kinds.find(({ id }) => id === kind);
  return [row && local(row.name), note.trim()].filter(Boolean).join(" · ") || own.unnamed;
}

export function Madnesses({ sheet }: { sheet: Sheet }): JSX.Element {
  return (
    <Section title={own.title} rule={rule.id}>
      <div class="list">
        {sheet.madnesses.map((madness) => (
          <button key={madness.id} class="row" onClick={() => openPanel("madness", madness.id)}>
            <RowText title={titleOf(madness)} detail={madness.temporary ? own.temporary : own.permanent} />
            <ChevronRight class="muted" />
          </button>
        ))}
        <button class="row" onClick={() => openPanel("madness", undefined, `new ${sheet.id}`)}>
          <Plus class="accent" /> <span class="grow accent">{own.add}</span>
        </button>
      </div>
      <MadnessPanel sheet={sheet} />
    </Section>
  );
}

function MadnessPanel({ sheet }: { sheet: Sheet }): JSX.Element {
  const stored = sheet.madnesses.find(({ id }) => id === panelArgument("madness"));
  const {
    value: madness,
    changes,
    set,
  } = draftOf<Madness>("madness", stored ?? { id: "", note: "", temporary: false });
  const save = (): void => {
    const saved = { ...madness, id: stored?.id ?? newId() };
    editSheet(
      sheet,
      () => (stored ? own.madness : own.add),
      (current) => ({ ...current, madnesses: withSaved(current.madnesses, saved, changes) }),
    );
  };
  const cure = (): void =>
    editSheet(
      sheet,
      () => own.cured,
      (current) => ({ ...current, madnesses: without(current.madnesses, madness.id) }),
    );
  return (
    <FormPanel id="madness" title={own.madness} onConfirm={save} onRemove={stored && cure} removeLabel={own.cured}>
      <div class="chips">
        {rule.kinds.map(({ id, name }) => (
          <Chip key={id} pressed={madness.kind === id} onChange={(on) => set({ kind: on ? id : undefined })}>
            {local(name)}
          </Chip>
        ))}
      </div>
      <TextField prose label={own.note} value={madness.note} onChange={(note) => set({ note })} />
      <div class="list">
        <Switch label={own.temporary} checked={madness.temporary} onChange={(temporary) => set({ temporary })} />
      </div>
    </FormPanel>
  );
}
