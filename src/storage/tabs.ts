import { storeRevision } from "./saving";

/** Told which record was written; with no key, any may have been. */
type Listener = (key?: string) => void;

const channel = globalThis.document && globalThis.BroadcastChannel && new BroadcastChannel("savage-datapad");
const listeners: Listener[] = [];

export function onWritten(listener: Listener): void {
  listeners.push(listener);
}

export function tellThisTab(key?: string): void {
  storeRevision.value = storeRevision.peek() + 1;
  for (const listener of listeners) listener(key);
}

export function tellOtherTabs(key?: string): void {
  storeRevision.value = storeRevision.peek() + 1;
  channel?.postMessage(key ?? "");
}

/** For writes that do not go through an open record. */
export function announce(key?: string): void {
  tellOtherTabs(key);
  tellThisTab(key);
}

channel?.addEventListener("message", ({ data }: MessageEvent<string>) => tellThisTab(data || undefined));
