import { Copy, Download, History, QrCode, Share2, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { listed } from "../../../../i18n/format";
import { inBothLanguages } from "../../../../i18n/language";
import { peekRecord } from "../../../../storage/catalogue";
import { createRecord, newId } from "../../../../storage/record";
import { writeRecordDocument } from "../../../../storage/transfer/documents";
import { canAlsoShare, jsonFile, saveFiles, type SavingWay } from "../../../../storage/transfer/save-file";
import { useAttempt } from "../../../../storage/ui/attempt";
import { useStored } from "../../../../storage/ui/use-stored";
import { navigate } from "../../../../ui/navigation";
import { onDemand } from "../../../../ui/on-demand";
import { Panel } from "../../../../ui/panel";
import { closePanel, isPanelOpen, openPanel } from "../../../../ui/panels";
import { toast } from "../../../../ui/toasts";
import { LONGEST_NAME } from "../../rules/format/fields";
import { activeId } from "../../state/active-character";
import { characterKind } from "../../state/character-kind";
import { characterName } from "../../words/names";
import { CopyStatBlock } from "../import/copy-stat-block";
import { ActionRow } from "./action-row";
import { partNames, t } from "./words";

export const ACTIONS_PANEL = "character-actions";
const SHARE_PANEL = "character-share";

const SharePanel = onDemand(async () => (await import("./share-panel")).SharePanel);

interface ActionsProps {
  id: string;
  updatedAt: number;
  onDelete: () => void;
}

export function ActionsPanel({ id, updatedAt, onDelete }: ActionsProps): JSX.Element | null {
  const { run, problem } = useAttempt();
  const { value: reading } = useStored(() => peekRecord(characterKind, id));
  if (reading?.status !== "ready") return null;
  const character = reading.state;
  const name = characterName(character);
  const save = (way: SavingWay): void =>
    run(() => saveFiles([jsonFile(name, writeRecordDocument(characterKind, id, character, { updatedAt }))], way));
  const duplicate = (): void => {
    const copy = { ...character, name: t.copyOf(name).slice(0, LONGEST_NAME) };
    createRecord(
      characterKind,
      newId(),
      copy,
      inBothLanguages(() => t.duplicated),
    );
    closePanel(ACTIONS_PANEL);
    toast(t.duplicated);
  };
  const openJournal = (): void => {
    activeId.value = id;
    navigate("/journal", { replace: true });
  };
  const remove = (): void => {
    closePanel(ACTIONS_PANEL);
    onDelete();
  };
  return (
    <>
      <Panel id={ACTIONS_PANEL} title={name}>
        {problem}
        {character.lacks && <p class="muted">{t.copyLacks(listed(character.lacks.map((part) => partNames[part])))}</p>}
        <div class="list">
          <ActionRow Icon={QrCode} label={t.share} onClick={() => openPanel(SHARE_PANEL)} />
          <ActionRow Icon={Download} label={t.export} hint={t.exportHint} onClick={() => save("download")} />
          {canAlsoShare() && <ActionRow Icon={Share2} label={t.sendFile} onClick={() => save("share")} />}
          <CopyStatBlock actor={character} look="row" />
        </div>
        <div class="list">
          <ActionRow Icon={History} label={t.earlier} onClick={openJournal} />
          <ActionRow Icon={Copy} label={t.duplicate} onClick={duplicate} />
          <ActionRow Icon={Trash2} label={t.toBin} tone="bad" onClick={remove} />
        </div>
      </Panel>
      {isPanelOpen(SHARE_PANEL) && (
        <SharePanel panel={SHARE_PANEL} id={id} character={character} updatedAt={updatedAt} />
      )}
    </>
  );
}
