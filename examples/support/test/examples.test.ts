import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { startModelServer } from "@stagehand-facade/conformance/model-server";
import { account, startShop } from "@stagehand-facade/example-shop";
import { expect, test } from "vitest";
import { trackedChromium } from "../../../packages/core/test/guard/chromium.ts";
import { tempDir } from "../../../packages/core/test/support/temp-dir.ts";
import { expectedOrder } from "./expected-order.ts";

const root = join(import.meta.dirname, "../../..");
const { PATH, HOME } = process.env;

function run(command, args, env) {
  return new Promise<{ code: unknown; stdout: string; stderr: string }>((resolve) => {
    execFile(
      command,
      args,
      { cwd: tempDir(), env: { PATH, HOME, ...env } },
      (error, stdout, stderr) =>
        resolve({ code: error?.code ?? error?.signal ?? 0, stdout, stderr }),
    );
  });
}

const example = (name, args, env) =>
  run(process.execPath, [join(root, "examples", name, "main.ts"), ...args], env);
const demo = (args, env = {}) =>
  run(join(root, "scripts/demo"), args, { CHROME_PATH: process.env.CHROME_PATH, ...env });

const others = [
  "mastra",
  "claude-agent-sdk",
  "anthropic",
  "codex",
  "mcp",
  "pi",
  "deepagents",
  "cursor",
];
if (parseInt(process.versions.node) >= 24) others.push("eve");

// The conformance suite has each adapter do a whole task, so one example will do outside `all`.
test.each(["vercel-ai", ...(process.env.TEST_TIER === "all" ? others : [])])(
  "%s places its order and leaves no browser",
  async (name) => {
    await using shop = await startShop();
    const chromium = trackedChromium();
    const out = tempDir();
    const args = ["--shop", shop.url, "--out", out];
    const env = { CHROME_PATH: chromium.browser.executablePath };
    const { code, stdout, stderr } = await (name === "vercel-ai"
      ? demo(args, env)
      : example(name, args, env));

    expect(code, stdout + stderr).toBe(0);
    expect(shop.orders).toMatchObject([{ ...expectedOrder, email: account.email }]);
    expect(stdout).toContain("Model: scripted");
    expect(stdout).toMatch(/^ +\d+ ms {2}(run +goto|navigate) /m);
    expect(stdout).toContain(`Order ${shop.orders[0].number} is placed. The total is £63.95.`);
    expect(readFileSync(/^Screenshot: (.+)$/m.exec(stdout)[1]).length).toBeGreaterThan(5000);
    expect(readFileSync(join(out, "trace.html"), "utf8")).toContain(shop.orders[0].number);
    expect(chromium.pids()).toHaveLength(1);
    await chromium.allGone();
  },
);

test("--model sends the user's task to that provider", async () => {
  await using server = await startModelServer(() => ({ text: "A scripted answer." }));
  const { code, stdout } = await example(
    "vercel-ai",
    ["--out", tempDir(), "--model", "openai/gpt-5", "Count the teas"],
    {
      CHROME_PATH: process.env.CHROME_PATH,
      OPENAI_API_KEY: "made-up",
      OPENAI_BASE_URL: `${server.url}/v1`,
    },
  );
  expect(server.requests[0].prompt).toContain("Count the teas");
  expect(stdout).toContain("A scripted answer.");
  expect(code).toBe(0);
});

test.each([
  [["--fast"], {}, "Unknown option --fast"],
  [["langchain"], {}, 'no example "langchain"'],
  [["--model"], {}, "--model needs a value"],
  [["--model=gpt-5"], {}, "anthropic/NAME or openai/NAME"],
  [["--model", "openai/gpt-5", "Buy tea"], {}, "Set OPENAI_API_KEY"],
  [[], { CHROME_PATH: "/no/such/chromium" }, "Set it to Chrome or Chromium"],
])("scripts/demo %j with %j gives one clear message", async (args, env, message) => {
  const { code, stdout, stderr } = await demo(args, env);
  expect(code).not.toBe(0);
  expect(stdout).toBe("");
  // On a busy machine, setup says what it is waiting for.
  const lines = stderr
    .trim()
    .split("\n")
    .filter((line) => !/ \.+$/.test(line));
  expect(lines).toEqual([expect.stringContaining(message)]);
});

test.runIf(process.platform === "linux")(
  "an example with no Chromium says what to install",
  async () => {
    const { code, stderr } = await example("vercel-ai", ["--out", tempDir()], { PATH: tempDir() });
    expect(code).toBe(1);
    expect(stderr.trim().split("\n")).toEqual([
      expect.stringContaining("Install Chrome or Chromium"),
    ]);
  },
);
