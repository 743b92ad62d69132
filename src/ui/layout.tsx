import type { ComponentChildren, JSX } from "preact";
import { ruleHref } from "./navigation";

export function RuleLink({ id, children }: { id: string; children: ComponentChildren }): JSX.Element {
  return (
    <a class="rule-link" href={ruleHref(id)}>
      {children}
    </a>
  );
}

interface SectionProps {
  title: string;
  /** Makes the title a link to this entry. */
  rule?: string;
  aside?: ComponentChildren;
  children: ComponentChildren;
}

export function Section({ title, rule, aside, children }: SectionProps): JSX.Element {
  return (
    <section class="section">
      <div class="section-head">
        <h2>{rule ? <RuleLink id={rule}>{title}</RuleLink> : title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

interface NoticeProps {
  /** An `error` is announced at once. */
  tone?: "info" | "good" | "warning" | "error";
  children: ComponentChildren;
}

export function Notice({ tone = "info", children }: NoticeProps): JSX.Element {
  return (
    <div class={`notice ${tone}`} role={tone === "error" ? "alert" : undefined}>
      {children}
    </div>
  );
}

/** Says what is missing; its children are what to do next. */
export function Empty({ text, children }: { text: string; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="empty">
      <p>{text}</p>
      {children}
    </div>
  );
}

/** The words of a `.row`. */
export function RowText({ title, detail }: Record<"title" | "detail", ComponentChildren>): JSX.Element {
  return (
    <span class="grow">
      <strong dir="auto">{title}</strong>
      <small dir="auto">{detail}</small>
    </span>
  );
}
