import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { runnerImport } from "vite";
import { expect, test } from "vitest";
import { gameData } from "../../src/games/game-data";
import { ruleData } from "../../src/reference/build/plugin";
import { DATA, folderWith } from "./build/project";

const PROBE = `
import { scriptedChance } from "./src/chance/scripted";
import { characterFrom } from "./src/games/savage-star-wars/rules/format/character";
import { makeThrow } from "./src/games/savage-star-wars/rules/rolls/roll";
import { verdictOf } from "./src/games/savage-star-wars/rules/rolls/verdict";
import { DEFAULT_OPTIONS } from "./src/games/savage-star-wars/rules/format/house-options";
import { summary } from "./src/reference/markup";
import { loadProse } from "./src/reference/prose";

const character = characterFrom({ name: "Kira", species: "species/human", edges: [{ id: "edge/power-source" }] });
const request = { kind: "trait", trait: "attribute/spirit", purposes: ["meditation"] };
const roll = makeThrow({ character, options: DEFAULT_OPTIONS, request }, scriptedChance([3, 2]));
export const total = verdictOf(roll).best.total;
export const french = summary((await loadProse("fr"))["edge/power-source"].text);
export const english = summary((await loadProse("en"))["edge/power-source"].text);
`;

test("one figure changed in a data file changes both the roll and the entry", { timeout: 60_000 }, async () => {
  const root = folderWith({ "probe.js": PROBE });
  cpSync("src", join(root, "src"), { recursive: true });
  symlinkSync(resolve("node_modules"), join(root, "node_modules"), "junction");
  const run = async () => (await runnerImport(join(root, "probe.js"), { root, plugins: [ruleData(gameData)] })).module;
  const giving = (bonus) => ({
    total: 3 + bonus,
    french: expect.stringContaining(`+${bonus}`),
    english: expect.stringContaining(`+${bonus}`),
  });

  expect({ ...(await run()) }).toEqual(giving(2));

  const file = join(root, DATA, "edges/force-power.yaml");
  writeFileSync(file, readFileSync(file, "utf8").replace(/(id: edge\/power-source\n.*?add: )2/s, "$17"));
  expect({ ...(await run()) }).toEqual(giving(7));
});
