import { defineConfig } from "vite";

export default defineConfig({
  publicDir: false,
  build: {
    ssr: "src/cli/main.ts",
    outDir: "bin",
    rolldownOptions: { output: { entryFileNames: "savage-datapad.js" } },
  },
});
