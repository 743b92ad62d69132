import type { JSX } from "preact";
import { Chip } from "../../../../ui/choices";
import { draftOf } from "../../../../ui/draft";
import { NumberField, Select, TextField } from "../../../../ui/fields";
import { FormPanel } from "../../../../ui/form";
import { Section } from "../../../../ui/layout";
import { isPanelOpen } from "../../../../ui/panels";
import { common } from "../../../../ui/words";
import type { Die } from "../../data/schema/effect";
import { dieOptions } from "../../parts/die-choice";
import { MovedDefence, MovedDie } from "../../parts/stats/moved-figure";
import { FORCE_EDGES, PLAYED_EDGES, withAdvances, withEdge } from "../../rules/build/trackers";
import { ATTRIBUTES } from "../../rules/character/catalog";
import { withDie, withNoted } from "../../rules/character/on-paper";
import { capability, profileOf } from "../../rules/character/profile";
import type { Character } from "../../rules/format/character";
import { LONGEST_NAME } from "../../rules/format/fields";
import { MOST_NOTED } from "../../rules/format/on-paper";
import { DEFENCES, type Defence } from "../../rules/format/summary";
import { withHitsCorrected } from "../../rules/harm/hit";
import { nameOf } from "../../words/names";
import { t as paper } from "../../words/on-paper";
import { AdvancesField } from "./advances-field";
import { GrowButton } from "./on-paper-screen";
import { note } from "./note";
import { t } from "./words";

export const FIGURES_PANEL = "paper-figures";

/** A draft is JSON, so what is not given is `null`. */
type Entered = {
  name: string;
  advances: number;
  dice: Record<string, Die | null>;
  /** In the order of the taps, since one Edge may bring or take others. */
  edges: [id: string, has: boolean][];
} & Partial<Record<Defence, number | null>>;

function withEntered(
  character: Character,
  { name = character.name, advances = character.advances.length, dice = {}, edges = [], ...figures }: Partial<Entered>,
): Character {
  const defences = Object.entries(figures).map(([stat, figure]) => [stat, figure ?? undefined]);
  const edged = edges.reduce((one, [id, has]) => withEdge(one, id, has), character);
  return Object.entries(dice).reduce(
    (one, [trait, die]) => withDie(one, trait, die ?? undefined),
    withNoted(withAdvances({ ...edged, name }, advances), Object.fromEntries(defences)),
  );
}

/** Puts right what the trackers were told, or tells them ahead of time. */
export function FiguresPanel({ character }: { character: Character }): JSX.Element | null {
  if (!isPanelOpen(FIGURES_PANEL)) return null;
  const { name, onPaper, attributes, skills } = character;
  const defences = Object.fromEntries(DEFENCES.map((stat) => [stat, onPaper?.[stat] ?? null]));
  const { value, changes, set } = draftOf<Entered>(FIGURES_PANEL, {
    name,
    advances: character.advances.length,
    dice: {},
    edges: [],
    ...defences,
  });
  const entered = withEntered(character, changes);
  const save = (): void =>
    note(
      () => paper.figures,
      (one) => withHitsCorrected(one, withEntered(one, changes)),
    );
  const dieField = (trait: string): JSX.Element => {
    const stored = attributes[trait] ?? skills[trait]?.die;
    const unknown = stored || skills[trait] ? [] : [{ value: undefined, label: t.notGiven }];
    return (
      <div key={trait}>
        <Select
          label={nameOf(trait)}
          options={[...unknown, ...dieOptions(trait)]}
          value={trait in value.dice ? (value.dice[trait] ?? undefined) : stored}
          onChange={(die) => set({ dice: { ...value.dice, [trait]: die ?? null } })}
        />
        <MovedDie character={entered} trait={trait} />
      </div>
    );
  };
  const edgeChips = (ids: string[]): JSX.Element => (
    <div class="chips">
      {ids.map((id) => (
        <Chip
          key={id}
          pressed={entered.edges.some((edge) => edge.id === id)}
          onChange={(has) => set({ edges: [...value.edges, [id, has]] })}
        >
          {nameOf(id)}
        </Chip>
      ))}
    </div>
  );
  return (
    <FormPanel id={FIGURES_PANEL} title={paper.figures} onConfirm={save}>
      <TextField label={common.name} value={value.name} maxLength={LONGEST_NAME} onChange={(to) => set({ name: to })} />
      <AdvancesField character={entered} onChange={(advances) => set({ advances })} />
      <small>
        {paper.untracked} {t.figuresHint}
      </small>
      <div class="cells paper-figures">
        {DEFENCES.map((stat) => (
          <div key={stat}>
            <NumberField
              label={paper[stat]}
              value={value[stat] ?? undefined}
              min={0}
              max={MOST_NOTED}
              onChange={(figure) => set({ [stat]: figure })}
              onClear={() => set({ [stat]: null })}
            />
            <MovedDefence character={entered} stat={stat} />
          </div>
        ))}
        {[...ATTRIBUTES.map(({ id }) => id), ...Object.keys(skills)].map(dieField)}
      </div>
      {capability(profileOf(character), "force") && (
        <Section title={t.forceEdges}>
          {edgeChips(FORCE_EDGES)}
          <small>{t.withLightsaber}</small>
        </Section>
      )}
      <Section title={t.playedEdges}>{edgeChips(PLAYED_EDGES)}</Section>
      <GrowButton before={save} />
    </FormPanel>
  );
}
