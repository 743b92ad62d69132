import { computed, signal } from "@preact/signals";
import * as v from "valibot";
import type { Localized } from "../i18n/localized";
import { defineSetting } from "./settings";

/** `unavailable` and `newer`: the database cannot be opened, so the app runs in memory. */
export type SaveProblem = "quota" | "failed" | "unavailable" | "newer";

export interface Refusal {
  label: Localized;
  cause: "invalid" | "missing" | "damaged" | "newer";
  /** The field that the change would have made invalid. */
  field?: string;
}

/** Anything with work that has not reached the database yet. */
interface Writer {
  sync(): void;
}

export const inMemory = signal<"unavailable" | "newer">();
export const refusedChange = signal<Refusal>();
/** Goes up whenever any tab has written, so that lists can read again. */
export const storeRevision = signal(0);
/** When the oldest change that no backup holds was made. */
export const changedSince = defineSetting<number | null>("device.changed-since", v.nullable(v.number()), null);

const busy = signal<ReadonlyMap<Writer, SaveProblem | undefined>>(new Map());

export const saveProblem = computed(() => inMemory.value ?? [...busy.value.values()].find(Boolean));

export function markBusy(writer: Writer, problem = busy.peek().get(writer)): void {
  busy.value = new Map(busy.peek()).set(writer, problem);
}

export function markSaved(writer: Writer): void {
  busy.value = new Map([...busy.peek()].filter(([other]) => other !== writer));
}

export function problemOf(error: unknown): "quota" | "failed" {
  return (error as Error | null)?.name === "QuotaExceededError" ? "quota" : "failed";
}

export function retry(): void {
  for (const writer of busy.peek().keys()) writer.sync();
}

/** Resolves once every change is stored. It keeps waiting while writes fail. */
export function whenSaved(): Promise<void> {
  return new Promise((resolve) => {
    if (busy.peek().size === 0) return resolve();
    const stop = busy.subscribe((writers) => {
      if (writers.size > 0) return;
      stop();
      resolve();
    });
  });
}

/** Asks the browser not to clear the data when it runs short of space. Asked once there is something to lose. */
export async function askToPersist(): Promise<boolean> {
  return (await globalThis.navigator?.storage?.persist?.().catch(() => false)) ?? false;
}
