import { expect, test } from "vitest";
import { cyclesIn } from "./import-cycles.ts";
import { importProblems, ownImports } from "./import-rules.ts";

test.each([
  ["core/src/worker/tools/b.ts", `import "../../protocol/wire.ts"; import "../kernel/c.ts"`],
  ["core/src/worker/snapshot/b.ts", `import "../screenshot/c.ts"; import "./d/e.ts"`],
  ["core/src/worker/index.ts", `import "./rpc/a.ts"`],
  ["core/src/contract/a.ts", `import type { A } from "../protocol/a.ts"`],
  ["core/src/host/a.ts", `import "node:fs"; import "@browserbasehq/stagehand"`],
  ["core/src/index.ts", `export * from "./host/a.ts"`],
  ["core/src/sandbox/a.ts", `import "buffer/index.js"; const text = 'import "node:fs"'`],
  ["mastra/src/a.ts", `import "@stagehand-facade/core"; import "./b.ts"`],
])("allows %s: %s", (file, source) => {
  expect(importProblems(`packages/${file}`, source)).toEqual([]);
});

test.each([
  ["core/src/worker/a.ts", `import type { A } from "../page/a.ts"`],
  ["core/src/worker/browser/a.ts", `import type { A } from "../guards/a.ts"`],
  ["core/src/protocol/a.ts", `import type { A } from "../contract/a.ts"`],
  ["core/src/worker/rpc/a.ts", `import "../index.ts"`],
  ["core/src/worker/tools/a.ts", `import "../helpers/a.ts"`],
  ["core/src/page/a.ts", `export { a } from "../sandbox/a.ts"`],
  ["core/src/host/a.ts", `await import("../worker/a.ts")`],
  ["core/src/contract/a.ts", `type A = import("../host/a.ts").A`],
  ["core/src/worker/a.ts", `import "../index.ts"`],
  ["core/src/worker/a.ts", `import "node:fs"`],
  ["core/src/protocol/a.ts", `import "path"`],
  ["core/src/sandbox/a.ts", `import "@browserbasehq/stagehand"`],
  ["mcp/src/shell/a.ts", `import "../server/a.ts"`],
  ["mcp/src/background/a.ts", `import type { A } from "../shell/a.ts"`],
  ["mcp/src/settings/a.ts", `import "../main.ts"`],
  ["mastra/src/a.ts", `import "../../core/src/host/a.ts"`],
  ["mastra/src/a.ts", `import "@stagehand-facade/core/dist/index.mjs"`],
])("refuses %s: %s", (file, source) => {
  expect(importProblems(`packages/${file}`, source)).toHaveLength(1);
});

test("finds a circle of imports, also if a type or a later import closes it", () => {
  const cycles = (last) => {
    const files = { "a.ts": `import "./b.ts"`, "b.ts": `export * from "./c.ts"`, "c.ts": last };
    const entries = Object.entries(files).map(([file, text]) => [file, ownImports(file, text)]);
    return cyclesIn(new Map(entries));
  };
  expect(cycles(`import { a } from "./a.ts"`)).toEqual([["a.ts", "b.ts", "c.ts", "a.ts"]]);
  expect(cycles(`import type { A } from "./a.ts"`)).toHaveLength(1);
  expect(cycles(`export const later = () => import("./a.ts")`)).toHaveLength(1);
  expect(cycles(`import "./d.ts"`)).toEqual([]);
});
