import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { maxWorkers: 2, isolate: false, testTimeout: 120_000, hookTimeout: 120_000 },
});
