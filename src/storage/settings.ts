import { signal, type Signal } from "@preact/signals";
import * as v from "valibot";
import { readLocal, writeLocal } from "./local";

export const SETTING_PREFIX = "setting:";

const readers: (() => void)[] = [];

/** A preference, saved when its signal is set. Backups hold every key but those that start with `device.`. */
export function defineSetting<T>(key: string, schema: v.GenericSchema<unknown, T>, fallback: T): Signal<T> {
  const setting = signal(fallback);
  let known: string | undefined;
  const read = (): void => {
    const stored = readLocal(SETTING_PREFIX + key);
    const result = v.safeParse(schema, stored);
    const value = stored !== undefined && result.success ? result.output : fallback;
    if (JSON.stringify(value) === known) return;
    known = JSON.stringify(value);
    setting.value = value;
  };
  read();
  readers.push(read);
  setting.subscribe((value) => {
    if (JSON.stringify(value) === known) return;
    known = JSON.stringify(value);
    writeLocal(SETTING_PREFIX + key, value);
  });
  return setting;
}

export function reloadSettings(): void {
  for (const read of readers) read();
}

globalThis.addEventListener?.("storage", reloadSettings);
globalThis.addEventListener?.("pageshow", reloadSettings);
