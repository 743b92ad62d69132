import type { JSX } from "preact";
import type { Odds } from "../../../chance/odds";
import { percent } from "../../../i18n/format";
import { words } from "./words";

/** The chance of a success, and under it that of a raise. */
export function OddsFigures({ odds }: { odds: Odds }): JSX.Element {
  const [success, raise] = [percent(odds.success), percent(odds.raise)];
  return (
    <span class="odds" role="img" aria-label={words.odds(success, raise)} title={words.odds(success, raise)}>
      <span>{success}</span> <span>↑{raise}</span>
    </span>
  );
}
