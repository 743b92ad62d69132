import type { JSX } from "preact";
import { RuleLink } from "../../../../ui/layout";
import { damageEffects, woundCap } from "../../data/rules/harm.yaml";
import type { DamageEffect } from "../../rules/harm/damage";
import { harmText as t } from "../../words/combat/harm";

export function EffectReason({ effect: { margin, because } }: { effect: DamageEffect }): JSX.Element {
  if (because === "cap") return <RuleLink id={woundCap.id}>{t.cap(woundCap.cap)}</RuleLink>;
  const reason = because ? t[because] : margin < 0 ? t.under(-margin) : t.over(margin, damageEffects.perWound);
  return <RuleLink id={damageEffects.id}>{reason}</RuleLink>;
}
