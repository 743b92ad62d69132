import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { expect, test } from "vitest";
import { gameData } from "../../../src/games/game-data";
import { ruleData } from "../../../src/reference/build/plugin";
import { both, DATA, entry, projectWith } from "./project";

async function bundle(root: string) {
  const lib = { entry: "main.js", formats: ["es"] };
  const options = { root, configFile: false, logLevel: "silent", plugins: [ruleData(gameData)] };
  const [{ output }] = await build({ ...options, build: { write: false, lib } });
  return output[0].code;
}

const rules = [
  entry("rule/trait-rolls", {
    figures: { target: 4321 },
    text: both("Prose {target}"),
    tables: {
      steps: {
        columns: { add: both("Add") },
        rows: [
          { id: "a", add: 1, label: both("A") },
          { id: "b", add: 2 },
        ],
      },
    },
  }),
  entry("rule/default", { figures: { unused: 8765 }, text: both("{unused}") }),
];
const main = { "main.js": `export { traitRolls } from "./${DATA}/rules.yaml";` };

test("importing one entry ships its figures, without its prose or its neighbours", async () => {
  const code = await bundle(projectWith(rules, main));
  expect(code).toContain("4321");
  expect(code).not.toMatch(/Prose|8765/);
});

test("a build describes each file to TypeScript", async () => {
  const root = projectWith(rules, main);
  await bundle(root);
  const types = readFileSync(join(root, ".types/games/savage-star-wars/data/rules.d.yaml.ts"), "utf8");
  expect(types).toContain('readonly "id": "a" | "b"; readonly "add": number; readonly "label"?:');
  expect(types).toContain("export declare const defaultRule");
});

test("a build fails on a dangling link, even in an entry that no code imports", async () => {
  const root = projectWith([...rules, entry("rule/x", { text: both("[it](rule/nope)") })], main);
  await expect(bundle(root)).rejects.toThrow("rule/x: the link to rule/nope (fr) leads nowhere");
});
