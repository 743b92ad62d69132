import { openDB, type IDBPDatabase } from "idb";
import { hasAnswered, inMemory, markBusy, markSaved, retry, retryDelay } from "./saving";

const DATABASE_NAME = "savage-datapad";
const STORES = ["records", "summaries", "journal"] as const;

export type StoreName = (typeof STORES)[number];

export interface Stores {
  get(store: StoreName, key: string): Promise<unknown>;
  put(store: StoreName, key: string, value: unknown): Promise<unknown>;
  delete(store: StoreName, key: string): Promise<unknown>;
  keys(store: StoreName): Promise<string[]>;
}

type Work<R> = (stores: Stores) => Promise<R>;

/** For any one request. The player hears of a silent database within ten seconds. */
const PATIENCE_MS = 8000;

let connection: Promise<IDBPDatabase> | undefined;

function inTime<R>(request: Promise<R>): Promise<R> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => reject(new DOMException("The database does not answer", "TimeoutError")),
      PATIENCE_MS,
    );
    request.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

async function connect(): Promise<IDBPDatabase> {
  if (!globalThis.indexedDB) throw new DOMException("No IndexedDB", "SecurityError");
  const database = await openDB(DATABASE_NAME, 1, {
    upgrade: (created) => STORES.forEach((store) => created.createObjectStore(store)),
    blocking: () => database.close(),
  });
  return database;
}

async function attempt<R>(database: IDBPDatabase, mode: IDBTransactionMode, work: Work<R>): Promise<R> {
  const transaction = database.transaction(STORES, mode as "readwrite", { durability: "strict" });
  const done = transaction.done;
  done.catch(() => undefined);
  try {
    const result = await work({
      get: (store, key) => inTime(transaction.objectStore(store).get(key)),
      put: (store, key, value) => inTime(transaction.objectStore(store).put(value, key)),
      delete: (store, key) => inTime(transaction.objectStore(store).delete(key)),
      keys: (store) => inTime(transaction.objectStore(store).getAllKeys() as Promise<string[]>),
    });
    await inTime(done);
    return result;
  } catch (error) {
    try {
      transaction.abort();
    } catch {
      // It had already aborted.
    }
    throw transaction.error ?? error;
  }
}

async function transactAnywhere<R>(mode: IDBTransactionMode, work: Work<R>): Promise<R> {
  for (let isFirstTry = true; !inMemory.peek(); isFirstTry = false) {
    const used = (connection ??= connect());
    try {
      return await attempt(await inTime(used), mode, work);
    } catch (error) {
      // iOS closes connections in the background without notice, so any failure earns a fresh one.
      if (connection === used) connection = undefined;
      used.then((database) => database.close()).catch(() => undefined);
      const name = (error as Error | null)?.name;
      // Only these two are for good. After any other, the data may well be there.
      if (!hasAnswered.peek() && name === "VersionError") inMemory.value = "newer";
      else if (!hasAnswered.peek() && name === "SecurityError") inMemory.value = "unavailable";
      else if (!isFirstTry || name === "TimeoutError") throw error;
    }
  }
  return (await import("./memory")).transactInMemory(work);
}

/** Storage is unreadable until the very read that failed goes through. */
const failedRead = {
  work: undefined as Work<unknown> | undefined,
  failures: 0,
  timer: undefined as ReturnType<typeof setTimeout> | undefined,
  sync(): void {
    if (this.work) transact("readonly", this.work).catch(() => undefined);
  },
};

/** Runs `work` all or nothing. It may run several times, and must await nothing but `stores`. */
export async function transact<R>(mode: IDBTransactionMode, work: Work<R>): Promise<R> {
  try {
    const result = await transactAnywhere(mode, work);
    hasAnswered.value = true;
    if (work === failedRead.work) {
      Object.assign(failedRead, { work: undefined, failures: 0 });
      markSaved(failedRead);
      retry();
    }
    return result;
  } catch (error) {
    if (mode === "readonly" && error instanceof DOMException && (failedRead.work ??= work) === work) {
      clearTimeout(failedRead.timer);
      failedRead.timer = setTimeout(() => failedRead.sync(), retryDelay(failedRead.failures++));
      markBusy(failedRead, "unreadable");
    }
    throw error;
  }
}
