import type { JSX } from "preact";
import { inBothLanguages } from "../../../../i18n/language";
import { messages } from "../../../../i18n/messages";
import { pastSessions } from "../../../../storage/past-sessions";
import type { Session } from "../../../../storage/sessions";
import { useStored } from "../../../../storage/ui/use-stored";
import type { Character } from "../../rules/format/character";
import { activeRecord } from "../active-character";
import { describeChange } from "../moves/outcome-text";
import { MomentRow, restore } from "./restore";

const t = messages({
  title: { en: (count: number) => `Past sessions (${count})`, fr: (count) => `Séances passées (${count})` },
  end: { en: (number: number) => `End of session ${number}`, fr: (number) => `Fin de la séance ${number}` },
  restore: { en: (label: string) => `Go back to: ${label}`, fr: (label) => `Revenir à : ${label}` },
});

/** The active character at the end of each game session, newest first. */
export function useKeptSessions(): Session<Character>[] | undefined {
  const record = activeRecord.value;
  return useStored(async () => record && pastSessions(record), [record, record?.state.value?.session]).value;
}

/** The diary stays whole, later sessions included. */
export function restoreSession({ number, state }: Session<Character>): Promise<void> {
  const after = { ...state, diary: activeRecord.value?.state.value?.diary };
  return restore({ label: inBothLanguages(() => t.end(number)), after });
}

/** Each with what changed since the one before. */
export function PastSessions(): JSX.Element | null {
  const sessions = useKeptSessions();
  if (!sessions?.length) return null;
  return (
    <details>
      <summary>{t.title(sessions.length)}</summary>
      <ol class="list">
        {sessions.map((session, place) => (
          <MomentRow
            key={`${session.number} ${session.at}`}
            title={t.end(session.number)}
            at={session.at}
            changes={describeChange((sessions[place + 1] ?? session).state, session.state)}
            action={t.restore(t.end(session.number))}
            onRestore={() => restoreSession(session)}
          />
        ))}
      </ol>
    </details>
  );
}
