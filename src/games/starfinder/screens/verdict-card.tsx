import { Check, X } from "lucide-preact";
import type { JSX } from "preact";
import { totalOf } from "../../../chance/lines";
import { percent, signed } from "../../../i18n/format";
import { local } from "../../../i18n/language";
import { RuleLink } from "../../../ui/layout";
import { usePageClass } from "../../../ui/use-page-class";
import { concealment, names, unseen } from "../data/awareness.yaml";
import { darkness, dimLight, light } from "../data/light.yaml";
import { blindsight, darkvision } from "../data/senses.yaml";
import { viewOf, type View } from "../rules/senses";
import { judgeSighting, stealthBonus, type Sighting } from "../rules/sighting";
import { t } from "./words";

const RULE_OF_VIEW: Record<View, string> = {
  clear: light.id,
  dim: dimLight.id,
  monochrome: darkvision.id,
  blindsight: blindsight.id,
  invisible: unseen.id,
  blinded: darkness.id,
};

export function VerdictCard({ sighting }: { sighting: Sighting }): JSX.Element {
  usePageClass("with-pinned");
  const { state, missChance, offGuard } = judgeSighting(sighting);
  const view = viewOf(sighting);
  return (
    <div class="card stack pinned sighting">
      <div class="sighting-head" role="status">
        <div class="grow">
          <h2 class={state.attack ? "good" : "bad"}>{state.attack ? t.canAttack : t.cannotAttack}</h2>
          <RuleLink id={state.rule}>{local(names[state.rule as keyof typeof names])}</RuleLink>
        </div>
        {missChance === undefined ? (
          <RuleLink id={unseen.id}>
            <b class="figure">{signed(totalOf(stealthBonus(sighting)))}</b> <small>{t.toStealth}</small>
          </RuleLink>
        ) : (
          <RuleLink id={concealment.id}>
            <b class="figure">{percent(missChance / 100)}</b> <small>{t.missChance}</small>
          </RuleLink>
        )}
      </div>
      <ul class="cells sighting-facts">
        <Fact holds text={t.area} />
        <Fact holds={state.target} text={t.targeted} />
        <Fact holds={state.hide} text={t.mayHide} />
        <Fact holds={offGuard} text={t.offGuard} />
      </ul>
      <small>
        <RuleLink id={RULE_OF_VIEW[view]}>{t[view]}</RuleLink>
      </small>
    </div>
  );
}

function Fact({ holds, text }: { holds: boolean; text: string }): JSX.Element {
  return (
    <li class={holds ? undefined : "muted"}>
      {holds ? <Check class="accent" aria-hidden /> : <X aria-hidden />}
      <span class="visually-hidden">{holds ? t.yes : t.no} </span>
      {text}
    </li>
  );
}
