import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fail, ROOT, run } from "./run.js";

const readJson = (/** @type {string} */ path) => JSON.parse(readFileSync(path, "utf8"));

/**
 * @param {string} root a folder with a package-lock.json
 * @returns {boolean} whether a locked package is missing, or installed at another version
 */
export function hasStaleDependencies(root) {
  /** @type {Record<string, { version: string, optional?: boolean }>} */
  const locked = readJson(join(root, "package-lock.json")).packages;
  return Object.entries(locked).some(([folder, { version, optional }]) => {
    if (folder === "") return false;
    const manifest = join(root, folder, "package.json");
    return existsSync(manifest) ? readJson(manifest).version !== version : !optional;
  });
}

/** @returns {void} */
function checkNodeVersion() {
  const needed = readJson(join(ROOT, "package.json")).engines.node.replace(">=", "");
  if (process.versions.node.localeCompare(needed, "en", { numeric: true }) < 0) {
    fail(`Savage Datapad needs Node.js ${needed} or later, and this is ${process.versions.node}.`);
  }
}

/** @returns {void} */
export function ensureDependencies() {
  checkNodeVersion();
  if (!hasStaleDependencies(ROOT)) return;
  console.log("Installing the project's packages.");
  // An outer npm command hands its own flags down, such as --global or --dry-run.
  const here = ["--global=false", "--location=project", "--dry-run=false"];
  const command = ["npm", "ci", ...here, "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"];
  // On Windows, npm is a batch file, which only a shell runs.
  run(command.join(" "), [], { shell: true });
}
