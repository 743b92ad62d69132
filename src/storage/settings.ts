import { signal, type Signal } from "@preact/signals";
import * as v from "valibot";
import { readLocal, writeLocal } from "./local";

export const SETTING_PREFIX = "setting:";

const readers: (() => void)[] = [];

/** A preference, saved when its signal is set. `isPortableSetting` says by its key whether backups hold it. */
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
    const text = JSON.stringify(value);
    if (text === known) return;
    known = text;
    writeLocal(SETTING_PREFIX + key, value);
  });
  return setting;
}

export function reloadSettings(): void {
  for (const read of readers) read();
}

globalThis.addEventListener?.("storage", reloadSettings);
globalThis.addEventListener?.("pageshow", reloadSettings);

const PLACE_IN_TAB = `savage-datapad:${SETTING_PREFIX}`;

/**
 * A setting of which each tab keeps its own value. A new tab, or the app after a kill, starts from the value that was
 * set last. A tab that still has the fallback follows the others.
 */
export function defineTabSetting<T>(key: string, schema: v.GenericSchema<unknown, T>, fallback: T): Signal<T> {
  const latest = defineSetting(key, schema, fallback);
  const own = v.safeParse(
    v.pipe(v.string(), v.parseJson(), schema),
    inTab((storage) => storage.getItem(PLACE_IN_TAB + key)),
  );
  const setting = signal(own.success ? own.output : latest.peek());
  const first = setting.peek();
  let hasChanged = false;
  latest.subscribe((value) => {
    if (setting.peek() === fallback && !hasChanged && !own.success) setting.value = value;
  });
  setting.subscribe((value) => {
    hasChanged ||= value !== first;
    if (hasChanged) latest.value = value;
    if (hasChanged || value !== fallback)
      inTab((storage) => storage.setItem(PLACE_IN_TAB + key, JSON.stringify(value)));
  });
  return setting;
}

function inTab<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(sessionStorage);
  } catch {
    // Blocked or full: the value then lasts until the page closes.
    return undefined;
  }
}
