import { History } from "lucide-preact";
import type { JSX } from "preact";
import { moment } from "../../../../i18n/dates";
import { translations } from "../../../../i18n/translations";
import type { JournalEntry } from "../../../../storage/record";
import { restoreTo } from "../../../../storage/restore";
import { toast } from "../../../../ui/toasts";
import { goBack } from "../../rules/copies/merge";
import type { Character } from "../../rules/format/character";
import { activeRecord } from "../../state/active-character";

const t = translations({
  restored: {
    en: "Earlier state restored. What you wrote stays. Undo brings the later one back.",
    fr: "État antérieur rétabli. Vos écrits restent. Annuler ramène le plus récent.",
  },
  already: { en: "Already in that state, but for what you wrote.", fr: "Déjà dans cet état, vos écrits mis à part." },
  failed: {
    en: "That state can no longer be restored. Nothing has changed.",
    fr: "Cet état ne peut plus être rétabli. Rien n’a changé.",
  },
});

export async function restore(entry: Pick<JournalEntry<Character>, "label" | "after">): Promise<void> {
  const record = activeRecord.value;
  toast(t[record ? await restoreTo(record, entry, goBack) : "failed"]);
}

interface MomentRowProps {
  title: string;
  at: number;
  changes: string;
  /** The name of the button that goes back to it. Without one, there is no button. */
  action?: string;
  onRestore: () => void;
}

export const MomentRow = ({ title, at, changes, action, onRestore }: MomentRowProps): JSX.Element => (
  <li class="row">
    <span class="grow">
      {title}
      <small>{[moment(at), changes].filter(Boolean).join(" · ")}</small>
    </span>
    {action && (
      <button class="icon-button" aria-label={action} title={action} onClick={onRestore}>
        <History />
      </button>
    )}
  </li>
);
