import type { Table, Tables } from "./database";

let stored: Record<Table, Map<string, unknown>> = { records: new Map(), summaries: new Map(), journal: new Map() };
let queue: Promise<unknown> = Promise.resolve();

/** Stands in for IndexedDB where there is none: one transaction at a time, on a copy that is kept if it succeeds. */
export function transactInMemory<R>(work: (tables: Tables) => Promise<R>): Promise<R> {
  const result = queue.then(async () => {
    const draft = {
      records: new Map(stored.records),
      summaries: new Map(stored.summaries),
      journal: new Map(stored.journal),
    };
    const value = await work({
      get: async (table, key) => draft[table].get(key),
      put: async (table, key, row) => draft[table].set(key, row),
      delete: async (table, key) => draft[table].delete(key),
      keys: async (table) => [...draft[table].keys()].sort(),
    });
    stored = draft;
    return value;
  });
  queue = result.catch(() => undefined);
  return result;
}
