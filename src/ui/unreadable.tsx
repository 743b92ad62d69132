import type { JSX } from "preact";
import { translations } from "../i18n/translations";
import type { StoredRecord } from "../storage/record";
import { Empty } from "./layout";

const t = translations({
  damaged: {
    en: "What this tool saved cannot be read. Nothing was erased: Settings shows what you can do.",
    fr: "Les données de cet outil sont illisibles. Rien n’a été effacé : les Réglages indiquent quoi faire.",
  },
  newer: {
    en: "A newer version of the app saved this tool’s data. Update the app to open it.",
    fr: "Une version plus récente a enregistré les données de cet outil. Mettez l’application à jour.",
  },
  settings: { en: "Open Settings", fr: "Ouvrir les Réglages" },
});

/** Stands in for a tool whose record has no state to show. */
export function Unreadable({ status }: { status: StoredRecord<unknown>["status"]["value"] }): JSX.Element | null {
  if (status !== "damaged" && status !== "newer") return null;
  return (
    <Empty text={t[status]}>
      <a class="button" href="#/settings">
        {t.settings}
      </a>
    </Empty>
  );
}
