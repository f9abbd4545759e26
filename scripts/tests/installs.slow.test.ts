import {
  copyFileSync,
  existsSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { startModelServer } from "@stagehand-facade/conformance/model-server";
import { startShop } from "@stagehand-facade/example-shop";
import { afterAll, beforeAll, expect, test } from "vitest";
import { readManifest, root } from "../src/workspace.ts";
import { scratchFolder } from "./packing.ts";
import { fromReadme } from "./readme.ts";
import { shell, typeCheck } from "./shell.ts";

const scratch = scratchFolder();
const FACADE = join(scratch, "clone");
const CHROME_PATH = join(scratch, "chromium");
const shop = await startShop();
const search = `await page.goto("${shop.url}");
  await page.getByRole("searchbox").fill("mug");
  await page.getByRole("button", { name: "Search" }).click();
  await page.waitForURL("**/search?q=mug");
  return page.getByRole("listitem").getByRole("heading").textContent();`;

beforeAll(async () => {
  // The README's snippets give Chromium no arguments, so this is what keeps it on loopback.
  const rules = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1";
  const wrapper = `#!/bin/sh\nexec '${process.env.CHROME_PATH ?? "chromium"}' '${rules}' "$@"\n`;
  writeFileSync(CHROME_PATH, wrapper, { mode: 0o755 });
  await shell(root, `mkdir "$FACADE"; node scripts/src/copy-checkout.ts "$FACADE"`, { FACADE });
  // The checkout is already built, so it does the packing for the clone.
  await shell(scratch, fromReadme("sh", /release"? pack/), {
    FACADE: root,
    RELEASE_DIR: join(FACADE, "release"),
  });
});

afterAll(async () => {
  await shop.close();
  rmSync(scratch, { recursive: true, force: true });
});

/** An empty folder, after the README's install command that matches. */
async function install(command: RegExp) {
  const project = mkdtempSync(join(scratch, "project-"));
  await shell(project, fromReadme("sh", command), { FACADE, CHROME_PATH });
  return project;
}

/** Saves and runs the README's snippet, with a scripted model that searches the shop. */
async function follow(project: string, snippet: RegExp) {
  await using model = await startModelServer(({ results: [result] }) =>
    result
      ? { text: `Found: ${result.text}` }
      : { calls: [{ name: "run", input: { code: search } }] },
  );
  writeFileSync(join(project, "agent.mts"), fromReadme("ts", snippet));
  const env = ["ANTHROPIC", "OPENAI"].flatMap((provider) => [
    [`${provider}_API_KEY`, "made-up"],
    [`${provider}_BASE_URL`, `${model.url}/v1`],
  ]);
  const output = await shell(project, "node agent.mts", {
    CHROME_PATH,
    ...Object.fromEntries(env),
  });
  expect(output).toMatch(/Found: [^]*Stoneware Mug/);
}

/** Adds the user's own Stagehand, type-checks the project, and drives that Stagehand. */
async function useOwnStagehand(project: string, install: string) {
  await shell(project, install);
  copyFileSync(join(import.meta.dirname, "consumer/own-stagehand.mts"), join(project, "own.mts"));
  await typeCheck(project);
  expect(await shell(project, `node own.mts ${shop.url}`, { CHROME_PATH })).toContain(
    "Kettle & Fern",
  );
}

// The slowest comes first, and the others take turns beside it.
test.concurrent("npm builds a working executable from git", async () => {
  const project = await install(/^npm install "?git\+/m);
  const client = new Client({ name: "install-test", version: "0" });
  const command = join(project, "node_modules/.bin/stagehand-facade");
  await client.connect(new StdioClientTransport({ command, cwd: project, env: { CHROME_PATH } }));
  try {
    const result = await client.callTool({ name: "run", arguments: { code: search } });
    expect(result.isError).toBeFalsy();
    expect(JSON.stringify(result.content)).toContain("Stoneware Mug");
  } finally {
    await client.close();
  }
  expect(
    existsSync(
      join(
        project,
        "node_modules/stagehand-facade/dist/node_modules/@stagehand-facade/core/NOTICE",
      ),
    ),
  ).toBe(true);
});

test.concurrent("npm installs the tarballs, and the README's generateText snippet works", async () => {
  const project = await install(/^npm install .*\.tgz/m);
  await follow(project, /generateText\(/);
  await useOwnStagehand(project, "npm install @browserbasehq/stagehand@~4.4");
  for (const name of ["playwright-core", "playwright", "@mastra", "@modelcontextprotocol"]) {
    expect(existsSync(join(project, "node_modules", name)), name).toBe(false);
  }
});

test.concurrent("pnpm installs the tarballs, and the README's Mastra snippet works", async () => {
  const project = await install(/^pnpm add .*\.tgz/m);
  await follow(project, /new Agent\(/);
  await useOwnStagehand(project, "pnpm add @browserbasehq/stagehand@4.4.0");
});

test.concurrent("pnpm builds core and an adapter from git, to the same bundle as here", async () => {
  const project = await install(/^pnpm add [^]*#path:/m);
  const hashIn = (core) =>
    JSON.parse(readFileSync(join(core, "dist/facade-bundle.json"), "utf8")).sha256;
  const installed = join(project, "node_modules/@stagehand-facade/core");
  expect(hashIn(installed)).toMatch(/^[\da-f]{64}$/);
  expect(hashIn(installed)).toBe(hashIn(join(root, "packages/core")));
  expect(existsSync(join(installed, "NOTICE"))).toBe(true);
  await follow(project, /generateText\(/);
});

test.concurrent("npm installs the toolset's tarball, and its README's snippet works", async () => {
  const project = mkdtempSync(join(scratch, "project-"));
  const tarballs = `"$FACADE"/release/stagehand-facade-{core,anthropic}-*.tgz`;
  await shell(project, `npm init -y && npm install ${tarballs}`, { FACADE });
  const calls = [{ name: "navigate", input: { url: shop.url } }];
  await using model = await startModelServer(({ results: [result] }) =>
    result ? { text: result.text } : { calls },
  );
  const readme = readFileSync(join(root, "packages/anthropic/README.md"), "utf8");
  const snippet = /```ts\n([^]*?)```/.exec(readme)[1];
  const source = snippet.replace("declare const model: string", 'const model = "scripted"');
  writeFileSync(join(project, "agent.mts"), source);
  const env = { CHROME_PATH, ANTHROPIC_API_KEY: "made-up", ANTHROPIC_BASE_URL: model.url };
  expect(await shell(project, "node agent.mts", env)).toContain("Kettle & Fern");
});

test("the root depends on exactly what core and the MCP server do", () => {
  const [core, mcp, whole] = ["packages/core", "packages/mcp", "."].map(readManifest);
  expect(whole.dependencies).toEqual({ ...core.dependencies, ...mcp.dependencies });
});
