import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { NotationError, type Notation } from "../../../../chance/notation/notation";
import { averageOf } from "../../../../chance/sum";
import { number, percent } from "../../../../i18n/format";
import { route } from "../../../../ui/navigation";
import { RealChanceSwitches } from "../../../../ui/real-chance-switches";
import { difficultyOf, oddsOfNotation } from "../../rules/rolls/from-notation";
import { activeProfile } from "../active-character";
import { RunButton } from "../combat/run-button";
import { words } from "../words";
import { drawLooseCard } from "./card-controls";
import { Controls } from "./controls";
import { isReadable, mode, reading, type, typed } from "./draft";
import { FaultMessage } from "./fault-message";
import { HistoryList } from "./history-list";
import { t } from "./messages";
import { LooseRollPanel, rollNotation } from "./roll-notation";
import "./dice.css";

const EXAMPLES = [
  ["s8", "helpTrait"],
  ["2s8w6", "helpSeveral"],
  ["s8t5r3+2", "helpTarget"],
  ["4e6", "helpExtras"],
  ["2d6!+2", "helpDamage"],
  ["{1d8!, 1d6!}kh1", "helpRoll20"],
  ["1d3+1", "helpPlain"],
] as const;

export function DiceScreen(): JSX.Element {
  const linked = route.value.query.get("roll");
  useLayoutEffect(() => {
    if (linked === null) return;
    // In a link written by hand, `s8+2` has an unescaped plus, which reads as a space.
    const withPluses = linked.replaceAll(" ", "+");
    type(!isReadable(linked) && isReadable(withPluses) ? withPluses : linked);
  }, [linked]);
  return (
    <>
      <div class="columns">
        <Controls />
        <div class="stack">
          <HistoryList />
          <div class="list">
            <RealChanceSwitches />
          </div>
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
        ) : mode.value === "running" && activeProfile.value ? (
          <RunButton primary profile={activeProfile.value} />
        ) : (
          <NotationForm />
        )}
      </div>
      <LooseRollPanel />
    </>
  );
}

function prospects(notation: Notation): string {
  const odds = oddsOfNotation(notation);
  const chances =
    odds && `${words.odds(percent(odds.success), percent(odds.raise))} ${t.against(difficultyOf(notation).target)}`;
  if (notation.kind === "sum") {
    const average = Math.round(averageOf(notation.terms, notation.modifier) * 10) / 10;
    return [t.average(number(average)), chances].filter(Boolean).join(" · ");
  }
  return notation.count === 1 ? `${chances}` : `${chances}, ${notation.kind === "extra" ? t.each : t.atLeastOne}`;
}

function NotationForm(): JSX.Element {
  const read = reading.value;
  const error = read instanceof NotationError ? read : undefined;
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!(read instanceof NotationError)) rollNotation(read);
  };
  return (
    <form class="notation" onSubmit={submit}>
      <div id="notation-note">
        {!(read instanceof NotationError) && <small data-testid="odds">{prospects(read)}</small>}
        {error && error.fault !== "empty" && <FaultMessage text={typed.value} error={error} />}
      </div>
      <input
        type="text"
        aria-label={t.notation}
        aria-describedby="notation-note"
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
    </form>
  );
}
