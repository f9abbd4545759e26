import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { fileParallelism: false, isolate: false, testTimeout: 120_000, hookTimeout: 120_000 },
});
