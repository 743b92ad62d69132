import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gameData } from "../../src/games/game-data";
import { compile } from "../../src/reference/build/compile";
import { summary } from "../../src/reference/markup";
import { DATA, folderWith, proseIn } from "./build/project";

test("the Edge that the manual adds is valid beside the real data", { timeout: 30_000 }, () => {
  const [, example] = /```yaml\n(- id: edge\/dune-walker.*?)```/s.exec(readFileSync("docs/rule-data.md", "utf8"));
  const root = folderWith({ [`${DATA}/edges/house.yaml`]: example });
  cpSync(DATA, join(root, DATA), { recursive: true });
  const { problems, modules } = compile(root, gameData);
  const prose = proseIn(modules, "edge/dune-walker", "en");
  expect(problems).toEqual([]);
  expect(summary(prose.text)).toBe("+2 to Survival and Stealth among dunes.");
});
