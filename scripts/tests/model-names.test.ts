import { execFileSync } from "node:child_process";
import { readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../src/workspace.ts";

const installed = (name: string) => realpathSync(join(root, "scripts/node_modules", name));
/** Anthropic's own SDK, which drops a model from its list when it is retired, comes with the agent's. */
const LISTS = [
  join(installed("@anthropic-ai/claude-agent-sdk"), "../sdk/resources/messages/messages.d.ts"),
  join(installed("@ai-sdk/anthropic"), "dist/index.d.ts"),
];

test("the docs, the demo and the scripted agents name only models that the installed providers list", () => {
  const places = [
    "*README.md",
    "docs",
    "examples",
    "scripts/demo",
    "conformance",
    "packages/python",
  ];
  const grep = ["grep", "-ohE", "claude-(sonnet|opus|haiku)[-0-9]*[0-9]", "--", ...places];
  const named = new Set(execFileSync("git", grep, { cwd: root, encoding: "utf8" }).match(/.+/g));
  expect(named.size).toBeGreaterThan(0);
  for (const path of LISTS) {
    const listed = readFileSync(path, "utf8").split(/["']/);
    expect([...named].filter((name) => !listed.includes(name))).toEqual([]);
  }
});
