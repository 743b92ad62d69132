import type { JSX } from "preact";
import { OneOf } from "../../../../ui/choices";
import { draftOf, type Draft } from "../../../../ui/draft";
import { NumberField, Stepper, TextField } from "../../../../ui/fields";
import { FormPanel } from "../../../../ui/form";
import { Section } from "../../../../ui/layout";
import { common } from "../../../../ui/words";
import type { Character } from "../../rules/format/character";
import { LONGEST_TEXT } from "../../rules/format/fields";
import { MOST_MEMBERS, MOST_PRINTED, MOST_WOUND_LIMIT, PRINTED, type Printed } from "../../rules/format/npc";
import { blankNpc, resized, USUAL_GROUP } from "../../rules/npc/making";
import { kinds, npcName } from "../../words/npc/names";
import { t } from "../../words/npc/npc";
import { t as sheet } from "../../words/sheet";
import { FeatureFields, GearFields, PowerFields, TraitFields } from "./form-lists";
import { TokenFields } from "./token-fields";

export const NPC_FORM = "edit-npc";

interface NpcFormProps {
  panel: string;
  start: Character;
  onSave: (changes: Partial<Character>) => void;
  onRemove?: () => void;
  /** Fits one that becomes a Wild Card to its side. */
  fit?: (actor: Character) => Character;
}

export function NpcForm({ panel, start, onSave, onRemove, fit }: NpcFormProps): JSX.Element {
  const draft = draftOf(panel, start);
  const { value: actor, changes, set } = draft;
  const title = npcName(actor);
  return (
    <FormPanel
      id={panel}
      title={title}
      onConfirm={() => onSave(changes)}
      onRemove={onRemove}
      removeLabel={common.remove}
    >
      <TextField label={common.name} value={actor.name} placeholder={title} onChange={(name) => set({ name })} />
      <Numbers {...draft} fit={fit} />
      <TraitFields {...draft} />
      <Figures
        noted={actor.npc}
        figures={PRINTED}
        onChange={(figure, value) => set({ npc: { ...actor.npc, [figure]: value } })}
      />
      <GearFields {...draft} />
      <PowerFields {...draft} />
      <FeatureFields {...draft} />
      {!actor.npc?.members && <TokenFields start={start} {...draft} />}
      <TextField
        label={t.notes}
        rows={3}
        maxLength={LONGEST_TEXT}
        value={actor.notes}
        onChange={(notes) => set({ notes })}
      />
    </FormPanel>
  );
}

function Numbers({ value, set, fit = (actor) => actor }: Draft<Character> & Pick<NpcFormProps, "fit">): JSX.Element {
  const { npc = {}, tokens } = value;
  const size = npc.members?.length ?? 0;
  const become = (extras: boolean): void =>
    set({
      npc: resized({ ...npc, ownTokens: undefined }, extras ? USUAL_GROUP : 0),
      tokens: { ...fit(blankNpc(extras ? USUAL_GROUP : 0)).tokens, yellow: tokens.yellow },
    });
  return (
    <>
      <OneOf
        label={t.kind}
        options={[false, true].map((value) => ({ value, label: kinds[value ? "extras" : "wild-card"] }))}
        value={size > 0}
        onChange={(extras) => extras !== size > 0 && become(extras)}
      />
      {size > 0 && (
        <div class="cluster">
          <span class="grow">{t.count}</span>
          <Stepper
            label={t.count}
            value={size}
            min={1}
            max={MOST_MEMBERS}
            onChange={(to) => set({ npc: resized(npc, to) })}
          />
        </div>
      )}
    </>
  );
}

interface FiguresProps<Figure extends Printed> {
  noted?: Partial<Record<Figure, number>>;
  figures: readonly Figure[];
  onChange: (figure: Figure, value?: number) => void;
}

export function Figures<Figure extends Printed>({ noted, figures, onChange: note }: FiguresProps<Figure>): JSX.Element {
  const label = (figure: Printed): string =>
    figure === "parry" || figure === "dodge" || figure === "pace" ? sheet[figure] : t[figure];
  return (
    <Section title={t.figures} aside={figures.length === PRINTED.length && <small>{t.figuresHint}</small>}>
      <div class="cells npc-figures">
        {figures.map((figure) => (
          <NumberField
            key={figure}
            label={label(figure)}
            value={noted?.[figure]}
            min={figure === "size" ? -MOST_PRINTED : 0}
            max={figure === "woundLimit" ? MOST_WOUND_LIMIT : MOST_PRINTED}
            onChange={(value) => note(figure, value)}
            onClear={() => note(figure)}
          />
        ))}
      </div>
    </Section>
  );
}
