import { ensureFirefox, ensureWebKit } from "./lib/browsers.js";
import { ensureDependencies } from "./lib/dependencies.js";
import { runTool } from "./lib/run.js";

ensureDependencies();
ensureFirefox();
ensureWebKit();
runTool("vite", ["build", "--logLevel", "warn"]);
const files = ["test/browsers/offline-play.ts", "test/browsers/linked-table.ts"];
runTool("tsx", ["--test", "--test-reporter=spec", "--test-concurrency=1", ...process.argv.slice(2), ...files]);
