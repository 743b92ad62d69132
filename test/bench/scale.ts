import type { Page } from "@playwright/test";
import { openSheet, type Installed } from "./phone";

/** Copies the stored character, and gives each copy a journal of real size. */
export const fillDatabase = (page: Page, characters: number, entriesEach: number) =>
  page.evaluate(`(async () => {
    const done = (request, event = "success") => new Promise((resolve) => request.addEventListener(event, () => resolve(request.result)));
    const database = await done(indexedDB.open("savage-datapad"));
    const first = (table, method) => done(database.transaction(table).objectStore(table)[method]()).then(([value]) => value);
    const [active, row, summary] = [await first("records", "getAllKeys"), await first("records", "getAll"), await first("summaries", "getAll")];
    for (let copy = 0; copy < ${characters}; copy++) {
      const key = copy === 0 ? active : "character/copy" + copy;
      const transaction = database.transaction(["records", "summaries", "journal"], "readwrite");
      let size = 0;
      for (let index = 1; index <= ${entriesEach}; index++) {
        const tokens = (white) => ({ tokens: { ...row.state.tokens, white } });
        const entry = { index, at: row.updatedAt, format: row.format, label: { fr: "Perception · Succès", en: "Notice · Success" }, before: tokens(2), after: tokens(1) };
        size += JSON.stringify(entry).length;
        transaction.objectStore("journal").put(entry, key + "/" + index);
      }
      transaction.objectStore("records").put({ ...row, journal: { first: 1, last: ${entriesEach}, size } }, key);
      transaction.objectStore("summaries").put(summary, key);
      await done(transaction, "complete");
    }
    database.close();
  })()`);

// Runs in the page: taps a skill, waits for the frame that shows the result, then closes it.
const ROLL = `async () => {
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const start = performance.now();
  document.querySelector("button.skill").click();
  do await frame(); while (!document.querySelector("dialog[open] [data-testid=roll-total]"));
  const elapsed = performance.now() - start;
  const closed = new Promise((resolve) => addEventListener("popstate", resolve, { once: true }));
  history.back();
  await closed;
  await frame();
  return elapsed;
}`;

const rollMany = (page: Page, rolls: number) =>
  page.evaluate(
    `(async () => { const times = []; for (let roll = 0; roll < ${rolls}; roll++) times.push(await (${ROLL})()); return times; })()`,
  ) as Promise<number[]>;

export async function rollTimes(app: Installed, rolls: number) {
  const { page } = await openSheet(app);
  const times = await rollMany(page, rolls);
  await page.close();
  return times;
}

/** The JavaScript heap after a collection, in MB, at the start and then every `every` rolls. */
export async function heapOverRolls(app: Installed, rolls: number, every: number) {
  const { page, session } = await openSheet(app);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  const sizes: number[] = [];
  for (let rolled = 0; rolled <= rolls; rolled += every) {
    if (rolled > 0) await rollMany(page, every);
    await session.send("HeapProfiler.collectGarbage");
    sizes.push((await session.send("Runtime.getHeapUsage")).usedSize / 1e6);
  }
  await page.close();
  return sizes;
}
