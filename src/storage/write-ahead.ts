import type { Localized } from "../i18n/localized";
import type { Patch } from "./history";
import type { Fields } from "./kind";
import { localKeys } from "./local";

export const WRITE_AHEAD_PREFIX = "unsaved:";

/** An action as plain data: a function cannot outlive its page. */
export interface UnsavedAction extends Patch<Fields> {
  type: "change" | "create" | "undo" | "migrate";
  number: number;
  at: number;
  label: Localized;
  merge?: string;
}

/** What a closing page leaves in localStorage, because IndexedDB may not finish in time. */
export interface WriteAhead {
  key: string;
  format: number;
  writer: string;
  summary: unknown;
  /** The state that the actions start from, when the database may not hold one. */
  initial?: unknown;
  actions: UnsavedAction[];
}

/** 80 random bits. `crypto.randomUUID` does not exist on plain http. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => (byte % 32).toString(32)).join("");
}

export const THIS_PAGE = `page-${newId()}`;

/** Stores what other pages left unsaved. It never fails: what cannot be stored now is left for next time. */
export async function recoverUnsaved(): Promise<void> {
  const keys = localKeys(WRITE_AHEAD_PREFIX).filter((key) => !key.includes(THIS_PAGE));
  if (keys.length > 0) await import("./replay").then(({ replay }) => replay(keys)).catch(console.error);
}
