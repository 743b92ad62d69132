import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { firstScreenSizes, SIZE_TARGETS, wholeAppSize } from "../bench/sizes";
import { figure } from "../docs/pages";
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

test("the README and the manual give today's sizes, within 2%", async ({ page, server }) => {
  const { sheet } = await firstScreenSizes(page, server.url);
  const stated = [
    [figure("README.md", "loads # kB"), sheet],
    [figure("README.md", "whole app is # kB"), wholeAppSize()],
    [figure("docs/performance.md", "first screen, gzip . # kB"), sheet],
    [figure("docs/performance.md", "both languages . # kB"), wholeAppSize()],
  ];
  expect(stated.filter(([kB, bytes]) => Math.abs((kB * 1000) / bytes - 1) > 0.02)).toEqual([]);
});

test("the code of play is marked to be compiled as it loads, and the builder's is not", () => {
  const files = readdirSync(join(DIST, "assets")).filter((file) => file.endsWith(".js"));
  const isMarked = (chunk) => {
    const file = files.find((name) => name.startsWith(`${chunk}-`));
    return readFileSync(join(DIST, "assets", file), "utf8").startsWith("//# allFunctionsCalledOnLoad\n");
  };
  expect(["index", "rolling", "playing", "building"].map(isMarked)).toEqual([true, true, true, false]);
});
