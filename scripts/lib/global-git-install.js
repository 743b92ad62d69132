import { existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./run.js";

/**
 * `npm install --global <git URL>` prepares a temporary clone with a second npm, which inherits --global and so
 * replaces the package's folder with a link to that clone. The clone is then deleted, and the command with it.
 * Putting the folder back lets the first npm unpack into it.
 * @returns {void}
 */
export function repairGlobalGitInstall() {
  const { _PACOTE_NO_PREPARE_: preparingClone, npm_config_global_prefix: prefix } = process.env;
  if (!preparingClone || !prefix) return;
  const installed = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", "savage-datapad");
  if (!existsSync(installed) || realpathSync(installed) !== realpathSync(ROOT)) return;
  unlinkSync(installed);
  mkdirSync(installed);
}
