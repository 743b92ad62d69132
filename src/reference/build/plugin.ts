import { posix } from "node:path";
import type { Plugin } from "vite";
import { compile, type Compiled, writeTypes } from "./compile.ts";
import { fileExports } from "./file-module.ts";
import { describeProblems, type Games } from "./game-data.ts";

const DATA_FILE = /\/src\/games\/[^/]+\/data\/.+\.yaml$/;

const EXPORT = "virtual:export/";
const GAME_NAMES = "virtual:reference/game-names";

function gameNamesCode(games: Games): string {
  const files = Object.values(games).map(({ namesFile }) => JSON.stringify(`/${namesFile}`));
  const imports = files.map((file, index) => `import { entryNames as names${index} } from ${file};`);
  return `${imports.join("\n")}\nexport default { ${files.map((_, index) => `...names${index}`).join(", ")} };`;
}

/** Turns the YAML rule data into modules, and refuses data that is wrong. */
export function ruleData(games: Games): Plugin {
  let root = "";
  let releasing = false;
  let cached: Compiled | undefined;

  function compiled(): Compiled {
    cached ??= compile(root, games);
    const fatal = cached.problems.filter((problem) => releasing || !problem.dangling);
    if (fatal.length > 0) throw new Error(`The rule data is not valid.\n${describeProblems(fatal)}`);
    return cached;
  }

  return {
    name: "rule-data",
    enforce: "pre",
    configResolved(config) {
      root = config.root;
      releasing = config.command === "build";
    },
    buildStart() {
      if (releasing) writeTypes(root, compiled());
    },
    watchChange(path) {
      if (DATA_FILE.test(path)) cached = undefined;
    },
    resolveId(id) {
      if (id === GAME_NAMES) return `\0${id}`;
      if (id.startsWith(EXPORT)) return { id: `\0${id}`, moduleSideEffects: false };
      return id.startsWith("virtual:") && compiled().modules.has(id) ? `\0${id}` : undefined;
    },
    load(id) {
      if (DATA_FILE.test(id)) {
        const file = compiled().files.find(({ path }) => id.endsWith(`/${path}`));
        // A module for each entry, so that a table goes only with the screens that read it.
        const reexport = (name: string): string =>
          `export { default as ${name} } from "${EXPORT}${file?.path}/${name}";`;
        return file && { code: [...fileExports(file).keys()].map(reexport).join("\n"), moduleSideEffects: false };
      }
      if (!id.startsWith("\0virtual:")) return undefined;
      if (id === `\0${GAME_NAMES}`) return gameNamesCode(games);
      const exporter = compiled().files.find(({ path }) => id.startsWith(`\0${EXPORT}${path}/`));
      if (exporter) {
        this.addWatchFile(posix.join(root, exporter.path));
        return `export default ${JSON.stringify(fileExports(exporter).get(posix.basename(id)))};`;
      }
      const value = compiled().modules.get(id.slice(1));
      if (!value) return undefined;
      for (const path of compiled().paths) this.addWatchFile(posix.join(root, path));
      // A JSON string parses faster than the same object written as code.
      return `export default /* @__PURE__ */ JSON.parse(${JSON.stringify(JSON.stringify(value))});`;
    },
  };
}
