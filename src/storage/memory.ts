import type { StoreName, Stores } from "./database";

let stored: Record<StoreName, Map<string, unknown>> = { records: new Map(), summaries: new Map(), journal: new Map() };
let queue: Promise<unknown> = Promise.resolve();

/** Stands in for IndexedDB where there is none: one transaction at a time, on a copy that is kept if it succeeds. */
export function transactInMemory<R>(work: (stores: Stores) => Promise<R>): Promise<R> {
  const result = queue.then(async () => {
    const draft = {
      records: new Map(stored.records),
      summaries: new Map(stored.summaries),
      journal: new Map(stored.journal),
    };
    const value = await work({
      get: async (store, key) => draft[store].get(key),
      put: async (store, key, row) => draft[store].set(key, row),
      delete: async (store, key) => draft[store].delete(key),
      keys: async (store) => [...draft[store].keys()].sort(),
    });
    stored = draft;
    return value;
  });
  queue = result.catch(() => undefined);
  return result;
}
