import { exec } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import { ensureChromium } from "../../scripts/lib/browsers.js";
import { ROOT, runTool } from "../../scripts/lib/run.js";
import { DIST, startServer } from "../e2e/support/server";

const LIGHTHOUSE = "lighthouse@12.8.2";
const TARGET = 95;
const REPORTS = "test-results/lighthouse";
const ROUTES = [
  "sheet",
  "dice",
  "rules",
  "rules/rule/tokens",
  "builder",
  "characters",
  "table",
  "tools/senses",
  "tools/turns",
  "tools/hide",
  "tools/shocks",
  "settings",
];

/** A copy of the build, compressed as a static host would send it. */
function compressedBuild() {
  const folder = mkdtempSync(join(tmpdir(), "datapad-"));
  cpSync(DIST, folder, { recursive: true });
  for (const file of readdirSync(folder, { recursive: true, encoding: "utf8" }))
    if (/\.(html|js|css|svg)$/.test(file))
      writeFileSync(join(folder, `${file}.gz`), gzipSync(readFileSync(join(folder, file))));
  return folder;
}

async function audit(address: string, report: string) {
  const options = `--quiet --no-enable-error-reporting --output=json --output-path=${report}`;
  await promisify(exec)(`npx --yes ${LIGHTHOUSE} "${address}" ${options} --chrome-flags="--headless --no-sandbox"`, {
    cwd: ROOT,
  });
  const { categories, runtimeError } = JSON.parse(readFileSync(join(ROOT, report), "utf8"));
  if (runtimeError) throw new Error(`${address}: ${runtimeError.message}`);
  return Object.values<{ title: string; score: number }>(categories).map(({ title, score }) => ({
    title,
    score: Math.round(score * 100),
  }));
}

process.env.CHROME_PATH = await ensureChromium();
runTool("vite", ["build", "--logLevel", "warn"]);
mkdirSync(join(ROOT, REPORTS), { recursive: true });
const build = compressedBuild();
const server = await startServer();
server.deploy(build);
try {
  const asked = process.argv.slice(2);
  for (const route of asked.length > 0 ? asked : ROUTES) {
    const scores = await audit(`${server.url}#/${route}`, `${REPORTS}/${route.replace(/\W/g, "-")}.json`);
    console.log(`#/${route}`.padEnd(22), scores.map(({ title, score }) => `${title} ${score}`).join(", "));
    if (scores.some(({ score }) => score < TARGET)) process.exitCode = 1;
  }
  console.log(`First visits on an emulated phone. The target is ${TARGET}; the reports are in ${REPORTS}.`);
} finally {
  await server.stop();
  rmSync(build, { recursive: true });
}
