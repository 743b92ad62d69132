import type { JSX } from "preact";
import { inBothLanguages } from "../../../../i18n/language";
import { translations } from "../../../../i18n/translations";
import { pastSessions } from "../../../../storage/past-sessions";
import { useStored } from "../../../../storage/ui/use-stored";
import { pastSessionsOf, resumed, type KeptSheet, type PastSession } from "../../rules/diary/story";
import type { Character } from "../../rules/format/character";
import { activeRecord } from "../../state/active-character";
import { describeChange } from "../../words/moves/outcomes";
import { MomentRow, restore } from "./restore";

const t = translations({
  title: { en: (count: number) => `Past sessions (${count})`, fr: (count) => `Séances passées (${count})` },
  end: { en: (number: number) => `End of session ${number}`, fr: (number) => `Fin de la séance ${number}` },
  abandoned: { en: (number: number) => `Session ${number}, abandoned`, fr: (number) => `Séance ${number}, abandonnée` },
  restore: { en: (label: string) => `Go back to: ${label}`, fr: (label) => `Revenir à : ${label}` },
});

/** Those of the active character. */
export function usePastSessions(): PastSession[] {
  const record = activeRecord.value;
  const character = record?.state.value;
  const kept = useStored(async () => record && pastSessions(record), [record, character?.session]).value;
  return character ? pastSessionsOf(character, kept ?? []) : [];
}

const titleOf = ({ number, isAbandoned }: PastSession): string => (isAbandoned ? t.abandoned(number) : t.end(number));

export const restoreSession = (session: PastSession, sheet: KeptSheet): Promise<void> =>
  restore({ label: inBothLanguages(() => titleOf(session)), after: resumed(session, sheet) });

/** Each with what changed since the one before. */
export function PastSessions(): JSX.Element | null {
  const sessions = usePastSessions().flatMap((session) => (session.sheet ? { ...session, sheet: session.sheet } : []));
  if (sessions.length === 0) return null;
  const previous = ({ number, isAbandoned }: PastSession): Character | undefined =>
    sessions.find((one) => one.number === number - 1 && one.isAbandoned === isAbandoned)?.sheet.state;
  return (
    <details>
      <summary>{t.title(sessions.length)}</summary>
      <ol class="list">
        {sessions.map((session) => (
          <MomentRow
            key={`${session.number} ${session.sheet.at}`}
            title={titleOf(session)}
            at={session.sheet.at}
            changes={describeChange(previous(session) ?? session.sheet.state, session.sheet.state)}
            action={t.restore(titleOf(session))}
            onRestore={() => restoreSession(session, session.sheet)}
          />
        ))}
      </ol>
    </details>
  );
}
