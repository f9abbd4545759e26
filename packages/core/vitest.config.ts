import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: {
    alias: {
      "embedded:bundle": fileURLToPath(new URL("dist/facade-bundle.json", import.meta.url)),
    },
  },
  test: { fileParallelism: false, testTimeout: 60_000, hookTimeout: 60_000 },
});
