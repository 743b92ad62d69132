import { Download, Share2 } from "lucide-preact";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import * as v from "valibot";
import { listed } from "../../i18n/format";
import { translations } from "../../i18n/translations";
import { changedSince } from "../../storage/saving";
import { defineSetting } from "../../storage/settings";
import { isWhole, writeBackup, type WrittenBackup } from "../../storage/transfer/export-backup";
import { jsonFile, saveFiles, type SavingWay } from "../../storage/transfer/save-file";
import { useAttempt } from "../../storage/ui/attempt";
import { Notice } from "../../ui/layout";
import { toast } from "../../ui/toasts";
import { KINDS } from "./kinds";

const t = translations({
  download: { en: "Export everything", fr: "Tout exporter" },
  share: { en: "Send the backup", fr: "Envoyer la sauvegarde" },
  done: { en: "Backup exported. Keep it off this device.", fr: "Sauvegarde exportée. Gardez-la hors de cet appareil." },
  parts: {
    en: (count: number) => `Backup exported as ${count} files. Keep them all.`,
    fr: (count) => `Sauvegarde exportée en ${count} fichiers. Gardez-les tous.`,
  },
  nothing: {
    en: "Nothing was exported: the storage could not be read. Try again, or reload the app.",
    fr: "Rien n’a été exporté : le stockage n’a pas pu être lu. Réessayez, ou rechargez l’application.",
  },
  notWhole: {
    en: "Keep this export, but it does not count as a backup.",
    fr: "Gardez cet export, mais il ne compte pas comme une sauvegarde.",
  },
  unread: {
    en: "The storage could not be read: it holds only what was open.",
    fr: "Le stockage n’a pas pu être lu : il ne contient que ce qui était ouvert.",
  },
  shortened: {
    en: (names: string) => `Without all its journal, which a file could not hold: ${names}.`,
    fr: (names) => `Sans tout son journal, qu’un fichier ne pouvait contenir : ${names}.`,
  },
  leftOut: {
    en: (names: string) => `Left out, as too large or too deeply nested to be read back: ${names}.`,
    fr: (names) => `Omis, car trop volumineux ou trop imbriqué pour être relu : ${names}.`,
  },
});

export const lastBackup = defineSetting<number | null>("device.last-backup", v.nullable(v.number()), null);

const filesOf = ({ parts }: WrittenBackup): File[] =>
  parts.map((text, index) => jsonFile(`savage-datapad ${parts.length > 1 ? index + 1 : ""}`, text));

function recordBackup({ parts, exportedAt, isCurrent }: WrittenBackup): void {
  lastBackup.value = exportedAt;
  // Play may have gone on in another tab while the share sheet was open.
  changedSince.value = isCurrent() ? null : exportedAt;
  toast(parts.length > 1 ? t.parts(parts.length) : t.done);
}

function shortfallText({ parts, isRead, shortened, leftOut }: WrittenBackup): string {
  if (parts.length === 0 && !isRead) return t.nothing;
  return [
    parts.length > 0 && t.notWhole,
    !isRead && t.unread,
    shortened.length > 0 && t.shortened(listed(shortened)),
    leftOut.length > 0 && t.leftOut(listed(leftOut)),
  ]
    .filter(Boolean)
    .join(" ");
}

interface ExportProps {
  by?: SavingWay;
  look?: "primary" | "small";
}

export function ExportButton({ by = "download", look }: ExportProps): JSX.Element {
  const { run, problem } = useAttempt();
  const [partial, setPartial] = useState<WrittenBackup>();
  // Safari shares only just after a tap. When writing took too long for that, the next tap finds the files ready.
  const unsent = useRef<WrittenBackup>(undefined);
  const exportEverything = async (): Promise<void> => {
    setPartial(undefined);
    const backup = unsent.current?.isCurrent() ? unsent.current : await writeBackup(KINDS);
    if (backup.parts.length === 0) return setPartial(backup);
    unsent.current = backup;
    const isSaved = await saveFiles(filesOf(backup), by);
    unsent.current = undefined;
    if (!isSaved) return;
    if (isWhole(backup)) recordBackup(backup);
    else setPartial(backup);
  };
  return (
    <>
      <button class={`button ${look ?? ""}`} onClick={() => run(exportEverything)}>
        {by === "download" ? <Download /> : <Share2 />}
        {t[by]}
      </button>
      {problem}
      {partial && <Notice tone="error">{shortfallText(partial)}</Notice>}
    </>
  );
}
