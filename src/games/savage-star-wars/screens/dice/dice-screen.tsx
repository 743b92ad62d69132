import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { totalOf } from "../../../../chance/lines";
import { NotationError, type Notation } from "../../../../chance/notation/notation";
import { number, percent } from "../../../../i18n/format";
import { route } from "../../../../ui/navigation";
import { usePageClass } from "../../../../ui/use-page-class";
import { RunButton } from "../../parts/run-button";
import { difficultyOf, oddsOfNotation, withLines } from "../../rules/rolls/from-notation";
import { averageOfSum } from "../../rules/rolls/notation-odds";
import { activeProfile } from "../../state/active-character";
import { words } from "../../words/terms";
import { drawLooseCard } from "./card-controls";
import { Controls } from "./controls";
import "./dice.css";
import { mode, reading, type, typed } from "./draft";
import { FaultMessage } from "./fault-message";
import { HistoryList } from "./history-list";
import { linkedRoll } from "./linked-roll";
import { OddsChart } from "./odds-chart";
import { readingInWords } from "./reading";
import { rollNotation } from "./roll-notation";
import { addedLines, StateSwitch } from "./state-switch";
import { t } from "./words";

const EXAMPLES = [
  ["s8", "helpTrait"],
  ["2s8w6", "helpSeveral"],
  ["s8t5r3+2", "helpTarget"],
  ["4e6", "helpExtras"],
  ["2d6!+2", "helpDamage"],
  ["s6 # Perception", "helpLabel"],
  ["3xs10", "helpRepeat"],
  ["{1d8!, 1d6!}kh1", "helpRoll20"],
  ["{1d8x, 1d6x}kh", "helpFoundry"],
  ["sw8", "helpDiceMaiden"],
  ["1d3+1", "helpPlain"],
] as const;

export function DiceScreen(): JSX.Element {
  const linked = route.value.query.get("roll");
  useLayoutEffect(() => {
    if (linked !== null) type(linkedRoll(linked));
  }, [linked]);
  const runner = mode.value === "running" ? activeProfile.value : undefined;
  return (
    <>
      <div class="columns">
        <div class="stack">
          <Controls />
          <StateSwitch />
          {mode.value !== "card" && !runner && <Chart />}
        </div>
        <div class="stack">
          <HistoryList />
          <details>
            <summary>{t.help}</summary>
            <div class="list lines">
              {EXAMPLES.map(([text, meaning]) => (
                <button key={text} class="row wrap" onClick={() => type(text)}>
                  <span class="grow">{t[meaning]}</span>
                  <code class="accent">{text}</code>
                </button>
              ))}
            </div>
          </details>
        </div>
      </div>
      <div class="dock stack">
        {mode.value === "card" ? (
          <button class="button primary" onClick={drawLooseCard}>
            {t.draw}
          </button>
        ) : runner ? (
          <RunButton primary profile={runner} />
        ) : (
          <NotationForm />
        )}
      </div>
    </>
  );
}

function Chart(): JSX.Element | null {
  const read = reading.value;
  return read instanceof NotationError ? null : <OddsChart notation={withLines(read, addedLines.value)} />;
}

function prospects(notation: Notation): string {
  const odds = oddsOfNotation(notation);
  const chances =
    odds && `${words.odds(percent(odds.success), percent(odds.raise))} ${t.against(difficultyOf(notation).target)}`;
  if (notation.kind === "sum") {
    const average = averageOfSum(notation);
    const figures = [average !== undefined && t.average(number(Math.round(average * 10) / 10)), chances];
    return figures.filter(Boolean).join(" · ");
  }
  const several = notation.count > 1 && (notation.kind === "extra" ? t.each : t.atLeastOne);
  return [chances, several, notation.repeats && t.eachRoll].filter(Boolean).join(", ");
}

function NotationForm(): JSX.Element {
  usePageClass("with-notation");
  const read = reading.value;
  const error = read instanceof NotationError ? read : undefined;
  const added = addedLines.value;
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!(read instanceof NotationError)) rollNotation(read, !!added);
  };
  return (
    <form class="notation" onSubmit={submit}>
      <div id="notation-note">
        {!(read instanceof NotationError) && <small data-testid="odds">{prospects(withLines(read, added))}</small>}
        {error && error.fault !== "empty" && <FaultMessage text={typed.value} error={error} />}
      </div>
      <input
        type="text"
        aria-label={t.notation}
        aria-describedby="notation-reading notation-note"
        aria-invalid={!!error && error.fault !== "empty"}
        placeholder="s8+1, 2d6!, d%…"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        enterKeyHint="go"
        value={typed.value}
        onInput={(event) => type(event.currentTarget.value)}
      />
      <button class="button primary" disabled={!!error}>
        {t.roll}
      </button>
      <small id="notation-reading" data-testid="reading">
        {!(read instanceof NotationError) && readingInWords(read, totalOf(added ?? []))}
      </small>
    </form>
  );
}
