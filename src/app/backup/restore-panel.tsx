import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { inBothLanguages } from "../../i18n/language";
import type { BackupDocument } from "../../storage/transfer/documents";
import { restoreBackup } from "../../storage/transfer/import-records";
import { incomingBackup } from "../../storage/transfer/incoming";
import { readSettings } from "../../storage/transfer/portable-settings";
import { planRestore, type PlannedRecord, type RestorePlan } from "../../storage/transfer/restore-plan";
import { Problem, useAttempt } from "../../storage/ui/attempt";
import { useStored } from "../../storage/ui/use-stored";
import { versionDate } from "../../storage/ui/version-dates";
import { Switch } from "../../ui/choices";
import { Notice, Section } from "../../ui/layout";
import { Panel } from "../../ui/panel";
import { closePanel, isPanelOpen, openPanel } from "../../ui/panels";
import { toast } from "../../ui/toasts";
import { common } from "../../ui/words";
import { t as app } from "../words";
import { CHARACTER, isTool, KINDS, VEHICLE } from "./kinds";
import { RecordChoice } from "./record-choice";
import { settingNames, t } from "./restore-words";
import "./restore.css";
import { planSettings, type PlannedSettings, type SettingsPlan } from "./settings-plan";

const PANEL = "restore-backup";

type Plan = RestorePlan & { settings: SettingsPlan };
type Question = PlannedRecord | PlannedSettings;

const idOf = (question: Question): string => ("key" in question ? question.key : question.group);

async function planFor(backup: BackupDocument, onProgress: (done: number, count: number) => void): Promise<Plan> {
  const plan = await planRestore(KINDS, backup, onProgress);
  return { ...plan, settings: planSettings(backup.settings, readSettings(), plan.isDeviceNewer) };
}

/** Shows what the backup in `incomingBackup` would change, and asks. */
export function RestorePanel(): JSX.Element | null {
  const backup = incomingBackup.value;
  useEffect(() => backup && openPanel(PANEL), [backup]);
  // Forgotten as the screen leaves, or the next screen with a backup section would offer it again.
  useLayoutEffect(() => () => (incomingBackup.value = undefined), []);
  return backup && isPanelOpen(PANEL) ? <Preview key={backup} backup={backup} /> : null;
}

function Preview({ backup }: { backup: BackupDocument }): JSX.Element {
  const { run, problem } = useAttempt();
  const [progress, setProgress] = useState("");
  const { value: plan, error } = useStored(() =>
    planFor(backup, (done, count) => setProgress(t.progress(done, count))),
  );
  const [answers, setAnswers] = useState<Record<string, boolean>>({});
  const isTaken = (question: Question): boolean => answers[idOf(question)] ?? question.isSuggested;
  const answer = (question: Question, takes: boolean): void => setAnswers({ ...answers, [idOf(question)]: takes });

  const restore = async (chosen: Plan): Promise<void> => {
    // What is on both sides is always merged: the answer only says which side wins a conflict.
    const met = chosen.records.filter((record) =>
      record.status === "absent" ? isTaken(record) : record.status !== "locked",
    );
    const records = met.map(({ saved }) => saved);
    const deviceFirst = met.filter((record) => !isTaken(record)).map(({ key }) => key);
    const changes = met.some((record) => isTaken(record) || record.adds);
    const { added, replaced } = chosen.settings;
    const settings = replaced.filter(isTaken).reduce((all, { values }) => ({ ...all, ...values }), added);
    const label = inBothLanguages(() => t.restored);
    await restoreBackup(KINDS, { ...backup, records, settings }, label, deviceFirst);
    closePanel(PANEL);
    toast(changes || Object.keys(settings).length + backup.setAside.length > 0 ? t.restored : t.unchanged);
  };
  const footer = plan && (
    <>
      {problem}
      <div class="cells">
        <button class="button" onClick={() => closePanel(PANEL)}>
          {common.cancel}
        </button>
        <button class="button primary" onClick={() => run(() => restore(plan))}>
          {t.restore}
        </button>
      </div>
    </>
  );
  return (
    <Panel id={PANEL} title={t.title} footer={footer}>
      {error !== undefined && <Problem error={error} />}
      {!plan && error === undefined && (
        <p class="muted">
          {t.comparing} {progress}
        </p>
      )}
      {plan && <Questions backup={backup} plan={plan} isTaken={isTaken} answer={answer} />}
    </Panel>
  );
}

interface QuestionsProps {
  backup: BackupDocument;
  plan: Plan;
  isTaken: (question: Question) => boolean;
  answer: (question: Question, takes: boolean) => void;
}

function Questions({ backup, plan, isTaken, answer }: QuestionsProps): JSX.Element {
  const recordRow = (record: PlannedRecord): JSX.Element => (
    <RecordChoice
      key={record.key}
      record={record}
      isTaken={isTaken(record)}
      onChange={(takes) => answer(record, takes)}
    />
  );
  const settingRow = (settings: PlannedSettings): JSX.Element => (
    <Switch
      key={settings.group}
      label={settingNames[settings.group]}
      hint={isTaken(settings) ? t.replacesSetting : t.keepsSetting}
      checked={isTaken(settings)}
      onChange={(takes) => answer(settings, takes)}
    />
  );
  const conflictsFirst = plan.records.toSorted((a, b) => +(b.status === "different") - +(a.status === "different"));
  const tools = conflictsFirst.filter(({ saved, status }) => isTool(saved.kind) && status !== "same");
  const rowsOf = (kind: string): JSX.Element[] =>
    conflictsFirst.filter(({ saved }) => saved.kind === kind).map(recordRow);
  const sections = [
    { title: t.characters, rows: rowsOf(CHARACTER) },
    { title: app.vehicles, rows: rowsOf(VEHICLE) },
    { title: t.tools, rows: tools.map(recordRow) },
    { title: t.settings, rows: plan.settings.replaced.map(settingRow) },
  ];
  const { newBookmarks } = plan.settings;
  return (
    <>
      <p>{t.exported(versionDate(backup.exportedAt || undefined))}</p>
      {plan.isDeviceNewer && <Notice tone="warning">{t.deviceNewer}</Notice>}
      {sections
        .filter(({ rows }) => rows.length > 0)
        .map(({ title, rows }) => (
          <Section key={title} title={title}>
            <div class="list">{rows}</div>
          </Section>
        ))}
      {newBookmarks > 0 && <p>{t.bookmarks(newBookmarks)}</p>}
      {backup.setAside.length > 0 && <p>{t.setAside(backup.setAside.length)}</p>}
      <small>{t.safe}</small>
    </>
  );
}
