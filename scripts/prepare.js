// Builds what the package ships. npm runs this before packing, and on an install from a git URL.
import { ensureDependencies } from "./lib/dependencies.js";
import { runTool } from "./lib/run.js";

ensureDependencies();
runTool("vite", ["build", "--logLevel", "warn"]);
runTool("vite", ["build", "--logLevel", "warn", "--config", "src/cli/vite.config.ts"]);
