import { defineConfig } from "vitest/config";

// An install with a cold cache downloads the whole workspace.
export default defineConfig({
  test: { maxWorkers: 2, maxConcurrency: 2, testTimeout: 600_000, hookTimeout: 600_000 },
});
