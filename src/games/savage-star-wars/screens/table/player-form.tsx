import type { JSX } from "preact";
import { Chip } from "../../../../ui/choices";
import { draftOf } from "../../../../ui/draft";
import { TextField } from "../../../../ui/fields";
import { FormPanel } from "../../../../ui/form";
import { Section } from "../../../../ui/layout";
import { toggled } from "../../../../ui/toggled";
import { common } from "../../../../ui/words";
import { LONGEST_TEXT } from "../../rules/format/fields";
import type { Summary } from "../../rules/format/summary";
import { DRAW_ENTRIES, initiativeWith } from "../../rules/table/paper";
import { nameOf } from "../../words/names";
import { kinds } from "../../words/npc/names";
import { t as npcs } from "../../words/npc/npc";
import { t } from "../../words/npc/table";
import { Figures } from "../npc/npc-form";

export type Noted = Summary & { notes: string };

const FIGURES = ["parry", "dodge", "toughness", "armour", "size", "woundLimit"] as const;

interface PlayerFormProps {
  panel: string;
  start: Noted;
  onSave: (changes: Partial<Noted>) => void;
  onRemove?: () => void;
}

/** Of a player with a paper sheet, only the defences and what changes the draw are noted. */
export function PlayerForm({ panel, start, onSave, onRemove }: PlayerFormProps): JSX.Element {
  const { value, changes, set } = draftOf(panel, start);
  const title = value.name.trim() || kinds.player;
  const drawWith = (drawsWith: string[]): void => set({ drawsWith, initiative: initiativeWith(drawsWith) });
  return (
    <FormPanel
      id={panel}
      title={title}
      onConfirm={() => onSave(changes)}
      onRemove={onRemove}
      removeLabel={common.remove}
    >
      <TextField label={common.name} value={value.name} placeholder={title} onChange={(name) => set({ name })} />
      <Figures noted={value} figures={FIGURES} onChange={(figure, typed) => set({ [figure]: typed })} />
      <Section title={t.drawEntries}>
        <div class="chips">
          {DRAW_ENTRIES.map(({ id }) => (
            <Chip
              key={id}
              pressed={value.drawsWith.includes(id)}
              onChange={(on) => drawWith(toggled(value.drawsWith, id, on))}
            >
              {nameOf(id)}
            </Chip>
          ))}
        </div>
      </Section>
      <TextField
        label={npcs.notes}
        rows={3}
        maxLength={LONGEST_TEXT}
        value={value.notes}
        onChange={(notes) => set({ notes })}
      />
    </FormPanel>
  );
}
