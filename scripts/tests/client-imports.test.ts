import { readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import { specifiers } from "../src/import-rules.ts";
import { root } from "../src/workspace.ts";

/** What a built file, and every file of its own that it loads, imports from elsewhere. */
function outsideImports(file: string): string[] {
  return specifiers(file, readFileSync(file, "utf8")).flatMap((name) =>
    name.startsWith(".") ? outsideImports(join(file, "..", name)) : name,
  );
}

test("the client imports nothing", () => {
  expect(outsideImports(join(root, "packages/core/dist/client.mjs"))).toEqual([]);
});

// pi's package makes a local pool when pi loads it, and Codex starts the executable.
test.each(["vercel-ai", "mastra", "eve", "cursor", "deepagents", "claude-agent-sdk", "anthropic"])(
  "%s takes only the client from core, and nothing from Node",
  (adapter) => {
    const names = outsideImports(join(root, "packages", adapter, "dist/index.mjs"));
    const ours = names.filter((name) => isBuiltin(name) || name.includes("stagehand"));
    expect(ours).toEqual(["@stagehand-facade/core/client"]);
  },
);
