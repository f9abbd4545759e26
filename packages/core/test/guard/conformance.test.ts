import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { tempDir } from "../support/temp-dir.ts";
import { runCase } from "./run-case.ts";

const folder = new URL("../../../../conformance/guard/", import.meta.url);

describe.each(readdirSync(folder).filter((name) => name.endsWith(".json")))("%s", (file) => {
  for (const each of JSON.parse(readFileSync(new URL(file, folder), "utf8"))) {
    test(`${each.name}`, async ({ skip }) => {
      const reason = each.skip?.typescript;
      if (reason === undefined) return await runCase(each, tempDir());
      await expect(runCase(each, tempDir()), "The skip is stale").rejects.toMatchObject({
        name: "AssertionError",
      });
      skip(reason);
    });
  }
});
