import type { JSX } from "preact";
import type { Character } from "../../rules/format/character";
import type { Token } from "../../rules/format/play";
import type { OpenRoll } from "../../rules/open-rolls/open-roll";
import { isBoundByCode } from "../../rules/tokens/points";
import { t } from "../../words/tokens/tokens";
import { AgainstCode } from "./against-code";

/** Offered once for each blue token spent on the roll: only the players can judge the motive. */
export function BreakCodeButton({
  actor,
  roll,
  spent,
}: {
  actor: Character;
  roll: OpenRoll;
  spent: Token[];
}): JSX.Element | null {
  const blues = actor.npc ? 0 : spent.filter(isBoundByCode).length;
  if (blues === 0) return null;
  if ((roll.confessed ?? 0) >= blues) return <small role="status">{t.againstCode}</small>;
  return <AgainstCode class="button quiet" title={t.wasAgainstCode} character={actor} occasion={roll.id} />;
}
