import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";
import { playwrightScripts } from "./build/playwright-scripts.ts";

const isSlow = ({ moduleId }: TestSpecification): number =>
  Number(/\/(lifetime|recovery|.+\.slow)\.test/.test(moduleId));

/** Vitest starts the largest files first, which would leave a short but slow one to run alone. */
class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return (await super.sort(files)).toSorted((a, b) => isSlow(b) - isSlow(a));
  }
}

export default defineConfig({
  plugins: [playwrightScripts()],
  resolve: {
    alias: {
      "embedded:bundle": fileURLToPath(new URL("dist/facade-bundle.json", import.meta.url)),
      "embedded:viewer": fileURLToPath(new URL("dist/viewer.json", import.meta.url)),
      "embedded:pdf-reader": fileURLToPath(new URL("dist/facade-pdf-reader.json", import.meta.url)),
    },
  },
  test: {
    maxWorkers: 2,
    sequence: { sequencer: SlowFirst },
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      { extends: true, test: { name: "unit", include: ["src/**/*.test.ts"] } },
      // These mock no module, so they can share one import of Stagehand.
      { extends: true, test: { name: "whole", include: ["test/**/*.test.ts"], isolate: false } },
    ],
  },
});
