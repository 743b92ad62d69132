import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Chance } from "../../../../chance/chance";
import type { RolledDie } from "../../../../chance/dice";
import { formatNotation, LIMITS, type Notation } from "../../../../chance/notation/notation";
import { rollSum, type RolledSum } from "../../../../chance/sum";
import type { TraitDice } from "../../../../chance/trait-roll";
import { number } from "../../../../i18n/format";
import { inBothLanguages } from "../../../../i18n/language";
import { newId } from "../../../../storage/record";
import { Faces } from "../../../../ui/die";
import { Panel } from "../../../../ui/panel";
import { openPanel } from "../../../../ui/panels";
import { withChance } from "../../../../ui/with-chance";
import { difficultyOf, judgeExtras, judgeSum, requestOf, rollExtras } from "../../rules/rolls/from-notation";
import type { Score } from "../../rules/rolls/verdict";
import { logRoll } from "../roll/history";
import { openRoll } from "../roll/open-roll";
import { outcomeText } from "../words";
import { t } from "./messages";
import { Setting } from "./setting";

const PANEL = "loose-roll";

/** Plain dice or a batch of Extras: nobody's tokens apply, so it needs no more than this panel. */
interface LooseRoll {
  id: string;
  notation: Notation;
  rolled: RolledSum | TraitDice[];
}

interface Row {
  dice: (RolledDie & { negative?: boolean })[];
  total: number;
  score?: Score;
}

const latest = signal<LooseRoll | undefined>(undefined);

const titleOf = (notation: Notation): string => formatNotation(notation).replaceAll("-", "−");

function rowsOf({ notation, rolled }: LooseRoll): Row[] {
  if (Array.isArray(rolled))
    return judgeExtras(notation, rolled).map((score) => ({ dice: [score.die], total: score.total, score }));
  const total = rolled.total + notation.modifier;
  return [{ dice: rolled.dice, total, score: judgeSum(notation, total) }];
}

function show(roll: LooseRoll): void {
  const rows = rowsOf(roll);
  const only = rows.length === 1 ? rows[0]?.score : undefined;
  latest.value = roll;
  logRoll({
    id: roll.id,
    title: inBothLanguages(() => titleOf(roll.notation)),
    totals: rows.map(({ total }) => total),
    outcome: inBothLanguages(() => (only ? outcomeText(only) : "")),
    dice: rows.flatMap(({ dice }) => dice.map(({ sides, faces }) => ({ sides, faces }))),
  });
}

export function rollNotation(notation: Notation): void {
  const request = requestOf(notation);
  if (request) {
    // The modifier and the target can be changed afterwards, so the title names the dice alone.
    const title = titleOf({
      ...notation,
      modifier: 0,
      target: request.kind === "damage" ? notation.target : undefined,
    });
    return openRoll({
      title: () => title,
      request,
      nobody: notation.kind === "extra",
      Consequences: ({ verdict, session: { roll } }) => (
        <>
          {request.kind === "damage" && <Outcome score={judgeSum(notation, verdict.best.total)} />}
          {roll.character?.fight && <small>{t.noModifiers}</small>}
        </>
      ),
    });
  }
  const roll = (chance: Chance): LooseRoll["rolled"] =>
    notation.kind === "sum" ? rollSum(notation.terms, chance) : rollExtras(notation, chance);
  withChance(roll, (rolled) => {
    show({ id: newId(), notation, rolled });
    openPanel(PANEL);
  });
}

function Outcome({ score }: { score?: Score }): JSX.Element | null {
  return score ? <strong class={score.outcome === "success" ? "good" : "bad"}>{outcomeText(score)}</strong> : null;
}

export function LooseRollPanel(): JSX.Element | null {
  const roll = latest.value;
  if (!roll) return null;
  const { notation } = roll;
  const rows = rowsOf(roll);
  const revise = (change: { modifier: number } | { target: number }): void =>
    show({ ...roll, notation: { ...notation, ...change } });
  return (
    <Panel
      id={PANEL}
      title={titleOf(notation)}
      footer={
        <button class="button primary" onClick={() => rollNotation(notation)}>
          {t.again}
        </button>
      }
    >
      <div key={roll.id} class="list loose-roll" role="status">
        {rows.map(({ dice, total, score }, index) => (
          <div key={index} class="row" data-testid="die-result">
            <span class="grow cluster">
              {dice.map((die, place) => [die.negative && "−", <Faces key={place} die={die} />])}
            </span>
            <Outcome score={score} />
            <span class={rows.length > 1 ? "figure" : "figure huge"} data-testid="roll-total">
              {number(total)}
            </span>
          </div>
        ))}
      </div>
      <div class="cells">
        <Setting
          label={t.modifier}
          value={notation.modifier}
          min={-LIMITS.number}
          max={LIMITS.number}
          onChange={(modifier) => revise({ modifier })}
        />
        {rows[0]?.score && (
          <Setting
            label={t.target}
            value={difficultyOf(notation).target}
            min={1}
            max={LIMITS.number}
            onChange={(target) => revise({ target })}
          />
        )}
      </div>
    </Panel>
  );
}
