import { openRecord } from "../../../../storage/record";
import { craftsAt, ownScenery } from "../../dispatch/crafts";
import { sharedUndo, vehiclesAmong } from "../../dispatch/shared-undo";
import { isPhone } from "../../rules/others/ledger";
import { playersOf } from "../../rules/table/table";
import { characterKind } from "../../state/character-kind";
import { tableRecord } from "../../state/table";
import { combatantName } from "../../words/npc/table";

export const tableUndo = sharedUndo(() => {
  const table = ownScenery();
  const sheets = (table ? playersOf(table) : []).flatMap((one) =>
    one.character === undefined || isPhone(one.character)
      ? []
      : { record: openRecord(characterKind, one.character), name: combatantName(one) },
  );
  return { main: tableRecord(), others: [...sheets, ...vehiclesAmong(table ? craftsAt(table) : [])] };
}, true);
