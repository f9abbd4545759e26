import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Agent } from "@mastra/core/agent";
import { facadeQueryOptions } from "@stagehand-facade/claude-agent-sdk";
import { connectFacadePool, createFacadePool, facadeHandler } from "@stagehand-facade/core";
import * as cursor from "@stagehand-facade/cursor";
import { facadeMiddleware } from "@stagehand-facade/deepagents";
import * as mastra from "@stagehand-facade/mastra";
import * as vercel from "@stagehand-facade/vercel-ai";
import { generateText, isStepCount } from "ai";
import { createAgent } from "langchain";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { startModelServer } from "../model-server/index.ts";
import { MarkedBrowsers } from "../support/marked-browsers.ts";
import { startTeaRoom } from "../support/tea-room.ts";
import { askClaude } from "./drivers/claude.ts";
import { claudeAt } from "./drivers/deepagents.ts";
import { routeModelsTo } from "./drivers/mastra.ts";
import { scriptedModel } from "./drivers/vercel-ai.ts";

const browsers = new MarkedBrowsers();
const pool = createFacadePool({ allowPrivate: true, browser: { args: browsers.args } });
const site = await startTeaRoom();
const visit = (path) => ({
  code: `await page.goto("${site.url}${path}"); return "cookies: " + await page.evaluate(() => document.cookie)`,
});
/** Visits the path that the prompt names, and answers with the browser's cookies. */
const model = await startModelServer(({ prompt, results: [result] }) => {
  const [, path] = /Visit (\S+)/.exec(prompt);
  return result ? { text: result.text } : { calls: [{ name: "run", input: visit(path) }] };
});
routeModelsTo(model.url);

afterAll(() => Promise.all([pool.close(), model.close(), site[Symbol.asyncDispose]()]));

async function viaVercel(path, key) {
  const { text } = await generateText({
    model: scriptedModel("anthropic", model.url),
    tools: vercel.facadeTools(pool),
    toolsContext: key && vercel.facadeContext(key),
    stopWhen: isStepCount(2),
    prompt: `Visit ${path}`,
  });
  return text;
}

const browser = new mastra.FacadeBrowser(pool);
const agent = { id: "tea", name: "Tea", model: "openai/gpt-5", instructions: "Be brief." };

async function viaMastra(path, thread, extra = { tools: mastra.facadeTools(pool) }) {
  const memory = thread && { thread, resource: "tea-room" };
  return (await new Agent({ ...agent, ...extra }).generate(`Visit ${path}`, { memory })).text;
}

async function viaLangChain(path, thread_id) {
  const agent = createAgent({ model: claudeAt(model.url), middleware: [facadeMiddleware(pool)] });
  const done = await agent.invoke({ messages: `Visit ${path}` }, { configurable: { thread_id } });
  return done.messages.at(-1).text;
}

const viaClaude = (path, key) =>
  askClaude(model.url, { ...facadeQueryOptions(pool, { key }), systemPrompt: `Visit ${path}` });

async function viaCursor(path, sessionId) {
  const { content } = await cursor.facadeTools(pool).run.execute(visit(path), { sessionId });
  return content[0].text;
}

test("a request without a key gets no browser, and an error that says what to pass", async () => {
  await expect(viaVercel("/")).rejects.toThrow("facadeContext(key)");
  expect(await viaMastra("/")).toContain("memory: { thread, resource }");
  expect(await viaLangChain("/")).toContain("configurable: { thread_id }");
  await expect(viaCursor("/")).rejects.toThrow("pool.for(key)");
  expect(browsers.running()).toEqual([]);
});

test.each([
  ["Vercel AI keys by tool context", viaVercel],
  ["LangChain keys by thread", viaLangChain],
  ["Claude keys by its option", viaClaude],
  ["Cursor keys by session", viaCursor],
])("%s", async (_, via) => {
  await Promise.all(["one", "two"].map((key) => via(`/?guest=${via.name}-${key}`, key)));
  for (const key of ["one", "two"]) {
    const { content } = await pool.call(key, "run", visit("/"));
    expect(content[0].text).toContain(`cookies: guest=${via.name}-${key}`);
  }
});

test("Mastra keys by thread, through tools and through a browser", async () => {
  await Promise.all([viaMastra("/?guest=three", "one"), viaMastra("/?guest=four", "two")]);
  expect(await viaMastra("/", "one", { browser })).toContain("cookies: guest=three");
  expect(await viaMastra("/", "two", { browser })).toContain("cookies: guest=four");
});

test("Mastra refuses a thread's browser to another resource, also after a restart", async () => {
  const folder = mkdtempSync(join(tmpdir(), "facade-logins-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const cookies = [{ name: "guest", value: "ann", domain: "127.0.0.1", path: "/" }];
  writeFileSync(join(folder, "chat.json"), JSON.stringify({ cookies, origins: [] }));
  const options = { allowPrivate: true, storageState: join(folder, "{key}.json") };
  const ask = async (config, resource) => {
    const memory = { thread: "chat", resource };
    return (await new Agent({ ...agent, ...config }).generate("Visit /", { memory })).text;
  };

  const first = createFacadePool({ ...options, browser: { args: new MarkedBrowsers().args } });
  onTestFinished(() => first.close());
  const own = new mastra.FacadeBrowser(first);
  expect(await ask({ browser: own }, "ann")).toContain("cookies: guest=ann");
  expect(await ask({ browser: own }, "bob")).toContain("belongs to another resource");
  expect(own.hasThreadSession("chat")).toBe(true);
  await first.release("chat");
  expect(own.hasThreadSession("chat")).toBe(false);

  await using second = createFacadePool(options);
  const token = "a-made-up-token-for-tests";
  const handler = facadeHandler(second, { token });
  const fetch = (url, init) => handler(new Request(url, init));
  await using remote = await connectFacadePool({ url: "http://127.0.0.1", token, fetch });
  const tools = mastra.facadeTools(remote);
  expect(await ask({ tools }, "bob")).toContain("belongs to another resource");
  expect(await remote.claim("chat", "ann")).toBe(true);
});

test("Mastra's browser closes one thread's Chromium, and then all", async () => {
  await Promise.all([viaMastra("/", "one", { browser }), viaMastra("/", "two", { browser })]);
  expect(browsers.running()).toHaveLength(2);
  await browser.closeThreadSession("one");
  await expect.poll(() => browsers.running(), { timeout: 30_000 }).toHaveLength(1);
  await browser.close();
  await browsers.gone();
});
