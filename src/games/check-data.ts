import { gameData } from "./game-data.ts";
import { compile, writeTypes } from "../reference/build/compile.ts";
import { describeProblems } from "../reference/build/game-data.ts";

const root = process.cwd();
const compiled = compile(root, gameData);
writeTypes(root, compiled);

if (compiled.problems.length > 0) {
  console.error(describeProblems(compiled.problems));
  console.error(`\nProblems in the rule data: ${compiled.problems.length}.`);
  process.exitCode = 1;
} else {
  const count = compiled.files.flatMap((file) => file.entries).length;
  console.log(`The rule data is valid: ${count} entries in ${compiled.files.length} files.`);
}
