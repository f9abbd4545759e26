import { readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tempDir } from "../../../test/support/temp-dir.ts";
import { TraceFile } from "./trace-file.ts";

test("a call is appended to the trace, which is written whole only if it has gone", async () => {
  const path = join(tempDir(), "trace.html");
  const trace = new TraceFile(path, { secrets: String, diagnostic: String });
  const call = { resultFor: "api", tool: "run", input: { code: "'é😀'" } };
  const add = () => trace.add({ call, startedAt: new Date(), durationMs: 1, files: [] });
  const count = (text: string) => readFileSync(path, "utf8").split(text).length - 1;
  await add();
  const { ino } = statSync(path);
  await Promise.all([add(), add()]);
  expect(statSync(path).ino).toBe(ino);
  expect([count("</article>"), count("<h1>"), count("<dd>3</dd>")]).toEqual([3, 1, 1]);
  rmSync(path);
  await add();
  expect([count("</article>"), count("<h1>")]).toEqual([4, 1]);
});
