import { computed, signal } from "@preact/signals";
import * as v from "valibot";
import type { Refusal } from "./history";
import { localKeys, readLocal, writeLocal } from "./local";
import { defineSetting } from "./settings";

/** `unavailable` and `newer`: the database cannot be opened, so the app runs in memory. */
export type SaveProblem = "quota" | "failed" | "unreadable" | "unavailable" | "newer";

/** Anything with work that has not reached the database yet. */
interface Writer {
  sync(): void;
}

const REFUSED = "refused:";
const keptRefusal = v.object({ label: v.object({ fr: v.string(), en: v.string() }) });

export const inMemory = signal<"unavailable" | "newer">();
export const hasAnswered = signal(false);
/** The changes that were not applied, until the player closes the message. */
export const refusals = signal(
  localKeys(REFUSED)
    .map(readLocal)
    .filter((kept): kept is Refusal & { id?: string } => v.is(keptRefusal, kept)),
);
/** Goes up whenever any tab has written, so that lists can read again. */
export const storeRevision = signal(0);
/** When the oldest change that no backup holds was made. */
export const changedSince = defineSetting<number | null>("device.changed-since", v.nullable(v.number()), null);

const busy = signal<ReadonlyMap<Writer, SaveProblem | undefined>>(new Map());

export const saveProblem = computed(() => {
  const problems = [...busy.value.values()];
  return inMemory.value ?? problems.find((problem) => problem === "unreadable") ?? problems.find(Boolean);
});

/** A write that is merely under way counts as saved: the write-ahead log holds it. */
export const storageState = computed((): "loading" | "saved" | "unsaved" | "unreadable" => {
  if (saveProblem.value === "unreadable" || saveProblem.value === "newer") return "unreadable";
  if (saveProblem.value) return "unsaved";
  return hasAnswered.value ? "saved" : "loading";
});

/** One with an `id` takes back what had been shown, perhaps in a hidden tab, so its message outlives the page. */
export function reportRefusal(refusal: Refusal & { id?: string }): void {
  if (refusal.id) writeLocal(REFUSED + refusal.id, refusal);
  refusals.value = [...refusals.peek().filter(({ id }) => !id || id !== refusal.id), refusal];
}

export function dismissRefusals(): void {
  for (const { id } of refusals.peek()) if (id) writeLocal(REFUSED + id, undefined);
  refusals.value = [];
}

/** Soon at first, since a database that has just failed is often back within a second. */
export const retryDelay = (failures: number): number => Math.min(5000, 250 * 2 ** failures);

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
