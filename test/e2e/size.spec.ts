import { firstScreenSizes, SIZE_TARGETS, wholeAppSize } from "../bench/sizes";
import { expect, test } from "./support/fixtures";

test("the first screen stays within its budget", async ({ page, server }) => {
  const { welcome, sheet } = await firstScreenSizes(page, server.url);
  expect(Math.min(welcome, sheet)).toBeGreaterThan(0);
  expect(welcome).toBeLessThanOrEqual(SIZE_TARGETS.firstScreen);
  expect(sheet).toBeLessThanOrEqual(SIZE_TARGETS.firstScreen);
});

test("the whole app stays within its budget", () => {
  expect(wholeAppSize()).toBeLessThanOrEqual(SIZE_TARGETS.wholeApp);
});
