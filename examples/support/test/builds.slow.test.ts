import {
  appendFileSync,
  cpSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startModelServer } from "@stagehand-facade/conformance/model-server";
import { startServer } from "@stagehand-facade/conformance/start-server";
import { createFacade } from "@stagehand-facade/core";
import { startShop } from "@stagehand-facade/example-shop";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { trackedChromium } from "../../../packages/core/test/guard/chromium.ts";
import { tempDir } from "../../../packages/core/test/support/temp-dir.ts";
import { CHAT_TIMEOUTS, sendMessage, signIn } from "../src/chat-page.ts";
import { installApp, runIn } from "../src/install-app.ts";
import { loopbackOnly, PICTURES, scriptedShopper, shoppingTask } from "../src/shopper.ts";
import { expectedOrder } from "./expected-order.ts";

const timeout = 600_000;
const scratch = realpathSync(mkdtempSync(join(tmpdir(), "facade-builds-")));
afterAll(() => rmSync(scratch, { recursive: true }));

/** Serves an app to a scripted model, with an environment built from nothing. */
async function serve(cwd, args, script) {
  const model = await startModelServer(script);
  const chromium = trackedChromium();
  const env = {
    PATH: process.env.PATH,
    HOME: tempDir(),
    TMPDIR: tempDir(),
    ANTHROPIC_API_KEY: "made-up",
    ANTHROPIC_BASE_URL: `${model.url}/v1`,
    FACADE_OPTIONS: JSON.stringify({ browser: chromium.browser, allowPrivate: true }),
    NEXT_TELEMETRY_DISABLED: "1",
    MASTRA_TELEMETRY_DISABLED: "1",
    NODE_OPTIONS: `--import=${join(import.meta.dirname, "../../../conformance/model-server/loopback-fetch.ts")}`,
  };
  const server = await startServer(args, { cwd, env });
  onTestFinished(async ({ task }) => {
    if (task.result?.state === "fail") console.error(server.output());
    await Promise.all([server.close(), model.close()]);
  });
  return { server, chromium };
}

/** A copy of a build's output, with the project that it came from moved out of its reach. */
function deploy(project, output) {
  const copy = tempDir();
  cpSync(join(project, output), copy, { recursive: true, verbatimSymlinks: true });
  renameSync(project, `${project}-away`);
  onTestFinished(() => renameSync(`${project}-away`, project));
  return copy;
}

/** `ask` sends the task to the server at a URL, and gives the answer. */
async function expectOrder(cwd, args, ask) {
  await using shop = await startShop();
  const { server, chromium } = await serve(cwd, args, scriptedShopper(shop.url));
  const answer = await ask(server.url, `${shoppingTask(shop.url)}\n${PICTURES}`);
  expect(shop.orders).toMatchObject([expectedOrder]);
  expect(answer).toContain(`Order ${shop.orders[0].number} is placed.`);
  expect(chromium.pids()).toHaveLength(1);
  await server.close();
  await chromium.allGone();
}

/** The app with no service, as docs/bundling.md has it, which puts all of core in the bundle. */
const LOCAL_POOL = `import { createFacadePool, type FacadePool } from "@stagehand-facade/core";
const kept = globalThis as { pool?: FacadePool };
export const browsers = async () =>
  (kept.pool ??= createFacadePool(JSON.parse(process.env.FACADE_OPTIONS ?? "{}")));
`;

describe("the Next.js example with a pool of its own", { timeout }, () => {
  const project = join(scratch, "nextjs");
  const next = "node_modules/next/dist/bin/next";
  const visitor = createFacade({ browser: { args: [loopbackOnly] }, timeouts: CHAT_TIMEOUTS });
  beforeAll(async () => {
    await installApp("nextjs", "vercel-ai", project);
    writeFileSync(join(project, "lib/browsers.ts"), LOCAL_POOL);
  }, timeout);
  afterAll(() => visitor.close());

  async function build(config, ...flags) {
    const file = join(project, "next.config.mjs");
    if (config) writeFileSync(file, `export default ${JSON.stringify(config)};`);
    onTestFinished(() => rmSync(file, { force: true }));
    const output = await runIn(project, [process.execPath, next, "build", ...flags]);
    expect(output).not.toMatch(/warning/i);
  }

  async function throughPage(url, task) {
    await signIn(visitor, url, "buyer-1");
    const { answer, steps, pictures } = await sendMessage(visitor, task);
    // The server would wait for the view's open request before it ends.
    await visitor.run(`await page.goto("about:blank")`);
    expect(steps).toBeGreaterThan(10);
    expect(pictures).toBe(2);
    return answer;
  }

  test("places the order after `next build`, with no configuration", async () => {
    await build();
    await expectOrder(project, [next, "start", "--hostname", "127.0.0.1"], throughPage);
  });

  test.each(["--turbopack", "--webpack"])("places it as standalone, with %s", async (flag) => {
    // The first build has checked the types.
    await build({ output: "standalone", typescript: { ignoreBuildErrors: true } }, flag);
    const statics = ".next/static";
    cpSync(join(project, statics), join(project, ".next/standalone", statics), { recursive: true });
    await expectOrder(deploy(project, ".next/standalone"), ["server.js"], throughPage);
  });

  test("keeps a chat's browser through a hot reload, and closes it for a new chat", async () => {
    const code =
      "return 'visit ' + await page.evaluate('window.visits = (window.visits ?? 0) + 1')";
    const { server, chromium } = await serve(
      project,
      [next, "dev", "--hostname", "127.0.0.1"],
      ({ prompt, results }) =>
        results.length < prompt.match(/Count a visit/g).length
          ? { calls: [{ name: "run", input: { code } }] }
          : { text: results.at(-1).text },
    );
    await signIn(visitor, server.url, "buyer-1");
    expect((await sendMessage(visitor, "Count a visit.")).answer).toContain("visit 1");

    const chat = `${server.url}/api/chat`;
    appendFileSync(
      join(project, "lib/browsers.ts"),
      `console.log("The pool's module ran again.");`,
    );
    const reloaded = async () => {
      await fetch(chat, { method: "DELETE" });
      return server.output();
    };
    await expect.poll(reloaded, { timeout, interval: 500 }).toContain("ran again");
    expect((await sendMessage(visitor, "Count a visit.")).answer).toContain("visit 2");

    await visitor.run(`await page.getByRole("button", { name: "New chat" }).click()`);
    await chromium.allGone();
    expect((await sendMessage(visitor, "Count a visit.")).answer).toContain("visit 1");
  });
});

test("the Mastra example places the order from a copy of its build", { timeout }, async () => {
  const project = join(scratch, "mastra");
  await installApp("mastra", "mastra", project, ["mastra@1.31.0", "zod@4.6.7"]);
  await runIn(project, ["node_modules/.bin/mastra", "build"]);
  // Named there, an unpublished package would be asked of the public registry.
  const manifest = readFileSync(join(project, ".mastra/output/package.json"), "utf8");
  expect(manifest).not.toContain("@stagehand-facade");

  await expectOrder(deploy(project, ".mastra/output"), ["index.mjs"], async (url, task) => {
    const response = await fetch(`${url}/api/agents/shopper/generate`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ messages: task, memory: { thread: "order", resource: "demo" } }),
    });
    const body = await response.json();
    return body.text ?? JSON.stringify(body);
  });
});
