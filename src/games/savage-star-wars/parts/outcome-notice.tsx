import type { ComponentChildren, JSX } from "preact";
import { Notice, RuleLink } from "../../../ui/layout";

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

/** Something that is due, beside the buttons that settle it. */
export function Prompt({
  rule,
  text,
  children,
}: {
  rule: string;
  text: string;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <div class="notice warning prompt">
      <span class="grow">
        <RuleLink id={rule}>{text}</RuleLink>
      </span>
      {children}
    </div>
  );
}
