import { computed } from "@preact/signals";
import { whoseTurn } from "../../rules/table/order";
import { isPlayedHere } from "../../rules/table/table";
import { tableRecord } from "../../state/table";
import { openingDuring } from "../npc/opened";

/** Whoever’s turn it is opens by itself, unless they play on paper or on their phone. */
export const opening = computed(() => {
  const table = tableRecord().state.value;
  const current = table && whoseTurn(table);
  return openingDuring(`${table?.round} ${current?.id}`, current && isPlayedHere(current) ? current.id : undefined);
});
