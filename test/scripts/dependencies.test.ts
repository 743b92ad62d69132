import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { hasStaleDependencies } from "../../scripts/lib/dependencies.js";

const LOCKED = {
  "": { version: "1.0.0" },
  "node_modules/preact": { version: "11.3.0" },
  "node_modules/fsevents": { version: "2.3.3", optional: true },
};

it.each([
  ["nothing is installed", {}, true],
  ["a package is at an older version", { preact: "11.2.0" }, true],
  ["only another system's package is missing", { preact: "11.3.0" }, false],
])("knows whether to install when %s", (_, installed, stale) => {
  const root = mkdtempSync(join(tmpdir(), "datapad-lock-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  writeFileSync(join(root, "package-lock.json"), JSON.stringify({ packages: LOCKED }));
  for (const [name, version] of Object.entries(installed)) {
    mkdirSync(join(root, "node_modules", name), { recursive: true });
    writeFileSync(join(root, "node_modules", name, "package.json"), JSON.stringify({ version }));
  }
  expect(hasStaleDependencies(root)).toBe(stale);
});
