import type { JSX } from "preact";
import type { Token } from "../../rules/format/play";
import "./token-chip.css";

/** Each colour has a symbol of its own, so that colour is never the only cue. */
const SYMBOLS: Record<Token, string> = {
  white: "M20 12l2.4 5.2 5.6.7-4.2 3.8 1.1 5.6-4.9-2.8-4.9 2.8 1.1-5.6-4.2-3.8 5.6-.7z",
  red: "M20 12l7.5 13.5h-15z",
  blue: "M20 10.5q1.5 8 9.5 9.5-8 1.5-9.5 9.5-1.5-8-9.5-9.5 8-1.5 9.5-9.5z",
  black: "M23.5 12.5a8.2 8.2 0 1 0 4 12 7.5 7.5 0 0 1-4-12z",
  offered: "M18 12.5h4v5.5h5.5v4h-5.5v5.5h-4v-5.5h-5.5v-4h5.5z",
  yellow: "M12.5 26l-1-11 5 4 3.5-6.5 3.5 6.5 5-4-1 11z",
};

/** A picture only: whatever holds it says its name. */
export function TokenChip({ token, faded }: { token?: Token; faded?: boolean }): JSX.Element {
  return (
    <svg class={`token ${token ?? "slot"}${faded ? " faded" : ""}`} viewBox="0 0 40 40" aria-hidden="true">
      <circle cx="20" cy="20" r="19" />
      {token && <circle cx="20" cy="20" r="15.5" pathLength="16" />}
      {token && <path d={SYMBOLS[token]} />}
    </svg>
  );
}
