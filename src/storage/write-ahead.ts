import type { Patch } from "../patches/patch";
import { localKeys, writeLocal } from "./local";
import type { Numbered } from "./rows";

/** One key for each action, so that no page ever rewrites what another may be removing. */
const PREFIX = "pending:";

export const logKeyOf = (number: number, writer: string, key: string): string => `${PREFIX}${number}:${writer}:${key}`;

/** With `logKey` once localStorage holds it. A function cannot outlive its page, so a change also has its `patch`. */
export type Pending<T> = Numbered<T> & { logKey?: string; patch?: Patch };

/** 80 random bits. `crypto.randomUUID` does not exist on plain http. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => (byte % 32).toString(32)).join("");
}

export const THIS_PAGE = `page-${newId()}`;

export interface Logged {
  logKey: string;
  writer: string;
  /** Of the record. */
  key: string;
  number: number;
}

/** What any page has shown and the database may not hold. */
export function listLogged(): Logged[] {
  return localKeys(PREFIX).flatMap((logKey) => {
    const [, number, writer, key] = /^pending:(\d+):([^:]+):(.+)/s.exec(logKey) ?? [];
    return writer && key ? { logKey, writer, key, number: Number(number) } : [];
  });
}

let lastNumber = 0;

/** The time, unless the clock has gone back. */
export function nextNumber(): number {
  lastNumber = listLogged().reduce((most, { number }) => Math.max(most, number), lastNumber);
  return (lastNumber = Math.max(lastNumber + 1, Date.now()));
}

/** Synchronous, so it is done before the action shows. It stops at the first that does not fit, to leave no gap. */
export function writeAhead<T>(key: string, format: number, actions: Pending<T>[]): void {
  for (const action of actions.filter(({ logKey }) => !logKey)) {
    const logKey = logKeyOf(action.number, THIS_PAGE, key);
    if (!writeLocal(logKey, { ...action, format })) return void writeLocal(logKey, undefined);
    action.logKey = logKey;
  }
}
