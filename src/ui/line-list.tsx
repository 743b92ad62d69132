import type { ComponentChildren, JSX } from "preact";
import type { Line } from "../chance/lines";
import { number, signed } from "../i18n/format";
import { local } from "../i18n/language";
import { ruleHref } from "./navigation";
import { common } from "./words";

interface LineListProps {
  lines: readonly Line[];
  /** Names the entries of lines that have no label. */
  nameOf?: (id: string) => string;
  /** The first line is a starting value, shown without a sign. */
  base?: boolean;
  total?: number | string;
  /** For a threshold or a difficulty, where a minus is good news. */
  lowerIsBetter?: boolean;
  /** Rows above the lines. */
  children?: ComponentChildren;
}

/** Explains a number: one row per modifier, each opening its rule. */
export function LineList({ lines, nameOf, base, total, lowerIsBetter, children }: LineListProps): JSX.Element {
  const tone = (value: number): string | undefined =>
    value === 0 ? undefined : value < 0 !== !!lowerIsBetter ? "bad" : "good";
  return (
    <div class="list lines">
      {children}
      {lines.map((line, index) => (
        <a key={index} class="row" href={ruleHref(line.source)}>
          <span class="grow rule-link">{line.label ? local(line.label) : (nameOf?.(line.source) ?? line.source)}</span>
          {base && index === 0 ? <b>{number(line.value)}</b> : <b class={tone(line.value)}>{signed(line.value)}</b>}
        </a>
      ))}
      {total !== undefined && (
        <div class="row total">
          <span class="grow">{common.total}</span>
          <b>{typeof total === "number" ? number(total) : total}</b>
        </div>
      )}
    </div>
  );
}
