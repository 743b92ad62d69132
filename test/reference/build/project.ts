import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { stringify } from "yaml";

export const DATA = "src/games/savage-star-wars/data";

export const both = (text: string) => ({ fr: `${text} (fr)`, en: `${text} (en)` });

export const entry = (id: string, fields = {}) => ({
  id,
  name: both(id),
  chapter: "rules",
  text: both("Text"),
  ...fields,
});

/** A folder that lasts for one test. Values that are not strings are written as YAML. */
export function folderWith(files: Record<string, unknown>) {
  const root = mkdtempSync(join(tmpdir(), "rule-data-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), typeof content === "string" ? content : stringify(content));
  }
  return root;
}

/** A project with a small valid rule book, and `rules` in a file of their own. */
export function projectWith(rules: unknown, otherFiles = {}) {
  return folderWith({
    [`${DATA}/game.yaml`]: { name: both("Game"), chapters: [{ id: "rules", name: both("Rules") }] },
    [`${DATA}/base.yaml`]: [
      entry("attribute/smarts"),
      entry("skill/notice", { attribute: "attribute/smarts", specialisations: [{ id: "alertness", name: both("A") }] }),
      entry("rule/fear", {
        circumstances: [{ id: "fear", name: both("Fear") }],
        figures: { malus: -2 },
        text: both("{malus}"),
      }),
    ],
    [`${DATA}/rules.yaml`]: rules,
    ...otherFiles,
  });
}

export const proseIn = (modules, id: string, language: string) =>
  modules.get(`virtual:reference/prose-${language}`)[modules.get("virtual:reference/ids").flat().indexOf(id)];
