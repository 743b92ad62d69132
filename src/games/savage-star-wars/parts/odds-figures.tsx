import type { JSX } from "preact";
import * as v from "valibot";
import type { Odds } from "../../../chance/odds";
import { percent } from "../../../i18n/format";
import { defineSetting } from "../../../storage/settings";
import { words } from "../words/terms";

export const showsOdds = defineSetting("show-odds", v.boolean(), true);

/** The chance of a success. That of a raise is in its name, and in the roll's panel. */
export function OddsFigures({ odds }: { odds: Odds }): JSX.Element | null {
  if (!showsOdds.value) return null;
  const name = words.odds(percent(odds.success), percent(odds.raise));
  return (
    <span class="odds" role="img" aria-label={name} title={name}>
      {percent(odds.success)}
    </span>
  );
}
