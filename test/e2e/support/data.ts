import type { Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { expect } from "./fixtures";

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });

/** One of the three tables, read by key, straight from IndexedDB. */
export const readTable = (page: Page, table: string) =>
  page.evaluate(async (name) => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    // Opening it before the app does would create it empty.
    if ((await indexedDB.databases()).length === 0) return {};
    const database = await result(indexedDB.open("savage-datapad"));
    const store = database.transaction(name).objectStore(name);
    const [keys, rows] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
    database.close();
    return Object.fromEntries(keys.map((key, index) => [key, rows[index]]));
  }, table);

export const storedStates = async (page: Page) =>
  Object.values(await readTable(page, "records")).map((row) => row.state);

/** The state of the only record. */
export const stored = async (page: Page) => (await storedStates(page))[0];

export const putRow = (page: Page, key: string, row: unknown) =>
  page.evaluate(
    async ([key, row]) => {
      const request = indexedDB.open("savage-datapad");
      await new Promise((resolve) => (request.onsuccess = resolve));
      const transaction = request.result.transaction("records", "readwrite");
      transaction.objectStore("records").put(row, key);
      await new Promise((resolve) => (transaction.oncomplete = resolve));
      request.result.close();
    },
    [key, row],
  );

export async function pickKira(page: Page) {
  await page.goto("./");
  await button(page, /^Kira Vost/).click();
  await expect(page.getByRole("heading", { name: "Kira Vost" })).toBeVisible();
}

export async function pickAndStoreKira(page: Page) {
  await pickKira(page);
  await expect.poll(() => storedStates(page)).toHaveLength(1);
}

/** The text of the file that a button gives. */
export async function downloadFrom(page: Page, name: string | RegExp) {
  const download = page.waitForEvent("download");
  await button(page, name).first().click();
  return readFile(await (await download).path(), "utf8");
}

export async function openActions(page: Page, name: string) {
  await page.goto("#/characters");
  await button(page, `Share, export, delete: ${name}`).click();
}

export async function exportCharacter(page: Page, name: string) {
  await openActions(page, name);
  const text = await downloadFrom(page, /^Export as a file/);
  await button(page, "Close").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  return text;
}

export const chooseFile = (page: Page, content: string | Buffer) =>
  page.locator("input[type=file]").setInputFiles({ name: "sent.bin", mimeType: "", buffer: Buffer.from(content) });

/** A frozen sample, as text. */
export const frozen = (path: string) => readFileSync(new URL(`../../fixtures/${path}.json`, import.meta.url), "utf8");

/** Gives the page's device a dumped database and localStorage, before the app has run on it. */
export async function loadDevice(page: Page, dump: unknown) {
  await page.goto("icons/icon.svg");
  await page.evaluate(({ name, version, tables, localStorage: items }) => {
    Object.assign(localStorage, items);
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => {
      for (const table in tables) {
        const store = request.result.createObjectStore(table);
        for (const key in tables[table]) store.put(tables[table][key], key);
      }
    };
    return new Promise((resolve) => (request.onsuccess = () => resolve(request.result.close())));
  }, dump);
  await page.goto("./");
}
