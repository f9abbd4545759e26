import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { Agent } from "@mastra/core/agent";
import { Mastra } from "@mastra/core/mastra";
import manifest from "@mastra/core/package.json" with { type: "json" };
import { InMemoryStore } from "@mastra/core/storage";
import { createFacadePool, facadeHandler } from "@stagehand-facade/core";
import { FacadeBrowser, facadeTools } from "@stagehand-facade/mastra";
import { afterAll, beforeEach, expect, onTestFinished, test } from "vitest";
import { startModelServer } from "../model-server/index.ts";
import { MarkedBrowsers } from "../support/marked-browsers.ts";
import { startTeaRoom } from "../support/tea-room.ts";
import { routeModelsTo } from "./drivers/mastra.ts";

// This file also runs against the oldest Mastra.
const oldest = manifest.version === "1.60.0";
const site = await startTeaRoom();
const pool = createFacadePool({
  allowPrivate: true,
  browser: { args: new MarkedBrowsers().args },
  approve: (step) => step.kind !== "click" || "wait",
});
afterAll(() => Promise.all([pool.close(), site[Symbol.asyncDispose]()]));
beforeEach(() => void site.orders.splice(0));

const ordering = (...teas) => ({
  code: `for (const tea of ${JSON.stringify(teas)}) {
    await page.goto(${JSON.stringify(site.url)});
    await page.getByLabel("Tea").fill(tea);
    await page.getByRole("button").click();
    await page.getByRole("status").waitFor();
  }
  return "all are ordered";`,
});

async function modelThatRuns(input) {
  const model = await startModelServer(({ results: [result] }) =>
    result ? { text: result.text } : { calls: [{ name: "run", input }] },
  );
  onTestFinished(() => model.close());
  return model;
}

async function agentThatRuns(input, config = { tools: facadeTools(pool) }) {
  routeModelsTo((await modelThatRuns(input)).url);
  const model = "anthropic/claude-sonnet-4-6";
  const tea = new Agent({ id: "tea", name: "Tea", instructions: "Be brief.", model, ...config });
  return new Mastra({ agents: { tea }, storage: new InMemoryStore(), logger: false }).getAgent(
    "tea",
  );
}

const as = (user, runId) => ({ runId, memory: { thread: user, resource: user } });
const eventsOf = async (output) => Array.fromAsync((await output).fullStream);
const only = (events, type) => events.filter((event) => event.type === type);
const requestIn = (events) => only(events, "tool-call-suspended")[0]?.payload.suspendPayload;
const textOf = (events) =>
  only(events, "text-delta")
    .map(({ payload }) => payload.text)
    .join("");

test("a script suspends twice, and its steps are events", async () => {
  const agent = await agentThatRuns(ordering("Assam", "Sencha"));
  const options = as("ann", "twice");
  const events = await eventsOf(agent.stream("Order.", options));
  expect(only(events, "data-browser-step").map(({ data }) => data.text)).toEqual([
    `go to ${site.url}`,
    'fill textbox "Tea" with "Assam"',
  ]);
  const { id, reason } = requestIn(events);
  expect(reason).toBe('click button "Order"');
  expect(site.orders).toEqual([]);

  const second = requestIn(await eventsOf(agent.resumeStream({ id, approved: true }, options)));
  // The first answer, sent again, is not one to the second question.
  const again = requestIn(await eventsOf(agent.resumeStream({ id, approved: true }, options)));
  expect(again.id).toBe(second.id);
  expect(site.orders).toEqual(["Assam"]);

  const last = await eventsOf(agent.resumeStream({ id: second.id, approved: true }, options));
  expect(textOf(last)).toContain("all are ordered");
  expect(site.orders).toEqual(["Assam", "Sencha"]);
});

test("another thread cannot answer, and a denial reaches the model", async () => {
  const agent = await agentThatRuns(ordering("Assam"), { browser: new FacadeBrowser(pool) });
  const { id } = (await agent.generate("Order.", as("ann", "hers"))).suspendPayload.suspendPayload;
  await agent.generate("Order.", as("bob", "his"));
  const forged = await agent.resumeGenerate({ id, approved: true }, as("bob", "his"));
  expect(forged.text).not.toContain("all are ordered");

  const answer = { id, approved: false, reason: "Too dear" };
  expect((await agent.resumeGenerate(answer, as("ann", "hers"))).text).toContain("Too dear");
  expect(site.orders).toEqual([]);
});

// That one resumes a run in the thread that began it, and tells a tool nothing of who asked.
test.skipIf(oldest)("nor can it by resuming the other's run", async () => {
  const agent = await agentThatRuns(ordering("Assam"));
  const { id } = (await agent.generate("Order.", as("ann", "taken"))).suspendPayload.suspendPayload;
  await Promise.allSettled([agent.resumeGenerate({ id, approved: true }, as("bob", "taken"))]);
  expect(site.orders).toEqual([]);
});

test("a model cannot approve its own step", async () => {
  const agent = await agentThatRuns({ ...ordering("Assam"), resumeData: { approved: true } });
  expect((await agent.generate("Order.", as("ann", "own"))).text).toContain("Nothing ran");
  expect(site.orders).toEqual([]);
});

test("the browser is started before the call is made", async () => {
  const told = [];
  const result = { content: [{ type: "text", text: "ok" }], isError: false, files: [] };
  const tools = facadeTools({
    toolDefinitions: () => pool.toolDefinitions(),
    warm: async () => told.push("warm"),
    call: async () => told.push("call") && result,
  });
  await eventsOf((await agentThatRuns({}, { tools })).stream("Order."));
  expect(told).toEqual(["warm", "call"]);
});

// Our version of the store needs a newer Mastra.
test.skipIf(oldest)("one process suspends, and another resumes", async () => {
  const { serve } = await import("@hono/node-server");
  const token = "a-token-for-this-test";
  const fetch = facadeHandler(pool, { token });
  const server = serve({ fetch, hostname: "127.0.0.1", port: 0, overrideGlobalObjects: false });
  await once(server, "listening");
  const folder = mkdtempSync(join(tmpdir(), "facade-mastra-"));
  onTestFinished(() => {
    server.close().closeAllConnections();
    rmSync(folder, { recursive: true });
  });
  const settings = {
    service: { url: `http://127.0.0.1:${server.address().port}`, token },
    modelUrl: (await modelThatRuns(ordering("Assam"))).url,
    database: join(folder, "runs.db"),
    runId: "apart",
  };
  async function request(answer) {
    const args = [
      join(import.meta.dirname, "mastra-app.ts"),
      JSON.stringify({ ...settings, answer }),
    ];
    return JSON.parse((await promisify(execFile)(process.execPath, args)).stdout);
  }

  const { id } = requestIn(await request());
  expect(site.orders).toEqual([]);
  expect(textOf(await request({ id, approved: true }))).toContain("all are ordered");
  expect(site.orders).toEqual(["Assam"]);
});
