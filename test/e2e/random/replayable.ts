import type { Page } from "@playwright/test";

/** Gives the app's dice, cards and ids a seed. Each load of the page has its own stream, so that no id comes twice. */
export const seedTheApp = (page: Page, seed: number) =>
  page.addInitScript((seed) => {
    if (location.protocol === "about:") return;
    sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1;
    const scramble = (word: number) => Math.imul(word ^ (word >>> 16), 0x45d9f3b);
    let counter = scramble(scramble(seed) + Number(sessionStorage.loads));
    const next = () => scramble(scramble(scramble(counter++))) >>> 0;
    crypto.getRandomValues = (array) => {
      // The low bits of a product mix badly, and a byte would keep only those.
      for (const index of array.keys()) array[index] = next() >>> (32 - 8 * array.BYTES_PER_ELEMENT);
      return array;
    };
  }, seed);

/** Runs in the page. Its longer timers, such as a toast's, follow the walk's clock rather than the machine's. */
function holdTimers() {
  const SHORTEST_HELD_MS = 200;
  const { setTimeout: start, clearTimeout: stop } = window;
  const held = new Map<number, { run: () => void; left: number }>();
  Object.assign(window, {
    setTimeout(run: () => void, delay = 0) {
      if (delay < SHORTEST_HELD_MS) return start(run, delay);
      const id = start(() => {});
      held.set(id, { run, left: delay });
      return id;
    },
    clearTimeout: (id: number) => void (held.delete(id), stop(id)),
    passTime(time: number) {
      const due = [...held].filter(([, timer]) => (timer.left -= time) <= 0);
      for (const [id, { run }] of due) if (held.delete(id)) start(run);
      return due.length > 0;
    },
  });
}

/** Lets a second go by for the app's timers. Did any of them end? */
export const passASecond = (page: Page): Promise<boolean> => page.evaluate(() => window.passTime(1000));

/** Runs in the page, and counts what it has started and not finished. */
function countWork() {
  if (location.protocol === "about:") return;
  const work = { open: 0, events: 0, hasWritten: false };
  Object.assign(window, { work });
  const begin = () => {
    work.open++;
    return () => void (work.open--, work.events++);
  };
  const after = (owner: object, method: string, watch: (result, self, args) => unknown) => {
    const original = owner[method];
    owner[method] = function (...args) {
      const result = original.apply(this, args);
      watch(result, this, args);
      return result;
    };
  };
  const until = (target: EventTarget, ...types: string[]) =>
    Promise.race(types.map((type) => new Promise((end) => target.addEventListener(type, end, { once: true })))).then(
      begin(),
    );
  const untilSettled = (promise: Promise<unknown>) => Promise.allSettled([promise]).then(begin());

  after(IDBFactory.prototype, "open", (request) => until(request, "success", "error"));
  after(IDBDatabase.prototype, "transaction", (transaction) => until(transaction, "complete", "abort"));
  for (const method of ["put", "add"]) after(IDBObjectStore.prototype, method, () => (work.hasWritten = true));
  for (const method of ["go", "back"]) after(History.prototype, method, () => until(window, "popstate"));
  after(Worker.prototype, "postMessage", (_, worker, [request]) => "query" in request && until(worker, "message"));
  for (const method of ["arrayBuffer", "text"]) {
    after(Blob.prototype, method, untilSettled);
    after(Response.prototype, method, untilSettled);
  }
  after(ReadableStreamDefaultReader.prototype, "read", untilSettled);
  for (const method of ["persist", "persisted", "estimate"]) after(StorageManager.prototype, method, untilSettled);
  after(Clipboard.prototype, "writeText", untilSettled);
  after(MediaDevices.prototype, "getUserMedia", untilSettled);
  // A QR loop never stops changing, and only ever changes its picture and its caption.
  new MutationObserver((changes) => {
    if (changes.some(({ addedNodes }) => [...addedNodes].some((node) => node instanceof HTMLElement))) work.events++;
  }).observe(document, { childList: true, subtree: true });
}

/** Has the page written to its database since this was last asked? */
export const hasWritten = (page: Page) =>
  page.evaluate(() => {
    const { hasWritten } = window.work;
    window.work.hasWritten = false;
    return hasWritten;
  });

/**
 * Returns a function that waits until the app has finished what a step began. The next step then meets the same
 * screen on a slow machine as on a fast one.
 */
export async function watchWork(page: Page) {
  const loading = new Set();
  let loaded = 0;
  const end = (request) => void (loading.delete(request), loaded++);
  page.on("request", (request) => loading.add(request));
  page.on("requestfinished", end).on("requestfailed", end);
  // What a page asked for just before a reload is never answered.
  page.on("domcontentloaded", () => loading.clear());
  await page.addInitScript(holdTimers);
  await page.addInitScript(countWork);

  const isIdleForTwoFrames = () =>
    page.evaluate(async () => {
      const { work } = window;
      const before = work.events;
      for (let frame = 0; frame < 2; frame++)
        await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
      return work.open === 0 && work.events === before && document.querySelector("main") !== null;
    });

  return async function settled() {
    for (let turn = 0; turn < 1000; turn++) {
      const before = loaded;
      if ((await isIdleForTwoFrames()) && loading.size === 0 && loaded === before) return;
    }
    throw new Error("The app never comes to rest.");
  };
}
