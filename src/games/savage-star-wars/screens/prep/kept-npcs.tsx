import type { JSX } from "preact";
import { byName } from "../../../../i18n/format";
import { openPanel } from "../../../../ui/panels";
import { common } from "../../../../ui/words";
import { keepInLibrary } from "../../dispatch/library";
import type { Library } from "../../rules/table/library";
import { about, npcName } from "../../words/npc/names";
import { t } from "../../words/npc/npc";
import { AddNpcs } from "../npc/add-npcs";
import { KEPT_FORM, NpcLine } from "../npc/library-rows";
import { Shelf } from "./shelf";

export function KeptNpcs({ npcs, query }: { npcs: Library["npcs"]; query: string }): JSX.Element {
  const rows = npcs.toSorted(byName(({ actor }) => npcName(actor))).map(({ id, actor }) => (
    <li key={id}>
      <button class="row" onClick={() => openPanel(KEPT_FORM, id)}>
        <span class="visually-hidden">{about(common.edit, "")}</span>
        <NpcLine actor={actor} />
      </button>
    </li>
  ));
  return (
    <Shelf title={t.mine} rows={rows} empty={t.noneKept} searching={!!query}>
      <AddNpcs readyMadeOnly onAdd={keepInLibrary} />
    </Shelf>
  );
}
