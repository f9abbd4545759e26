import { expect, test } from "vitest";
import { importProblems } from "./import-rules.ts";

test.each([
  ["core/src/worker/a/b.ts", `import "../../protocol/wire.ts"; import "../c.ts"`],
  ["core/src/protocol/a.ts", `import type { A } from "../contract/a.ts"`],
  ["core/src/host/a.ts", `import "node:fs"; import "@browserbasehq/stagehand"`],
  ["core/src/index.ts", `export * from "./host/a.ts"`],
  ["core/src/sandbox/a.ts", `import "buffer/index.js"; const text = 'import "node:fs"'`],
  ["mastra/src/a.ts", `import "@stagehand-facade/core"; import "./b.ts"`],
])("allows %s: %s", (file, source) => {
  expect(importProblems(`packages/${file}`, source)).toEqual([]);
});

test.each([
  ["core/src/worker/a.ts", `import type { A } from "../page/a.ts"`],
  ["core/src/page/a.ts", `export { a } from "../sandbox/a.ts"`],
  ["core/src/host/a.ts", `await import("../worker/a.ts")`],
  ["core/src/contract/a.ts", `type A = import("../host/a.ts").A`],
  ["core/src/worker/a.ts", `import "../index.ts"`],
  ["core/src/worker/a.ts", `import "node:fs"`],
  ["core/src/protocol/a.ts", `import "path"`],
  ["core/src/sandbox/a.ts", `import "@browserbasehq/stagehand"`],
  ["mastra/src/a.ts", `import "../../core/src/host/a.ts"`],
  ["mastra/src/a.ts", `import "@stagehand-facade/core/dist/index.mjs"`],
])("refuses %s: %s", (file, source) => {
  expect(importProblems(`packages/${file}`, source)).toHaveLength(1);
});
