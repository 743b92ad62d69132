import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { local } from "../../../../i18n/language";
import { translations } from "../../../../i18n/translations";
import type { JournalEntry } from "../../../../storage/record";
import type { Character } from "../../rules/format/character";
import { activeCharacter, activeRecord } from "../../state/active-character";
import { describeChange } from "../../words/moves/outcomes";
import { MomentRow, restore } from "./restore";

const t = translations({
  restore: {
    en: (label: string) => `Go back to just after: ${label}`,
    fr: (label) => `Revenir juste après : ${label}`,
  },
  older: { en: "Show older changes", fr: "Voir les changements plus anciens" },
});

type Entry = JournalEntry<Character>;

/** With `whole`, it can be read to the end, and earlier states restored. */
export function JournalList({ limit, whole }: { limit: number; whole?: boolean }): JSX.Element {
  const record = activeRecord.value;
  const [entries, setEntries] = useState<Entry[]>([]);
  const [pages, setPages] = useState(1);
  useEffect(() => {
    let current = true;
    void record?.journal(limit * pages).then((read) => current && setEntries(read));
    return () => void (current = false);
  }, [record, activeCharacter.value, pages]);
  return (
    <>
      <ol class="list">
        {entries.map((entry, place) => (
          <MomentRow
            key={entry.id}
            title={local(entry.label)}
            at={entry.at}
            changes={describeChange(entry.before, entry.own)}
            action={whole && place > 0 ? t.restore(local(entry.label)) : undefined}
            onRestore={() => restore(entry)}
          />
        ))}
      </ol>
      {whole && entries.length === limit * pages && (
        <button class="button quiet" onClick={() => setPages(pages + 1)}>
          {t.older}
        </button>
      )}
    </>
  );
}
