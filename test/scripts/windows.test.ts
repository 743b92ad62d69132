import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { findOnPath } from "../../scripts/lib/run.js";
import { PAGES, read } from "../docs/pages";

it.runIf(findOnPath(["git"]))("checks out LF under the settings of Git for Windows", () => {
  const cwd = mkdtempSync(join(tmpdir(), "datapad-eol-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const git = (...args) => execFileSync("git", ["-c", "core.autocrlf=true", ...args], { cwd, stdio: "pipe" });
  cpSync(".gitattributes", join(cwd, ".gitattributes"));
  writeFileSync(join(cwd, "a.ts"), "one\ntwo\n");
  git("init");
  git("add", ".");
  rmSync(join(cwd, "a.ts"));
  git("checkout-index", "a.ts");
  expect(readFileSync(join(cwd, "a.ts"), "utf8")).toBe("one\ntwo\n");
});

it("documents no npm command with a bare --, which PowerShell swallows", () => {
  expect(
    PAGES.map(read)
      .join("")
      .match(/npm [^`\n]* -- .*/g),
  ).toBeNull();
});
