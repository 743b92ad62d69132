import { ensureChromium, findHeadlessShell } from "./lib/browsers.js";
import { ensureDependencies } from "./lib/dependencies.js";
import { runTool } from "./lib/run.js";

ensureDependencies();
const chromium = await ensureChromium();
process.env.HEADLESS_SHELL_PATH = findHeadlessShell() ?? chromium;
process.env.CHROMIUM_PATH = chromium;
runTool("vite", ["build", "--logLevel", "warn"]);
runTool("@playwright/test", ["test", "--config", "test/e2e/playwright.config.ts", ...process.argv.slice(2)]);
