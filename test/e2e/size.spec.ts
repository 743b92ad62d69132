import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { firstScreenSizes, SIZE_TARGETS, wholeAppSize } from "../bench/sizes";
import { expect, test } from "./support/fixtures";
import { DIST } from "./support/server";

test("the first screen stays within its budget", async ({ page, server }) => {
  const { welcome, sheet } = await firstScreenSizes(page, server.url);
  expect(Math.min(welcome, sheet)).toBeGreaterThan(0);
  expect(welcome).toBeLessThanOrEqual(SIZE_TARGETS.firstScreen);
  expect(sheet).toBeLessThanOrEqual(SIZE_TARGETS.firstScreen);
});

test("the whole app stays within its budget", () => {
  expect(wholeAppSize()).toBeLessThanOrEqual(SIZE_TARGETS.wholeApp);
});

test("the whole app is what a phone stores: the service worker and what it precaches", () => {
  const precached = [...readFileSync(join(DIST, "sw.js"), "utf8").matchAll(/"url":"([^"]+)"/g)].map(([, file]) => file);
  const sizes = ["sw.js", ...precached].map((file) => gzipSync(readFileSync(join(DIST, file))).length);
  expect(wholeAppSize()).toBe(sizes.reduce((all, size) => all + size));
});
