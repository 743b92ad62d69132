import { ensureFirefox, ensureWebKit } from "./lib/browsers.js";
import { ensureDependencies } from "./lib/dependencies.js";
import { runTool } from "./lib/run.js";

ensureDependencies();
ensureFirefox();
ensureWebKit();
runTool("vite", ["build", "--logLevel", "warn"]);
runTool("tsx", ["--test", "--test-reporter=spec", ...process.argv.slice(2), "test/browsers/offline-play.ts"]);
