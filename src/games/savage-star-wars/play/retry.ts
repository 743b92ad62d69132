import { latestRoll } from "../rules/character/moment";
import { passed, redrawTokens } from "../rules/force/draw";
import type { Character } from "../rules/format/character";
import type { HouseOptions } from "../rules/format/house-options";
import type { Token } from "../rules/format/play";
import { intendedPower } from "../rules/open-rolls/open-roll";
import { rerollTokens } from "../rules/rolls/follow-ups";
import { verdictOf } from "../rules/rolls/verdict";
import type { Call } from "./moves";
import { isSettled } from "./open-rolls";

export type Retry = Extract<Call, { type: "redraw-card" | "reroll" }>;

/** The move by which this token tries the latest roll or card again, if that failed and is still open. */
export function retryWith(actor: Character, token: Token, options: HouseOptions): Retry | undefined {
  const roll = latestRoll(actor);
  if (!roll || isSettled(actor, roll)) return undefined;
  const { id, intent, thrown } = roll;
  if ((intent.kind === "activate" || intent.kind === "maintain") && !passed(intent.draw))
    return redrawTokens(actor, intendedPower(intent), options).includes(token)
      ? { type: "redraw-card", args: { roll: id, token } }
      : undefined;
  if (thrown?.request.kind !== "trait") return undefined;
  const verdict = verdictOf(thrown);
  return verdict.best.outcome !== "success" && rerollTokens(thrown, verdict, actor, options).includes(token)
    ? { type: "reroll", args: { roll: id, payment: { token } } }
    : undefined;
}
