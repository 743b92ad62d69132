import type { JSX } from "preact";
import { listed, number, signed } from "../../../i18n/format";
import { local } from "../../../i18n/language";
import { translations } from "../../../i18n/translations";
import { Chip } from "../../../ui/choices";
import { NumberField } from "../../../ui/fields";
import { Notice, RuleLink, Section } from "../../../ui/layout";
import { LineList } from "../../../ui/line-list";
import { Panel } from "../../../ui/panel";
import { openPanel } from "../../../ui/panels";
import { circumstances, difficulty, woundModifier } from "../data/difficulty.yaml";
import {
  difficultyLines,
  difficultyOf,
  isExclusive,
  marginOf,
  membersOf,
  nextAttempt,
  unstatedPairs,
  withCircumstance,
  without,
  withoutGroup,
  type Attempt,
  type Group,
} from "../rules/difficulty";
import { edit } from "./store";
import { t } from "./words";

const own = translations({
  base: { en: "Base ND", fr: "ND de base" },
  veryEasy: { en: "Very easy", fr: "Très facile" },
  veryHard: { en: "Very hard", fr: "Très difficile" },
  wounds: { en: "Wound modifier", fr: "Blessures" },
  easierForWounds: {
    en: (modifier: string) => `The wound modifier is added to the ND: ${modifier} makes the action easier.`,
    fr: (modifier) => `Le modificateur de blessure s’ajoute au ND : ${modifier} rend l’action plus facile.`,
  },
  countAs: { en: (modifier: string) => `Count ${modifier}`, fr: (modifier) => `Compter ${modifier}` },
  other: { en: "Free modifier", fr: "Modificateur libre" },
  rolled: { en: "Total rolled", fr: "Total obtenu" },
  none: { en: "None", fr: "Aucun" },
  scene: { en: "kept for the scene", fr: "vaut pour la scène" },
  details: { en: "Details", fr: "Détail" },
  next: { en: "New action", fr: "Autre action" },
  above: { en: (by: string) => `${by} above the ND`, fr: (by) => `${by} au-dessus du ND` },
  below: { en: (by: string) => `${by} below the ND`, fr: (by) => `${by} sous le ND` },
  tie: { en: "Tie: the GM decides", fr: "Égalité : le MJ tranche" },
  unstated: {
    en: (pair: string) => `${pair} are both counted. The text does not say whether they add up.`,
    fr: (pair) => `${pair} comptent ensemble. Le texte ne dit pas si ce cumul est permis.`,
  },
});

const LARGEST = 999;

function editAttempt(label: () => string, apply: (attempt: Attempt) => Attempt, merge?: string): void {
  edit(label, ({ attempt }) => ({ attempt: apply(attempt) }), merge);
}

type Figure = "base" | "wounds" | "other" | "rolled";

function setFigure(key: Figure, value: number | undefined): void {
  editAttempt(
    () => own[key],
    (attempt) => ({ ...attempt, [key]: value }),
    key,
  );
}

export function Calculator({ attempt }: { attempt: Attempt }): JSX.Element {
  const total = difficultyOf(attempt);
  const margin = marginOf(attempt);
  const field = (key: Figure, min: number, onClear?: () => void): JSX.Element => (
    <NumberField
      label={own[key]}
      value={attempt[key]}
      min={min}
      max={LARGEST}
      onChange={(value) => setFigure(key, value)}
      onClear={onClear}
    />
  );
  return (
    <>
      <div class="columns turns-groups">
        <div class="segments turns-values turns-base">
          {field("base", 0)}
          {(["veryEasy", "veryHard"] as const).map((step) => (
            <Chip
              key={step}
              pressed={attempt.base === difficulty[step]}
              onChange={() => setFigure("base", difficulty[step])}
            >
              {own[step]} <small>{difficulty[step]}</small>
            </Chip>
          ))}
        </div>
        <div class="stack">
          <div class="cells">
            {field("wounds", -LARGEST, () => setFigure("wounds", 0))}
            {field("other", -LARGEST, () => setFigure("other", 0))}
          </div>
          {attempt.wounds < 0 && <NegativeWounds wounds={attempt.wounds} />}
        </div>
        {circumstances.groups.map((group) => (
          <GroupChips key={group.id} group={group} attempt={attempt} />
        ))}
      </div>
      {unstatedPairs(attempt).map((pair) => (
        <Notice key={pair[0]?.id}>{own.unstated(listed(pair.map(({ name }) => local(name))))}</Notice>
      ))}
      <div class="dock turns-total">
        <p class="grow" role="status">
          <span class="muted">ND</span> <span class="figure">{number(total)}</span>
        </p>
        <button class="button small" onClick={() => editAttempt(() => own.next, nextAttempt)}>
          {own.next}
        </button>
        <button class="button small primary" onClick={() => openPanel("difficulty")}>
          {own.details}
        </button>
      </div>
      <Panel id="difficulty" title={t.difficulty}>
        <LineList base lowerIsBetter lines={difficultyLines(attempt)} total={total} />
        {field("rolled", 0, () => setFigure("rolled", undefined))}
        <div role="status">{margin !== undefined && <Margin margin={margin} />}</div>
      </Panel>
    </>
  );
}

/** Many sheets write a penalty with a minus, whereas here a higher figure is worse. */
function NegativeWounds({ wounds }: { wounds: number }): JSX.Element {
  return (
    <div role="alert">
      <Notice tone="warning">
        <RuleLink id={woundModifier.id}>{own.easierForWounds(signed(wounds))}</RuleLink>
        <button class="button small" onClick={() => setFigure("wounds", -wounds)}>
          {own.countAs(signed(-wounds))}
        </button>
      </Notice>
    </div>
  );
}

function Margin({ margin }: { margin: number }): JSX.Element {
  if (margin === 0) return <p class="figure warning">{own.tie}</p>;
  const by = number(Math.abs(margin));
  return <p class={`figure ${margin > 0 ? "good" : "bad"}`}>{margin > 0 ? own.above(by) : own.below(by)}</p>;
}

function GroupChips({ group, attempt }: { group: Group; attempt: Attempt }): JSX.Element {
  const members = membersOf(group);
  const chosen = members.filter(({ id }) => attempt.circumstances.includes(id));
  const clear = (): void =>
    editAttempt(
      () => t.about(local(group.name), own.none),
      (current) => withoutGroup(current, group),
    );
  return (
    <Section title={local(group.name)} rule={circumstances.id} aside={group.scene && <small>{own.scene}</small>}>
      <div
        class={`segments turns-values turns-group${isExclusive(group) ? " exclusive" : ""}`}
        role="group"
        aria-label={local(group.name)}
      >
        {isExclusive(group) && (
          <Chip pressed={chosen.length === 0} onChange={clear}>
            {own.none}
          </Chip>
        )}
        {members.map((member) => (
          <Chip
            key={member.id}
            pressed={chosen.includes(member)}
            onChange={(on) =>
              editAttempt(
                () => local(member.name),
                (current) => (on ? withCircumstance : without)(current, member.id),
              )
            }
          >
            {local(member.short ?? member.name)} <small>{signed(member.add)}</small>
          </Chip>
        ))}
      </div>
    </Section>
  );
}
