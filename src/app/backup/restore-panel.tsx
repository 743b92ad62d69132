import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { counted, moment } from "../../i18n/format";
import { inBothLanguages } from "../../i18n/language";
import { messages } from "../../i18n/messages";
import { storedKeys } from "../../storage/catalogue";
import { keyOf } from "../../storage/rows";
import { nameIn, type BackupDocument } from "../../storage/transfer/documents";
import { checkBackup, restoreBackup } from "../../storage/transfer/import-records";
import { incomingBackup } from "../../storage/transfer/incoming";
import { Problem, useAttempt } from "../../storage/ui/attempt";
import { useStored } from "../../storage/ui/use-stored";
import { common } from "../../ui/messages";
import { Panel } from "../../ui/panel";
import { closePanel, openPanel } from "../../ui/panels";
import { toast } from "../../ui/toasts";
import { CHARACTER, KINDS } from "./kinds";

const PANEL = "restore-backup";

const t = messages({
  title: { en: "Restore a backup", fr: "Restaurer une sauvegarde" },
  contents: {
    en: (when: string, count: number) =>
      `Exported: ${when}. ${counted(count, "character")}, the tools’ state and the settings.`,
    fr: (when, count) => `Exportée : ${when}. ${counted(count, "personnage")}, l’état des outils et les réglages.`,
  },
  added: { en: "Will be added", fr: "Sera ajouté" },
  replaces: { en: "Replaces the one on this device", fr: "Remplace celui de cet appareil" },
  binned: { en: "In the backup’s bin", fr: "Dans la corbeille de la sauvegarde" },
  unnamed: { en: "Unnamed", fr: "Sans nom" },
  safe: {
    en: "Your other characters stay. One that is replaced keeps its present state in its journal.",
    fr: "Vos autres personnages restent. Un personnage remplacé garde son état actuel dans son journal.",
  },
  restore: { en: "Restore", fr: "Restaurer" },
  restored: { en: "Backup restored", fr: "Sauvegarde restaurée" },
});

/** Shows what the backup in `incomingBackup` would change, and asks. */
export function RestorePanel(): JSX.Element | null {
  const backup = incomingBackup.value;
  useEffect(() => backup && openPanel(PANEL), [backup]);
  useEffect(() => () => (incomingBackup.value = undefined), []);
  return backup ? <Preview key={backup} backup={backup} /> : null;
}

function Preview({ backup }: { backup: BackupDocument }): JSX.Element {
  const { run, problem } = useAttempt();
  const { value: taken, error } = useStored(async () => {
    checkBackup(KINDS, backup);
    return new Set(await storedKeys());
  });
  const characters = backup.records.filter(({ kind }) => kind === CHARACTER);
  const restore = async (): Promise<void> => {
    await restoreBackup(
      KINDS,
      backup,
      inBothLanguages(() => t.restored),
    );
    closePanel(PANEL);
    toast(t.restored);
  };
  const footer = (
    <>
      {problem}
      <div class="cells">
        <button class="button" onClick={() => closePanel(PANEL)}>
          {common.cancel}
        </button>
        <button class="button primary" onClick={() => run(restore)}>
          {t.restore}
        </button>
      </div>
    </>
  );
  return (
    <Panel id={PANEL} title={t.title} footer={taken && footer}>
      {error !== undefined && <Problem error={error} />}
      {taken && (
        <>
          <p>{t.contents(moment(backup.exportedAt), characters.length)}</p>
          <ul class="list">
            {characters.map((saved) => (
              <li key={saved.id} class="row">
                <span class="grow">
                  <strong>{nameIn(saved.state) ?? t.unnamed}</strong>
                  <small>{saved.deletedAt ? t.binned : taken.has(keyOf(saved, saved.id)) ? t.replaces : t.added}</small>
                </span>
              </li>
            ))}
          </ul>
          <small>{t.safe}</small>
        </>
      )}
    </Panel>
  );
}
