import { defineConfig } from "@playwright/test";

const { CHROMIUM_PATH, HEADLESS_SHELL_PATH = CHROMIUM_PATH } = process.env;

/** These need the whole browser: the headless shell, for one, finds any page installable. */
const INSTALLING = /(offline|update|plain-http|install-hint)\.spec\.ts$/;

export default defineConfig({
  testMatch: "*.spec.ts",
  outputDir: "../../test-results",
  // On two cores, a third fills the time that the others spend waiting for a frame.
  workers: 3,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // No test is timed: this only stops one that hangs, however slow the machine.
  timeout: 180_000,
  expect: { timeout: 10_000 },
  use: {
    viewport: { width: 390, height: 844 },
    isMobile: true,
    hasTouch: true,
    locale: "en",
    colorScheme: "dark",
    serviceWorkers: "block",
    actionTimeout: 15_000,
    screenshot: "only-on-failure",
  },
  projects: [
    { name: "shell", testIgnore: INSTALLING, use: { launchOptions: { executablePath: HEADLESS_SHELL_PATH } } },
    { name: "browser", testMatch: INSTALLING, use: { launchOptions: { executablePath: CHROMIUM_PATH } } },
  ],
});
