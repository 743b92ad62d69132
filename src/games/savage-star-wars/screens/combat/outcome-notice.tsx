import type { ComponentChildren, JSX } from "preact";
import { Notice, RuleLink } from "../../../../ui/layout";

interface OutcomeNoticeProps {
  good: boolean;
  rule: string;
  children: ComponentChildren;
}

/** What a roll leads to, with its rule a tap away. */
export const OutcomeNotice = ({ good, rule, children }: OutcomeNoticeProps): JSX.Element => (
  <Notice tone={good ? "good" : "warning"}>
    <RuleLink id={rule}>{children}</RuleLink>
  </Notice>
);
