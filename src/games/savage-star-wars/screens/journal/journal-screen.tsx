import type { JSX } from "preact";
import { translations } from "../../../../i18n/translations";
import { Section } from "../../../../ui/layout";
import { WithCharacter } from "../welcome/with-character";
import { JournalList } from "./journal-list";
import { PastSessions } from "./past-sessions";

const t = translations({
  title: { en: "Journal", fr: "Journal" },
  hint: {
    en: "Every change, newest first. The clock button takes the character back to that moment.",
    fr: "Chaque changement, du plus récent au plus ancien. Le bouton horloge ramène le personnage à ce moment.",
  },
});

const PAGE = 40;

export function JournalScreen(): JSX.Element {
  return (
    <WithCharacter>
      {() => (
        <Section title={t.title}>
          <p class="muted">{t.hint}</p>
          <PastSessions />
          <JournalList limit={PAGE} whole />
        </Section>
      )}
    </WithCharacter>
  );
}
