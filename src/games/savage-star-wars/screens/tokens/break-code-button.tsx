import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Character } from "../../rules/format/character";
import { breakCode, pointForBreakingCode } from "../../rules/tokens/points";
import { changeCharacter } from "../active-character";
import { t } from "./messages";
import { pointName } from "./point-name";

/** Offered just after a blue token is spent: only the table can judge the motive. */
export function BreakCodeButton({ character }: { character: Character }): JSX.Element {
  const [done, setDone] = useState(false);
  if (done) return <small role="status">{t.againstCodeHint(pointName(pointForBreakingCode(character)))}</small>;
  const confess = (): void => {
    changeCharacter(() => t.againstCode, breakCode);
    setDone(true);
  };
  return (
    <button class="button quiet" onClick={confess}>
      {t.wasAgainstCode}
    </button>
  );
}
