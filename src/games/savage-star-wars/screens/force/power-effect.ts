import { signed } from "../../../../i18n/format";
import { local } from "../../../../i18n/language";
import { opposedRolls, raises, traitRolls } from "../../data/rules/dice.yaml";
import { activation } from "../../data/rules/force.yaml";
import type { Profile } from "../../rules/character/profile";
import type { Activation } from "../../rules/force/activation";
import { durationOf } from "../../rules/force/active-powers";
import { areaOf, castResult, resistanceTo } from "../../rules/force/casting";
import type { Score } from "../../rules/rolls/verdict";
import { timeText } from "../../words/force/describe";
import { areaText, rangeText } from "../../words/force/describe-form";
import { resultText } from "../../words/force/describe-result";
import { t } from "../../words/force/effects";
import { t as force } from "../../words/force/force";
import { nameOf } from "../../words/names";
import { statement, type Statement } from "./statement";

/** What a power that worked does, and what its target may do about it. `heals` is for a cure that fell short. */
export function effectStatements(
  profile: Profile,
  { power, casting }: Activation,
  score: Score,
  heals?: number,
): Statement[] {
  const { form } = casting;
  const rule = power.preset ?? activation.id;
  const resistance = resistanceTo(casting, score);
  // The raise of an opposed roll depends on the target's total, which is not known yet.
  const isOpen = resistance?.by === "opposed" && !form.forCaster;
  const result = resultText({ ...castResult(casting, score.raises > 0 && !isOpen), ...(heals && { heals }) });
  const time = durationOf(profile, form);
  const lasting = time
    ? t.lasts(result, timeText(time))
    : [result, form.until && local(form.until)].filter(Boolean).join(", ");
  const plain = time ? force.worksFor(timeText(time)) : force.works;
  const where = [!casting.onSelf && rangeText(casting, profile), areaText(areaOf(casting))].filter(Boolean);
  const does = [result ? `${lasting}.` : plain, where.length > 0 && `${t.labelled(t.range, where.join(" · "))}.`];
  if (!resistance) return [statement(rule, does)];
  const { trait, by, modifier, target } = resistance;
  const roll = nameOf(trait) + (modifier ? ` ${signed(modifier)}` : "");
  const answers = [
    (by === "escape" ? t.targetEscapes : t.targetResists)(roll, target),
    isOpen && !!form.raise && t.raiseIf(target - raises.step, resultText(castResult(casting, true))),
  ];
  return [statement(rule, does), statement(by === "opposed" ? opposedRolls.id : traitRolls.id, answers)];
}
