import { ChevronRight, Plus } from "lucide-preact";
import type { JSX } from "preact";
import { local } from "../../../i18n/language";
import { messages } from "../../../i18n/messages";
import { newId } from "../../../storage/record";
import { Chip, Switch } from "../../../ui/choices";
import { TextField } from "../../../ui/fields";
import { Section } from "../../../ui/layout";
import { common } from "../../../ui/messages";
import { Panel } from "../../../ui/panel";
import { closePanel, openPanel, panelArgument } from "../../../ui/panels";
import { madness as rule } from "../data/shocks.yaml";
import { withMadness, type Madness, type Sheet } from "../rules/sheet";
import { changeOne, editSheet } from "./store";

const own = messages({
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
  const open = sheet.madnesses.find(({ id }) => id === panelArgument("madness"));
  const add = (): void => {
    const id = newId();
    editSheet(
      sheet,
      () => own.add,
      (current) => withMadness(current, id, false),
    );
    openPanel("madness", id);
  };
  return (
    <Section title={own.title} rule={rule.id}>
      <div class="list">
        {sheet.madnesses.map((madness) => (
          <button key={madness.id} class="row" onClick={() => openPanel("madness", madness.id)}>
            <span class="grow">
              <strong>{titleOf(madness)}</strong>
              <small>{madness.temporary ? own.temporary : own.permanent}</small>
            </span>
            <ChevronRight class="muted" />
          </button>
        ))}
        <button class="row" onClick={add}>
          <Plus class="accent" /> <span class="grow accent">{own.add}</span>
        </button>
      </div>
      {open && <MadnessPanel sheet={sheet} madness={open} />}
    </Section>
  );
}

function MadnessPanel({ sheet, madness }: { sheet: Sheet; madness: Madness }): JSX.Element {
  const change = (fields: Partial<Madness>): void =>
    editSheet(
      sheet,
      () => own.madness,
      ({ madnesses }) => ({ madnesses: changeOne(madnesses, madness.id, () => fields) }),
      `madness:${madness.id}`,
    );
  const cure = (): void => {
    closePanel("madness");
    editSheet(
      sheet,
      () => own.cured,
      ({ madnesses }) => ({ madnesses: madnesses.filter(({ id }) => id !== madness.id) }),
    );
  };
  const footer = (
    <div class="cells">
      <button class="button" onClick={cure}>
        {own.cured}
      </button>
      <button class="button primary" onClick={() => closePanel("madness")}>
        {common.done}
      </button>
    </div>
  );
  return (
    <Panel id="madness" title={own.madness} footer={footer}>
      <div class="chips">
        {rule.kinds.map(({ id, name }) => (
          <Chip key={id} pressed={madness.kind === id} onChange={(on) => change({ kind: on ? id : undefined })}>
            {local(name)}
          </Chip>
        ))}
      </div>
      <TextField label={own.note} value={madness.note} onChange={(note) => change({ note })} />
      <div class="list">
        <Switch label={own.temporary} checked={madness.temporary} onChange={(temporary) => change({ temporary })} />
      </div>
    </Panel>
  );
}
