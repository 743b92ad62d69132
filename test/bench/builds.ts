import { execSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { ROOT } from "../../scripts/lib/run.js";

export const SCRATCH = join(ROOT, "node_modules", ".cache", "bench");

export async function buildShell() {
  const outDir = join(SCRATCH, "shell");
  await build({
    configFile: false,
    root: join(import.meta.dirname, "shell"),
    base: "./",
    logLevel: "warn",
    plugins: [VitePWA({ manifest: false, workbox: { clientsClaim: true, inlineWorkboxRuntime: true } })],
    build: { outDir, emptyOutDir: true },
  });
  return outDir;
}

/** Builds another commit of this repository with its own locked packages, once. */
export function buildCommit(name: string) {
  const commit = execSync(`git rev-parse --verify "${name}^{commit}"`, { cwd: ROOT, encoding: "utf8" }).trim();
  const outDir = join(SCRATCH, commit);
  if (existsSync(outDir)) return outDir;
  const clone = mkdtempSync(join(tmpdir(), "datapad-"));
  try {
    for (const command of [
      `git clone --quiet --no-checkout "${ROOT}" .`,
      `git checkout --quiet ${commit}`,
      // Vite has set NODE_ENV to production in this process.
      "npm ci --include=dev --ignore-scripts --no-audit --no-fund",
      "npm run build",
    ])
      execSync(command, { cwd: clone, stdio: ["ignore", "ignore", "inherit"] });
    cpSync(join(clone, "dist"), outDir, { recursive: true });
  } finally {
    rmSync(clone, { recursive: true });
  }
  return outDir;
}
