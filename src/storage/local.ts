const PREFIX = "savage-datapad:";

/** What localStorage refused (it is blocked or full) lasts until the page closes. */
const refused = new Map<string, string | undefined>();

export function readText(key: string): string | null | undefined {
  try {
    return refused.has(key) ? refused.get(key) : localStorage.getItem(PREFIX + key);
  } catch {
    return undefined;
  }
}

export function readLocal(key: string): unknown {
  try {
    const text = readText(key);
    return text ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** `undefined` removes the key. Says whether the value will outlive the page. */
export const writeLocal = (key: string, value: unknown): boolean => writeText(key, JSON.stringify(value));

export function writeText(key: string, text: string | undefined): boolean {
  try {
    if (text === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    refused.delete(key);
  } catch {
    refused.set(key, text);
  }
  return !refused.has(key);
}

export function localKeys(start: string): string[] {
  const keys = new Set(refused.keys());
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
  } catch {
    // Blocked: the keys held in memory are all there is.
  }
  return [...keys].filter((key) => key.startsWith(start));
}
