import type { JSX } from "preact";
import { number, percent, signed } from "../../../i18n/format";
import { RuleLink } from "../../../ui/layout";
import { usePageClass } from "../../../ui/use-page-class";
import { cover, diversion, hide, invisibility, observed, ranger, sniping } from "../data/hiding.yaml";
import { judgeAttempt, type Obstacle, type Remark } from "../rules/attempt";
import { oddsOfHiding } from "../rules/contest";
import { spotsOf, type Shown } from "./hiding";
import { t } from "./words";

const RULE_OF: Record<Obstacle | Remark, string> = {
  "no-cover": cover.id,
  observed: observed.id,
  "not-hidden": sniping.id,
  "too-close": sniping.id,
  "ranger-cover": ranger.id,
  "ranger-observed": ranger.id,
  "invisible-cover": invisibility.id,
  "area-known": observed.id,
  "too-far": diversion.id,
  spotted: observed.id,
};

const WARNINGS: (Obstacle | Remark)[] = ["too-far", "spotted"];

export function VerdictCard({ hiding, profile, modifier }: Shown): JSX.Element {
  usePageClass("with-pinned");
  const { status, obstacles, remarks, moveAction } = judgeAttempt(profile, hiding.situation, hiding.last);
  const spots = spotsOf(hiding);
  const possible = status === "possible";
  return (
    <div class="card pinned hide-verdict" role="status">
      <div class="grow">
        <h2 class={status === "impossible" ? "bad" : "good"}>{t[status]}</h2>
        {possible && spots.length > 0 && <p>{t.odds(percent(oddsOfHiding(modifier, spots)), spots.length)}</p>}
        {status === "needless" && <RuleLink id={cover.id}>{t.totalCover}</RuleLink>}
        {[...obstacles, ...(status === "impossible" ? [] : remarks)].map((reason) => (
          <p key={reason} class={WARNINGS.includes(reason) ? "warning" : undefined}>
            <RuleLink id={RULE_OF[reason]}>
              {reason === "too-close" ? t[reason](number(sniping.metres)) : t[reason]}
            </RuleLink>
          </p>
        ))}
        {possible && <small>{moveAction ? t.moveAction : t.noAction}</small>}
      </div>
      {possible && (
        <RuleLink id={hide.id}>
          <b class="figure">{signed(modifier)}</b> <small>{t.hide}</small>
        </RuleLink>
      )}
    </div>
  );
}
