import { ensureDependencies } from "./lib/dependencies.js";
import { run, runTool } from "./lib/run.js";

ensureDependencies();
runTool("vitest", ["run"]);
run(process.execPath, ["scripts/test-e2e.js"]);
