import type { Page } from "@playwright/test";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "../e2e/support/server";

export const SIZE_TARGETS = { firstScreen: 100_000, wholeApp: 1_000_000 };

// Longer than the app waits before it installs itself, so that code is counted too.
const UNTOUCHED_MS = 2500;

const gzipped = (path: string) => gzipSync(readFileSync(path)).length;
const sum = (sizes: number[]) => sizes.reduce((all, size) => all + size, 0);

/** Every built file but the install dialog's screenshots, which the app never loads. Each is compressed alone. */
export const wholeAppSize = () =>
  sum(
    readdirSync(DIST, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile() && entry.parentPath !== join(DIST, "screenshots"))
      .map((entry) => gzipped(join(entry.parentPath, entry.name))),
  );

async function scriptsLoadedBy(page: Page, appUrl: string, open: () => Promise<unknown>) {
  const scripts = new Set<string>();
  page.on("request", (request) => /\.js$/.test(request.url()) && scripts.add(request.url().slice(appUrl.length)));
  await open();
  await page.waitForTimeout(UNTOUCHED_MS);
  await page.waitForLoadState("networkidle");
  return sum([...scripts].map((script) => gzipped(join(DIST, script))));
}

/** All the JavaScript that an untouched page asks for: at the very first launch, and then on a character's sheet. */
export async function firstScreenSizes(page: Page, appUrl: string) {
  const welcome = await scriptsLoadedBy(page, appUrl, () => page.goto(appUrl));
  await page.getByRole("button", { name: /^Kira Vost/ }).click();
  await page.locator(".skill").first().waitFor();
  const again = await page.context().newPage();
  const sheet = await scriptsLoadedBy(again, appUrl, async () => {
    await again.goto(appUrl);
    await again.locator(".skill").first().waitFor();
  });
  return { welcome, sheet };
}
