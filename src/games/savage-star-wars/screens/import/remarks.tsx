import type { JSX } from "preact";
import { Notice } from "../../../../ui/layout";
import "./import.css";

/** A titled list in a warning, or nothing if the list is empty. */
export function Remarks({ title, lines }: { title: string; lines: string[] }): JSX.Element | null {
  if (lines.length === 0) return null;
  return (
    <Notice tone="warning">
      <div class="import-remarks">
        <small>{title}</small>
        <ul aria-label={title}>
          {lines.map((line, place) => (
            <li key={place} dir="auto">
              {line}
            </li>
          ))}
        </ul>
      </div>
    </Notice>
  );
}
