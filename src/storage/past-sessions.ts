import { diff } from "../patches/patch";
import { transact, type Stores } from "./database";
import { readState } from "./kind";
import type { StoredRecord } from "./record";
import { readSessions, unpackSessions, withEnded, writeSessions, type PackedSession, type Session } from "./sessions";

/** Newest first, those that ended in unsaved play included. */
export async function pastSessions<T>(record: StoredRecord<T>): Promise<Session<T>[]> {
  const { kind, key } = record.target;
  const { ended } = await record.withJournal(1);
  const sessions = withEnded(await transact("readonly", (stores) => readSessions(stores, key)), ended);
  return sessions.toReversed().flatMap((session) => {
    const reading = readState(kind, session.format, session.state);
    return reading.status === "ready" ? { ...session, state: reading.state } : [];
  });
}

/** Adds a backup's sessions to those of the device, which all stay. */
export async function addSessions(stores: Stores, key: string, packed: PackedSession[] = []): Promise<void> {
  const kept = await readSessions(stores, key);
  const isKept = ({ number, state }: Session): boolean =>
    kept.some((other) => other.number === number && !diff(other.state, state));
  const added = unpackSessions(packed).filter((session) => !isKept(session));
  if (added.length > 0)
    await writeSessions(
      stores,
      key,
      [...kept, ...added].sort((a, b) => a.at - b.at),
    );
}
