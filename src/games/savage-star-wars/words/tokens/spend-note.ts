import type { Token } from "../../rules/format/play";
import { givesPointAtOnce, gmEarnsRed, isBlack, type Purpose, type TokenUse } from "../../rules/tokens/spending";
import { t } from "./tokens";

/** What the player should hear after spending this token, if anything. */
export function spendNote(token: Token, use?: TokenUse, purpose: Purpose = {}): string | undefined {
  if (token === "red") return use && gmEarnsRed(token, use) ? t.gmEarnsRed : t.gmMayEarnRed;
  if (isBlack(token)) return givesPointAtOnce(token, purpose) ? t.blackGavePoint : t.blackIsSelfish;
  return undefined;
}
