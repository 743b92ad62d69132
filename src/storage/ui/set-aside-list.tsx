import type { JSX } from "preact";
import { translations } from "../../i18n/translations";
import { Section } from "../../ui/layout";
import { splitKey, startAfresh, wasMovedAside, type SetAside } from "../catalogue";
import { nameIn, writeSetAside } from "../transfer/documents";
import { jsonFile, saveFiles } from "../transfer/save-file";
import { useAttempt } from "./attempt";

const t = translations({
  title: { en: "Set aside", fr: "Mis de côté" },
  explanation: {
    en: "The app cannot read this data, and leaves it untouched. Export it to repair it or to keep it safe.",
    fr: "L’application ne sait pas lire ces données et n’y touche pas. Exportez-les pour les réparer ou les garder à l’abri.",
  },
  damaged: { en: "Damaged", fr: "Données abîmées" },
  newer: { en: "From a newer version: update the app", fr: "D’une version plus récente : mettez l’application à jour" },
  export: { en: "Export", fr: "Exporter" },
  startAfresh: { en: "Start afresh", fr: "Repartir de zéro" },
});

interface SetAsideProps {
  records: readonly SetAside[];
  /** A tool has a single document, which must make way before the tool can be used again. */
  canStartAfresh?: (kind: string) => boolean;
}

export function SetAsideList({ records, canStartAfresh }: SetAsideProps): JSX.Element | null {
  const { run, problem } = useAttempt();
  if (records.length === 0) return null;
  const row = (record: SetAside): JSX.Element => {
    const { key, status } = record;
    const { kind } = splitKey(key);
    const name = nameIn((record.row as { state?: unknown } | null)?.state) ?? kind;
    const file = (): File => jsonFile(name, writeSetAside(splitKey(key), record.row));
    return (
      <li key={key} class="row wrap">
        <span class="grow">
          <strong>{name}</strong>
          <small>{t[status]}</small>
        </span>
        {status === "damaged" && !wasMovedAside(key) && canStartAfresh?.(kind) && (
          <button class="button small" onClick={() => run(() => startAfresh(key))}>
            {t.startAfresh}
          </button>
        )}
        <button class="button small" onClick={() => run(() => saveFiles([file()]))}>
          {t.export}
        </button>
      </li>
    );
  };
  return (
    <Section title={t.title}>
      <small>{t.explanation}</small>
      <ul class="list">{records.map(row)}</ul>
      {problem}
    </Section>
  );
}
