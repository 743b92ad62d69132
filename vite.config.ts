import { defineConfig } from "vitest/config";

export default defineConfig({
  base: "./",
  plugins: [],
  test: { include: ["test/**/*.test.ts"] },
});
