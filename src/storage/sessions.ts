import { applyPatch, diff, type Patch } from "../patches/patch";
import type { Stores } from "./database";

/** A record as it was when one of its game sessions ended. */
export interface Session<T = unknown> {
  number: number;
  /** Of its last change. */
  at: number;
  format: number;
  state: T;
}

/** As stored and exported: each holds only what differs from the one before, so a portrait is there once. */
export type PackedSession = Omit<Session, "state"> & { patch?: Patch };

/** Beside the journal's entries, so that it is erased or set aside with them. */
const keyOf = (key: string): string => `${key}/sessions`;

/** Importing composes accents, which would shift a text under the patches that follow it. */
const composed = (state: unknown): unknown =>
  JSON.parse(JSON.stringify(state, (_, value) => (typeof value === "string" ? value.normalize() : value)));

export function packSessions(sessions: Session[]): PackedSession[] {
  let previous: unknown = {};
  return sessions.map(({ state, ...heading }) => ({ ...heading, patch: diff(previous, (previous = composed(state))) }));
}

/** Oldest first, up to the first that is damaged. */
export function unpackSessions(packed: PackedSession[]): Session[] {
  let state: unknown = {};
  return packed.flatMap(({ patch, ...heading }) => {
    if (state && patch) state = applyPatch(state, patch);
    return state ? { ...heading, state } : [];
  });
}

export async function readSessions(stores: Stores, key: string): Promise<Session[]> {
  const packed = await stores.get("journal", keyOf(key));
  return Array.isArray(packed) ? unpackSessions(packed.filter(Boolean)) : [];
}

export const writeSessions = (stores: Stores, key: string, sessions: Session[]): Promise<unknown> =>
  stores.put("journal", keyOf(key), packSessions(sessions));

/** A session that ends twice running, because its end was undone, keeps the later state. No other is ever replaced. */
export const withEnded = (kept: Session[], ended: Session[] = []): Session[] =>
  ended.reduce((all, session) => [...(all.at(-1)?.number === session.number ? all.slice(0, -1) : all), session], kept);
