import { ensureChromium } from "./lib/browsers.js";
import { ensureDependencies } from "./lib/dependencies.js";
import { runTool } from "./lib/run.js";

ensureDependencies();
process.env.CHROMIUM_PATH = await ensureChromium();
runTool("vite", ["build", "--logLevel", "warn"]);
runTool("@playwright/test", ["test", "--config", "test/e2e/playwright.config.ts", ...process.argv.slice(2)]);
