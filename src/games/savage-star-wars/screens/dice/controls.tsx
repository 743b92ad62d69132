import type { JSX } from "preact";
import { LIMITS, NotationError, type Notation, type Term } from "../../../../chance/notation/notation";
import { OneOf } from "../../../../ui/choices";
import { Die } from "../../../../ui/die";
import { wildDie } from "../../data/rules/dice.yaml";
import { pace } from "../../data/rules/stats.yaml";
import { saveForm } from "../../dispatch/forms";
import { activeSeat } from "../../dispatch/seat-keys";
import { withNoted } from "../../rules/character/on-paper";
import { difficultyOf } from "../../rules/rolls/from-notation";
import { activeProfile } from "../../state/active-character";
import { characterName } from "../../words/names";
import { CardControls } from "./card-controls";
import { build, mode, MODES, reading, type Mode } from "./draft";
import { Setting } from "./setting";
import { t } from "./words";

const TRAIT_DICE = [4, 6, 8, 10, 12];
const PLAIN_DICE = [3, ...TRAIT_DICE, 20, 100];
const MOST = { count: 20, modifier: 30, target: 40 };

type Sum = Extract<Notation, { kind: "sum" }>;
type Single = Exclude<Notation, Sum>;

const term = (sides: number, aces: boolean): Term => ({ count: 1, sides, aces, negative: false });

const STARTS: Record<Exclude<Mode, "card">, Notation> = {
  trait: { kind: "trait", count: 1, sides: 6, modifier: 0 },
  extra: { kind: "extra", count: 1, sides: 6, modifier: 0 },
  damage: { kind: "sum", terms: [], modifier: 0 },
  running: { kind: "sum", terms: [term(pace.runningSides, false)], modifier: pace.base },
  plain: { kind: "sum", terms: [], modifier: 0 },
};

export function Controls(): JSX.Element {
  const choose = (chosen: Mode): void => {
    if (chosen === mode.value) return;
    mode.value = chosen;
    if (chosen !== "card") build(STARTS[chosen]);
  };
  return (
    <div class="stack">
      <div class="dice-modes">
        <OneOf
          label={t.mode}
          options={MODES.map((value) => ({ value, label: t[value] }))}
          value={mode.value}
          onChange={choose}
        />
      </div>
      {mode.value === "card" ? <CardControls /> : <DiceControls start={STARTS[mode.value]} />}
    </div>
  );
}

function DiceControls({ start }: { start: Notation }): JSX.Element {
  const read = reading.value;
  const notation = read instanceof NotationError ? start : read;
  if (notation.kind !== "sum") return <TraitControls notation={notation} />;
  return mode.value === "running" ? <RunningControls notation={notation} /> : <SumControls notation={notation} />;
}

function DicePicker({ picked, onPick }: { picked?: number; onPick: (sides: number) => void }): JSX.Element {
  return (
    <div class="picker dice-picker" role="group" aria-label={t.die}>
      {TRAIT_DICE.map((sides) => (
        <button key={sides} aria-pressed={sides === picked} onClick={() => onPick(sides)}>
          <Die sides={sides} look={sides === picked ? "kept" : "outline"} />
        </button>
      ))}
    </div>
  );
}

const ModifierSetting = ({ notation }: { notation: Notation }): JSX.Element => (
  <Setting
    label={t.modifier}
    value={notation.modifier}
    min={-MOST.modifier}
    max={MOST.modifier}
    onChange={(modifier) => build({ ...notation, modifier })}
  />
);

function TraitControls({ notation }: { notation: Single }): JSX.Element {
  const wild = notation.kind === "trait" ? (notation.wildSides ?? wildDie.sides) : undefined;
  return (
    <>
      <DicePicker picked={notation.sides} onPick={(sides) => build({ ...notation, sides })} />
      <div class="cells" style={{ "--cell": "max(8.5rem, 40%)" }}>
        <ModifierSetting notation={notation} />
        <Setting
          label={t.target}
          value={difficultyOf(notation).target}
          min={1}
          max={MOST.target}
          onChange={(target) => build({ ...notation, target })}
        />
        <Setting
          label={wild ? t.traitDice : t.extras}
          value={notation.count}
          min={1}
          max={MOST.count}
          onChange={(count) => build({ ...notation, count })}
        />
        {wild && (
          <Setting
            label={t.wildDie}
            value={wild}
            text={`d${wild}`}
            min={4}
            max={12}
            onChange={(_, step) => build({ ...notation, kind: "trait", wildSides: wild + 2 * step })}
          />
        )}
      </div>
    </>
  );
}

function SumControls({ notation }: { notation: Sum }): JSX.Element {
  const aces = mode.value === "damage";
  const { terms } = notation;
  const add = (sides: number): void => {
    const same = terms.find((other) => other.sides === sides && other.aces === aces && !other.negative);
    const more = terms.map((other) => (other === same ? { ...other, count: other.count + 1 } : other));
    build({ ...notation, terms: same ? more : [...terms, term(sides, aces)] });
  };
  const full = terms.reduce((sum, { count }) => sum + count, 0) >= LIMITS.dice;
  return (
    <>
      <div
        class="picker dice-picker"
        role="group"
        aria-label={t.tapToAdd}
        data-repeats
        style={{ "--across": aces ? 5 : 4 }}
      >
        {(aces ? TRAIT_DICE : PLAIN_DICE).map((sides) => (
          <button key={sides} disabled={full} onClick={() => add(sides)}>
            <Die sides={sides} look={terms.some((other) => other.sides === sides) ? "kept" : "outline"} />
          </button>
        ))}
      </div>
      {terms.length === 0 ? (
        <small class="dice-hint">{t.tapToAdd}</small>
      ) : (
        <div class="cells">
          <ModifierSetting notation={notation} />
          <button class="button" onClick={() => build({ ...notation, terms: [] })}>
            {t.clear}
          </button>
        </div>
      )}
    </>
  );
}

interface Gait {
  pace: number;
  runningSides: number;
}

function GaitControls({ gait, onChange }: { gait: Gait; onChange: (changes: Partial<Gait>) => void }): JSX.Element {
  return (
    <>
      <DicePicker picked={gait.runningSides} onPick={(runningSides) => onChange({ runningSides })} />
      <div class="cells">
        <Setting label={t.pace} value={gait.pace} min={0} max={MOST.modifier} onChange={(pace) => onChange({ pace })} />
      </div>
    </>
  );
}

const USUAL_GAIT: Gait = { pace: pace.base, runningSides: pace.runningSides };

const noteGait = (changes: Partial<Gait>): void =>
  saveForm(
    activeSeat(),
    () => t.running,
    (character) => withNoted(character, changes),
    "gait",
  );

function RunningControls({ notation }: { notation: Sum }): JSX.Element {
  const character = activeProfile.value?.character;
  if (character?.onPaper)
    return (
      <>
        <GaitControls gait={{ ...USUAL_GAIT, ...character.onPaper }} onChange={noteGait} />
        <small class="dice-hint">{t.runsOnPaper}</small>
      </>
    );
  if (character) return <small class="dice-hint">{t.runs(characterName(character))}</small>;
  const gait = { pace: notation.modifier, runningSides: notation.terms[0]?.sides ?? 0 };
  const change = ({ pace: modifier = gait.pace, runningSides }: Partial<Gait>): void =>
    build({ ...notation, modifier, ...(runningSides && { terms: [term(runningSides, false)] }) });
  return <GaitControls gait={gait} onChange={change} />;
}
