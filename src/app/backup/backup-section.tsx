import type { ComponentChildren, JSX } from "preact";
import { moment } from "../../i18n/dates";
import { translations } from "../../i18n/translations";
import { findSetAside } from "../../storage/catalogue";
import { changedSince } from "../../storage/saving";
import { readFileText } from "../../storage/transfer/decode";
import { readDocument } from "../../storage/transfer/documents";
import { incomingBackup, incomingRecord } from "../../storage/transfer/incoming";
import { canAlsoShare } from "../../storage/transfer/save-file";
import { useAttempt } from "../../storage/ui/attempt";
import { FileField } from "../../storage/ui/file-field";
import { SetAsideList } from "../../storage/ui/set-aside-list";
import { useStored } from "../../storage/ui/use-stored";
import { Section } from "../../ui/layout";
import { navigate } from "../../ui/navigation";
import { ExportButton, lastBackup } from "./export-button";
import { isTool, KINDS } from "./kinds";
import { Persistence } from "./persistence";
import { isBackupOverdue } from "./reminder";
import { RestorePanel } from "./restore-panel";

const t = translations({
  title: { en: "Backup", fr: "Sauvegarde" },
  never: { en: "No backup yet", fr: "Aucune sauvegarde pour l’instant" },
  last: { en: (when: string) => `Last backup: ${when}`, fr: (when) => `Dernière sauvegarde : ${when}` },
  changed: {
    en: (when: string) => `Oldest change not backed up: ${when}`,
    fr: (when) => `Plus ancien changement non sauvegardé : ${when}`,
  },
  contents: {
    en: "One file holds every character and vehicle with its journal, the tools’ state and the settings.",
    fr: "Un fichier réunit tous les personnages et véhicules avec leur journal, l’état des outils et les réglages.",
  },
  restore: { en: "Restore a backup", fr: "Restaurer une sauvegarde" },
});

/** Its children are more buttons. */
export function BackupSection({ children }: { children?: ComponentChildren }): JSX.Element {
  const since = changedSince.value;
  return (
    <Section title={t.title}>
      <div class="card stack">
        <div>
          <strong>{lastBackup.value ? t.last(moment(lastBackup.value)) : t.never}</strong>
          {since && <small class={isBackupOverdue() ? "warning" : undefined}>{t.changed(moment(since))}</small>}
          <small>{t.contents}</small>
        </div>
        <ExportButton />
        {canAlsoShare() && <ExportButton by="share" />}
        {children}
      </div>
      <Persistence />
      <RestorePanel />
    </Section>
  );
}

async function openFile(file: File): Promise<void> {
  const document = await readDocument(await readFileText(file));
  if (document.type === "backup") {
    incomingBackup.value = document;
  } else {
    incomingRecord.value = document;
    navigate("/characters");
  }
}

export function BackupSettings(): JSX.Element {
  const { run, problem } = useAttempt();
  const { value: setAside = [] } = useStored(() => findSetAside(KINDS));
  return (
    <>
      <BackupSection>
        <FileField label={t.restore} onFile={(file) => run(() => openFile(file))} />
        {problem}
      </BackupSection>
      <SetAsideList records={setAside} canStartAfresh={isTool} />
    </>
  );
}
