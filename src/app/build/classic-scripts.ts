import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { posix } from "node:path";
import { rollup } from "rollup";
import type { Plugin, Rolldown } from "vite";

type Chunk = Rolldown.OutputChunk;

const LOADER = readFileSync(createRequire(import.meta.url).resolve("systemjs/dist/s.min.js"), "utf8");

/** The bundler's few helpers, which are not worth a request of their own. */
const isRuntime = ({ name }: Chunk): boolean => name === "rolldown-runtime";

async function inSystemFormat(chunk: Chunk, runtime?: Chunk): Promise<string> {
  const sources = new Map(
    [chunk, runtime ?? chunk].map(({ fileName, code }) => [`./${posix.basename(fileName)}`, code]),
  );
  const build = await rollup({
    input: `./${posix.basename(chunk.fileName)}`,
    treeshake: false,
    makeAbsoluteExternalsRelative: false,
    plugins: [{ name: "chunk", resolveId: (id) => sources.has(id) && id, load: (id) => sources.get(id) }],
  });
  const { output } = await build.generate({ format: "system", compact: true, generatedCode: "es2015" });
  return output[0].code;
}

/** Tells the loader what each file imports, so that it asks for them all at once. */
function importMap(chunks: Chunk[]): string {
  const lazy = new Set(chunks.filter(({ isEntry }) => !isEntry).map(({ fileName }) => fileName));
  const depcache = chunks
    .map(({ fileName, imports }) => [`./${fileName}`, imports.filter((file) => lazy.has(file))] as const)
    .filter(([, imports]) => imports.length > 0)
    .map(([file, imports]) => [file, imports.map((imported) => `./${posix.basename(imported)}`)]);
  return `<script type="systemjs-importmap">${JSON.stringify({ depcache: Object.fromEntries(depcache) })}</script>`;
}

/**
 * Ships the app as classic scripts, which SystemJS links. Chromium compiles a classic script whole when the service
 * worker stores it, and keeps the result. It compiles a module again at each start, each function at its first call.
 */
export const classicScripts: Plugin = {
  name: "classic-scripts",
  apply: "build",
  config: () => ({ build: { modulePreload: false } }),
  generateBundle: {
    order: "post",
    async handler(_, bundle) {
      const all = Object.values(bundle).filter((file) => file.type === "chunk");
      const runtime = all.find(isRuntime);
      const chunks = all.filter((chunk) => chunk !== runtime);
      for (const chunk of chunks) chunk.code = await inSystemFormat(chunk, runtime);
      if (runtime) Reflect.deleteProperty(bundle, runtime.fileName);

      const entry = chunks.find(({ isEntry }) => isEntry) as Chunk;
      entry.code = LOADER.replace(/\/\/# sourceMappingURL.*/, "") + entry.code;
      // SystemJS starts by itself a script that runs while the page is still being read.
      const page = bundle["index.html"] as Rolldown.OutputAsset;
      page.source = String(page.source)
        .replace(/<script type="module".*\n */g, "")
        .replace("</body>", `  ${importMap(chunks)}\n    <script src="./${entry.fileName}"></script>\n  </body>`);
    },
  },
};
