// Builds what the package ships. npm runs this before packing, and on an install from a git URL.
import { ensureDependencies } from "./lib/dependencies.js";
import { repairGlobalGitInstall } from "./lib/global-git-install.js";
import { runTool } from "./lib/run.js";

repairGlobalGitInstall();
ensureDependencies();
runTool("vite", ["build", "--logLevel", "warn"]);
runTool("vite", ["build", "--logLevel", "warn", "--config", "src/cli/vite.config.ts"]);
