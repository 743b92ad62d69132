import { signal } from "@preact/signals";
import { QrCode } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  checkState,
  readDocument,
  type BackupDocument,
  type RecordDocument,
} from "../../../../storage/transfer/documents";
import { useIntake } from "../../../../storage/ui/use-intake";
import { Notice } from "../../../../ui/layout";
import { Panel } from "../../../../ui/panel";
import { closePanel, isPanelOpen, openPanel } from "../../../../ui/panels";
import { toast } from "../../../../ui/toasts";
import { dispatch } from "../../dispatch/dispatch";
import { TABLE_SEAT } from "../../dispatch/seat-keys";
import { clearing } from "../../play/args";
import type { Character } from "../../rules/format/character";
import type { Summary } from "../../rules/format/summary";
import { summarise } from "../../rules/others/summary";
import { asNoted } from "../../rules/table/paper";
import { playersOf, sheetOf, type Table } from "../../rules/table/table";
import { characterKind } from "../../state/character-kind";
import { characterName } from "../../words/names";
import { t as npcs } from "../../words/npc/npc";
import { t } from "../../words/npc/table";
import { bringInPlayer } from "./bring-in";

const PANEL = "player-code";

const nothingWaits = signal<undefined>(undefined);
const seated = signal<Summary | undefined>(undefined);

/** The same character again brings its figures up to date. */
function seatCopy(table: Table, id: string, character: Character): void {
  const summary = { ...asNoted(summarise(character)), name: characterName(character) };
  if (playersOf(table).some((one) => sheetOf(one) === id)) return toast(t.alreadySeated(summary.name));
  const known = playersOf(table).find((one) => one.copyOf === id && !sheetOf(one));
  if (known) {
    const emptied = Object.fromEntries(Object.keys(known.summary).map((field) => [field, undefined]));
    dispatch(TABLE_SEAT, "note-player", {
      id: known.id,
      changes: clearing({ ...emptied, ...summary, name: known.summary.name }),
    });
  } else if (!bringInPlayer(summary, { copyOf: id })) return;
  seated.value = summary;
  closePanel(PANEL);
  toast(t.about(summary.name, known ? npcs.edited : npcs.added));
}

function CodePanel({ table }: { table: Table }): JSX.Element {
  const [isForeign, setIsForeign] = useState(false);
  const offerRecord = async (document: RecordDocument | BackupDocument): Promise<void> => {
    const isCharacter = document.type === "record" && document.kind === characterKind.kind;
    setIsForeign(!isCharacter);
    if (isCharacter) seatCopy(table, document.id, checkState(characterKind, document));
  };
  const { problem, controls } = useIntake({
    offerText: async (text) => offerRecord(await readDocument(text)),
    offerRecord,
    candidate: nothingWaits,
    previewPanel: PANEL,
    arrival: seated,
    pasteLabel: t.pasteLink,
    scanFirst: true,
  });
  return (
    <Panel id={PANEL} title={t.fromCode}>
      {problem ?? (isForeign && <Notice tone="error">{t.notACharacter}</Notice>)}
      <small>{t.fromCodeHint}</small>
      {controls}
    </Panel>
  );
}

export function SeatFromCode({ table }: { table: Table }): JSX.Element {
  return (
    <>
      <button class="button" onClick={() => openPanel(PANEL)}>
        <QrCode /> {t.fromCode}
      </button>
      {isPanelOpen(PANEL) && <CodePanel table={table} />}
    </>
  );
}
