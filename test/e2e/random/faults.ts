import type { Page } from "@playwright/test";
import { fileURLToPath } from "node:url";
import { getDotPath } from "valibot";
import { runnerImport } from "vite";
import { gameData } from "../../../src/games/game-data";
import { ruleData } from "../../../src/reference/build/plugin";
import { readTable } from "../support/data";
import { hasWritten } from "./replayable";
import type * as Schemas from "./schemas";

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

let schemas: Promise<{ module: typeof Schemas }> | undefined;

/** The stored records that the app itself would set aside at its next start. */
async function storedFaults(page: Page) {
  // Through Vite, since the schemas read the rule data.
  schemas ??= runnerImport(path("schemas.ts"), { root: path("../../.."), plugins: [ruleData(gameData)] });
  const { KINDS, readRow, splitKey } = (await schemas).module;
  return Object.entries(await readTable(page, "records")).flatMap(([key, row]) => {
    const kind = KINDS.find((known) => known.kind === splitKey(key).kind);
    if (!kind) return `Stored ${key} is of no known kind`;
    const reading = readRow(kind, row);
    if (reading.status === "ready") return [];
    const issue = reading.status === "damaged" && reading.issue;
    return `Stored ${key} is ${reading.status}${issue ? ` at ${getDotPath(issue)}: ${issue.message}` : ""}`;
  });
}

/** What the screen says that no player should ever read. */
const shownFaults = (page: Page) =>
  page.evaluate(() => {
    const LEAKED_VALUE = /.{0,40}(\b(undefined|NaN|Infinity)\b|\[object ).{0,40}/g;
    const BROKEN_SCREEN = /(This screen ran into an error|Cet écran a rencontré une erreur).*\s*.*/g;
    const all = (selector: string) => [...document.querySelectorAll<HTMLInputElement>(selector)];
    const text = [
      document.title,
      document.body.innerText,
      ...all("[aria-label]").map(({ ariaLabel }) => ariaLabel),
      ...all("input, textarea").map(({ value }) => value),
    ].join("\n");
    return [
      ...(text.match(LEAKED_VALUE) ?? []).map((found) => `In view: ${found}`),
      ...(text.match(BROKEN_SCREEN) ?? []).map((found) => `Broken screen: ${found}`),
      ...all(".storage-banner [role=alert]").map(({ textContent }) => `Storage alert: ${textContent}`),
    ];
  });

/** What is wrong on screen, and in the database if it has changed. The page's work must be watched. */
export async function faultsNow(page: Page) {
  const [shown, isChanged] = await Promise.all([shownFaults(page), hasWritten(page)]);
  return [...shown, ...(isChanged ? await storedFaults(page) : [])];
}
