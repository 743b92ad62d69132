import { defineConfig } from "vite";

export default defineConfig({
  publicDir: false,
  // Everything is bundled, so installing the package downloads nothing else.
  ssr: { noExternal: true },
  build: {
    ssr: "src/cli/main.ts",
    outDir: "bin",
    license: { fileName: "licenses.md" },
    rolldownOptions: { output: { entryFileNames: "savage-datapad.js" } },
  },
});
