import { h, type ComponentChild, type JSX } from "preact";
import { ruleHref } from "../../ui/navigation";
import type { Markup, ProseTable } from "../library";
import { isLink } from "../markup";
import { t } from "./words";

export function render(node: Markup): ComponentChild {
  if (typeof node === "string") return node;
  const [head, ...children] = node;
  return isLink(head) ? <a href={ruleHref(head)}>{children}</a> : h(head, null, children.map(render));
}

export function TableView({ table: { columns, rows } }: { table: ProseTable }): JSX.Element {
  return (
    // A wide table scrolls sideways, which a keyboard can only do to something that takes the focus.
    <div class="list rule-table" role="group" aria-label={t.table(columns.join(", "))} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {columns.map((column) => (
              <th scope="col">{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr>
              {row.map((cell) => (
                <td class={cell.includes("–") ? "range" : undefined}>{cell.map(render)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
