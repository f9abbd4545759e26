import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { tempDir } from "../support/temp-dir.ts";
import { runCase } from "./run-case.ts";

const folder = new URL("../../../../conformance/guard/", import.meta.url);

const files = readdirSync(folder).filter((name) => name.endsWith(".json"));

describe.each(["typescript", "service"])("%s", (host) => {
  describe.each(files)("%s", (file) => {
    for (const each of JSON.parse(readFileSync(new URL(file, folder), "utf8"))) {
      test(`${each.name}`, async ({ skip }) => {
        const reason = each.skip?.[host] ?? each.skip?.typescript;
        if (reason === undefined) return await runCase(each, tempDir(), host);
        await expect(runCase(each, tempDir(), host), "The skip is stale").rejects.toThrow();
        skip(reason);
      });
    }
  });
});
