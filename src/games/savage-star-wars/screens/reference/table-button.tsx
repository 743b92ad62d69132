import type { JSX } from "preact";
import type { TableButtonProps } from "../../../../reference/screens/extension";
import { dispatch } from "../../dispatch/dispatch";
import { DICE_SEAT } from "../../dispatch/seat-keys";
import { t } from "./words";

/** A table changes nothing on a sheet, so its roll is nobody's. */
export function TableButton({ name, table }: TableButtonProps): JSX.Element {
  const { dice } = table;
  return (
    <button type="button" class="button" onClick={() => dispatch(DICE_SEAT, "roll-table", { name, table })}>
      {dice ? t.rollOnTable(`${dice.count}d${dice.sides}`) : t.drawOnTable}
    </button>
  );
}
