import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { local } from "../../i18n/language";
import { translations } from "../../i18n/translations";
import type { Refusal } from "../../storage/history";
import { dismissRefusals, refusals, retry, saveProblem, type SaveProblem } from "../../storage/saving";
import { Notice } from "../../ui/layout";
import { panels } from "../../ui/panels";
import { toast, withdrawToast } from "../../ui/toasts";
import { common } from "../../ui/words";
import "./banner.css";
import { ExportButton } from "./export-button";
import { daysWithoutBackup, snoozeReminder } from "./reminder";

const problems = translations({
  quota: {
    en: "Not saved: the device’s storage is full. Free some space, or export before closing.",
    fr: "Non enregistré : le stockage de l’appareil est plein. Libérez de la place, ou exportez avant de fermer.",
  },
  failed: {
    en: "Not saved: the browser’s storage is not responding. Try again, or export before closing.",
    fr: "Non enregistré : le stockage du navigateur ne répond pas. Réessayez, ou exportez avant de fermer.",
  },
  unreadable: {
    en: "The browser’s storage is not responding: your data cannot be read or saved for now. Nothing has been erased.",
    fr: "Le stockage du navigateur ne répond pas : vos données ne peuvent être ni lues ni enregistrées pour l’instant. Rien n’a été effacé.",
  },
  unavailable: {
    en: "Nothing will be kept: this browser’s storage is unavailable. Export before closing.",
    fr: "Rien ne sera conservé : le stockage de ce navigateur est indisponible. Exportez avant de fermer.",
  },
  newer: {
    en: "Your data belongs to a newer version and is untouched. Update the app: until then, nothing will be kept.",
    fr: "Vos données, intactes, viennent d’une version plus récente. Mettez l’application à jour : d’ici là, rien ne sera conservé.",
  },
});

const causes = translations({
  conflict: { en: "things had changed in the meantime", fr: "la situation avait changé entre-temps" },
  invalid: { en: "it would give an impossible value", fr: "il en résulterait une valeur impossible" },
  missing: { en: "this character is in the bin or was erased", fr: "ce personnage est à la corbeille ou a été effacé" },
  damaged: {
    en: "the stored data is damaged; see Settings",
    fr: "les données enregistrées sont abîmées ; voyez les Réglages",
  },
  newer: {
    en: "the data comes from a newer version; update the app",
    fr: "les données viennent d’une version plus récente ; mettez l’application à jour",
  },
});

const t = translations({
  refused: {
    en: (change: string, cause: string) => `“${change}” was not applied: ${cause}.`,
    fr: (change, cause) => `« ${change} » n’a pas été appliqué : ${cause}.`,
  },
  retry: { en: "Try again", fr: "Réessayer" },
  reload: { en: "Reload", fr: "Recharger" },
  reminder: {
    en: (days: number) => `For ${days} days, your changes have existed only on this device.`,
    fr: (days) => `Depuis ${days} jours, vos changements n’existent que sur cet appareil.`,
  },
  later: { en: "Later", fr: "Plus tard" },
});

const mayPass = (problem: SaveProblem): boolean => problem !== "unavailable" && problem !== "newer";

const refusalText = ({ label, cause, field, step }: Refusal): string =>
  t.refused(step ? common[`${step}Change`](local(label)) : local(label), causes[cause] + (field ? ` (${field})` : ""));

/** One line for each, with a count where the same change was refused several times. */
function refusalLines(): string[] {
  const counts = new Map<string, number>();
  for (const text of refusals.value.map(refusalText)) counts.set(text, (counts.get(text) ?? 0) + 1);
  return [...counts].map(([text, count]) => (count > 1 ? `${text} (×${count})` : text));
}

export function Banner(): JSX.Element {
  const problem = saveProblem.value;
  const refused = refusalLines();
  useEffect(() => {
    // An open panel hides the banner.
    const text = refused.at(-1) ?? (problem && problems[problem]);
    if (text && panels.peek().length > 0) toast(text);
    return () => problem && withdrawToast(problems[problem]);
  }, [problem, refusals.value]);
  const isUrgent = refused.length > 0 || (problem && mayPass(problem));
  return (
    <div class={isUrgent ? "storage-banner urgent stack" : "storage-banner stack"}>
      {problem && <ProblemNotice problem={problem} />}
      {refused.length > 0 && (
        <Notice tone="error">
          <div class="storage-refusals" tabIndex={0}>
            {refused.map((line) => (
              <p key={line}>{line}</p>
            ))}
          </div>
          <button class="button small" onClick={dismissRefusals}>
            {common.close}
          </button>
        </Notice>
      )}
      {!problem && refused.length === 0 && (
        <Notice tone="warning">
          <p>{t.reminder(daysWithoutBackup())}</p>
          <div class="cluster">
            <ExportButton look="small" />
            <button class="button small" onClick={snoozeReminder}>
              {t.later}
            </button>
          </div>
        </Notice>
      )}
    </div>
  );
}

function ProblemNotice({ problem }: { problem: SaveProblem }): JSX.Element {
  return (
    <Notice tone="error">
      <p>{problems[problem]}</p>
      <div class="cluster">
        <ExportButton look="small" />
        {mayPass(problem) && (
          <button class="button small" onClick={retry}>
            {t.retry}
          </button>
        )}
        {/* Once Safari has lost its database process, nothing else brings it back. */}
        {(problem === "failed" || problem === "unreadable") && (
          <button class="button small" onClick={() => location.reload()}>
            {t.reload}
          </button>
        )}
      </div>
    </Notice>
  );
}
