import { formCalled } from "../../rules/force/forms";
import { oldWoundsOption } from "../../rules/force/power-options";
import { PRESETS } from "../../rules/force/presets";
import type { Power } from "../../rules/format/force";
import { woundsTooOld } from "../../rules/open-rolls/healed";
import type { Outcome } from "../../rules/open-rolls/outcomes";
import { healingText as t } from "../combat/healing";
import { optionName } from "./describe-form";
import { powerName } from "./names";

/** Why a treatment healed less than it was good for, and what would heal the rest: the power cast, or the usual one. */
export function tooOldText(
  outcomes: readonly Outcome[],
  goodFor: number,
  cast?: { power: Power; form: string },
): string {
  const count = woundsTooOld(outcomes, goodFor);
  if (count === 0) return "";
  const [remedy] = [...(cast ? [cast.power] : []), ...PRESETS].flatMap((power) => {
    const option = oldWoundsOption(formCalled(power, cast?.form));
    return option ? t.takesOption(powerName(power), optionName(option)) : [];
  });
  return [t.tooOld(count), remedy].filter(Boolean).join(" ");
}
