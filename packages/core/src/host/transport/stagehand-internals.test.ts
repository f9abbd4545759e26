import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { TESTED_RANGE } from "./stagehand-internals.ts";

test("the range that a failed check names is the one that core depends on", () => {
  const manifest = JSON.parse(
    readFileSync(new URL("../../../package.json", import.meta.url), "utf8"),
  );
  expect(manifest.dependencies["@browserbasehq/stagehand"]).toBe(TESTED_RANGE);
});
