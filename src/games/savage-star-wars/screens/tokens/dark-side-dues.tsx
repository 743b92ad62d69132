import type { JSX } from "preact";
import { Notice, RuleLink } from "../../../../ui/layout";
import { blackToken, consumed } from "../../data/rules/tokens.yaml";
import type { Character } from "../../rules/format/character";
import { blackTestRequest, settleBlackTest } from "../../rules/tokens/black-test";
import { beConsumed, isBeingConsumed } from "../../rules/tokens/points";
import { changeCharacter } from "../active-character";
import type { SessionProps } from "../roll/session";
import { startRoll } from "../roll/start-roll";
import { tableOptions } from "../table-options";
import { t } from "./messages";

function TestOutcome({ verdict }: SessionProps): JSX.Element {
  const resisted = verdict.best.outcome === "success";
  return <Notice tone={resisted ? "good" : "warning"}>{resisted ? t.resisted : t.tempted}</Notice>;
}

/** What the Dark Side is owed. It stays on screen until it is settled. */
export function DarkSideDues({ character }: { character: Character }): JSX.Element {
  const test = (): void =>
    startRoll({
      title: () => t.resist,
      request: blackTestRequest(character, tableOptions.value),
      settle: settleBlackTest,
      Consequences: TestOutcome,
    });
  return (
    <>
      {character.owedTests > 0 && (
        <Notice tone="warning">
          <RuleLink id={blackToken.id}>{t.owed(character.owedTests)}</RuleLink>
          <button class="button primary" onClick={test}>
            {t.resist}
          </button>
        </Notice>
      )}
      {isBeingConsumed(character) && (
        <Notice tone="error">
          <RuleLink id={consumed.id}>{t.beingConsumed}</RuleLink>
          <button class="button danger" onClick={() => changeCharacter(() => t.consumedState, beConsumed)}>
            {t.beConsumed}
          </button>
        </Notice>
      )}
    </>
  );
}
