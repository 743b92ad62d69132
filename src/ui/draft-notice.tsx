import type { JSX } from "preact";
import { translations } from "../i18n/translations";
import { earlierDraft } from "./draft";
import { Notice } from "./layout";
import { toast } from "./toasts";
import { common } from "./words";

const t = translations({
  resumed: { en: "Your draft, not saved yet.", fr: "Votre brouillon, pas encore enregistré." },
  outdated: {
    en: "Another text was saved after you typed this draft:",
    fr: "Un autre texte a été enregistré depuis ce brouillon :",
  },
  append: { en: "Add it to the text", fr: "L’ajouter au texte" },
  discard: { en: "Discard the draft", fr: "Jeter le brouillon" },
  discarded: { en: "Draft discarded", fr: "Brouillon jeté" },
});

/** Heads a form that was left with prose in it. */
export function DraftNotice({ panel }: { panel: string }): JSX.Element | null {
  const { isResumed, outdated, discard } = earlierDraft(panel);
  if (!isResumed && outdated.length === 0) return null;
  return (
    <Notice tone={outdated.length > 0 ? "warning" : "info"}>
      {outdated.map(({ text, append }, index) => (
        <div key={index} class="stack">
          {t.outdated}
          <blockquote class="draft-text" dir="auto">
            {text}
          </blockquote>
          <button class="button small" onClick={append}>
            {t.append}
          </button>
        </div>
      ))}
      <div class={isResumed ? "cluster" : "stack"}>
        {isResumed && <span class="grow">{t.resumed}</span>}
        <button class="button small" onClick={() => toast(t.discarded, { label: common.undo, run: discard() })}>
          {t.discard}
        </button>
      </div>
    </Notice>
  );
}
