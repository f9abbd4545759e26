import { copyFileSync, cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { readManifest, root } from "../src/workspace.ts";
import { pack, scratchFolder } from "./packing.ts";
import { shell, typeCheck } from "./shell.ts";

// The workspace has the newest version of each framework. This runs the same scenarios on the oldest.
const scratch = scratchFolder();
const others = ["mastra", "claude-agent-sdk", "codex", "pi", "deepagents", "cursor"];
beforeAll(() => pack(["core", "mcp", "vercel-ai", "eve", "anthropic", ...others], scratch));
afterAll(() => rmSync(scratch, { recursive: true }));

/** The lowest version in each part of an adapter's peer ranges, such as `ai@5.0.0` and `ai@6.0.0`. */
function oldestPeers(adapter) {
  return Object.entries(readManifest(`packages/${adapter}`).peerDependencies)
    .filter(([name]) => !name.startsWith("@stagehand-facade/"))
    .flatMap(([name, range]) =>
      range.split("||").map((part) => `${name}@${/[\d.]+/.exec(part)[0]}`),
    );
}

/** Installs the adapters' tarballs beside a copy of their conformance suite, and runs it. */
async function conform(adapters, packages, { files = [], tier = "default" } = {}) {
  const project = mkdtempSync(join(scratch, "project-"));
  for (const name of ["adapters", "model-server", "support", "vitest.config.ts"]) {
    cpSync(join(root, "conformance", name), join(project, name), { recursive: true });
  }
  writeFileSync(join(project, "package.json"), `{ "type": "module" }`);
  const tarballs = ["core", "mcp", ...adapters].map((name) => `../${name}.tgz`);
  const tools = [`vitest@${readManifest(".").devDependencies.vitest}`, "zod@4.6.7"];
  const all = [...tarballs, ...packages, ...tools].join(" ");
  await shell(project, `pnpm add --prefer-offline --ignore-scripts ${all}`);
  const output = await shell(
    project,
    `support/loopback-only node_modules/.bin/vitest run adapters/scenarios ${files.join(" ")}`,
    { ADAPTERS: adapters.join(), TEST_TIER: tier, NO_COLOR: "1" },
  );
  expect(Number(/Tests +(\d+) passed/.exec(output)[1])).toBeGreaterThan(12 * adapters.length);
  return project;
}

test.concurrent(others.join(", "), async () => {
  const models = ["@langchain/anthropic@1.4.0", "@langchain/openai@1.5.0", "deepagents@1.8.0"];
  await conform(others, [...others.flatMap(oldestPeers), ...models], {
    files: ["adapters/mastra-approval"],
  });
});

const providers = {
  5: ["anthropic@2.0.117", "openai@2.0.140", "openai-compatible@1.0.61"],
  6: ["anthropic@3.0.146", "openai@3.0.141", "openai-compatible@2.0.92"],
  7: ["anthropic@4.0.119", "openai@4.0.133", "openai-compatible@3.0.103"],
};

test.concurrent.each(oldestPeers("vercel-ai"))("vercel-ai with %s", async (ai) => {
  const packages = providers[parseInt(ai.split("@")[1])].map((name) => `@ai-sdk/${name}`);
  const project = await conform(["vercel-ai"], [ai, ...packages], {
    files: ["adapters/vercel-ai"],
  });
  copyFileSync(join(import.meta.dirname, "consumer/any-ai.mts"), join(project, "app.mts"));
  await typeCheck(project);
});

// Beside the agent's SDK, which brings a version of its own, this would not be the oldest.
test.concurrent("anthropic", async () => {
  await conform(["anthropic"], oldestPeers("anthropic"), { files: ["adapters/anthropic"] });
});

test.runIf(parseInt(process.versions.node) >= 24)("eve", async () => {
  const packages = [...oldestPeers("eve"), "ai@7.1.5", "@ai-sdk/anthropic@4.0.119"];
  await conform(["eve"], packages, { tier: "all" });
});
