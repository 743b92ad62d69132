import type { JSX } from "preact";
import { Notice, RuleLink } from "../../../../ui/layout";
import { blackToken, consumed } from "../../data/rules/tokens.yaml";
import { dispatch } from "../../dispatch/dispatch";
import { useSeat } from "../../dispatch/seat-keys";
import type { Character } from "../../rules/format/character";
import { isBeingConsumed } from "../../rules/tokens/points";
import { t } from "../../words/tokens/tokens";
import type { DiceProps, DiceView } from "../roll-view";
import "./dark-side-dues.css";

function TestOutcome({ verdict }: DiceProps<"black-test">): JSX.Element {
  const resisted = verdict.best.outcome === "success";
  return <Notice tone={resisted ? "good" : "warning"}>{resisted ? t.resisted : t.tempted}</Notice>;
}

export const blackTestView: DiceView<"black-test"> = { Consequences: TestOutcome };

export function BlackTestButton({ character }: { character: Character }): JSX.Element | null {
  const seat = useSeat();
  return character.owedTests === 0 ? null : (
    <button class="button primary" onClick={() => dispatch(seat, "roll-named", { name: "black-test" })}>
      {t.resist}
    </button>
  );
}

interface DuesProps {
  character: Character;
  /** A panel has the test's button in its footer, which is always in view. */
  inPanel?: boolean;
}

/** What the Dark Side is owed. It stays on screen until it is settled. */
export function DarkSideDues({ character, inPanel }: DuesProps): JSX.Element {
  const seat = useSeat();
  return (
    <>
      {character.owedTests > 0 && (
        <div class="dark-side-call">
          <Notice tone="warning">
            <RuleLink id={blackToken.id}>{t.owed(character.owedTests)}</RuleLink>
            {!inPanel && <BlackTestButton character={character} />}
          </Notice>
        </div>
      )}
      {isBeingConsumed(character) && (
        <Notice tone="error">
          <RuleLink id={consumed.id}>{t.beingConsumed}</RuleLink>
          <button class="button danger" onClick={() => dispatch(seat, "be-consumed", {})}>
            {t.beConsumed}
          </button>
        </Notice>
      )}
    </>
  );
}
