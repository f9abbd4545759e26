// What the frameworks send of earlier results. The facade is scripted, so no browser starts.
import { Agent } from "@mastra/core/agent";
import { facadeInstructions, facadeTools } from "@stagehand-facade/core";
import * as deepagents from "@stagehand-facade/deepagents";
import * as mastra from "@stagehand-facade/mastra";
import * as vercel from "@stagehand-facade/vercel-ai";
import { generateText, isStepCount } from "ai";
import { createAgent } from "langchain";
import { expect, test } from "vitest";
import { startModelServer } from "../model-server/index.ts";
import { claudeAt, gptAt } from "./drivers/deepagents.ts";
import { routeModelsTo } from "./drivers/mastra.ts";
import { scriptedModel } from "./drivers/vercel-ai.ts";

const PICTURE = `iVBORw0KGgo${"A".repeat(2_001)}`;
const PAGE = `Completed 1 action.\nNote: Kept.\nPage: "Tea"\n${'[0-1] button "Order"\n'.repeat(99)}`;
const facade = {
  toolDefinitions: () => facadeTools(),
  instructions: () => facadeInstructions(),
  async call(name) {
    if (name === "snapshot") throw new Error("The caller broke.");
    const image = { type: "image", mimeType: "image/png", data: PICTURE };
    const content =
      name === "run" ? [{ type: "text", text: PAGE }] : [{ type: "text", text: "Shot." }, image];
    return { content, isError: false, terminal: false, files: [] };
  },
};

const viaVercel = (model, extra) =>
  generateText({
    model,
    tools: vercel.facadeTools(facade),
    stopWhen: isStepCount(20),
    prompt: "Go.",
    ...extra,
  });

function viaMastra(url, id, ...inputProcessors) {
  routeModelsTo(url);
  const model = id.startsWith("anthropic") ? id : { id, url: `${url}/v1`, apiKey: "scripted" };
  const tools = mastra.facadeTools(facade);
  const agent = new Agent({
    id: "a",
    name: "A",
    instructions: "Go.",
    model,
    tools,
    inputProcessors,
  });
  return agent.generate("Go.", { maxSteps: 20 });
}

const viaLangChain = (model, config) =>
  createAgent({ model, ...config }).invoke({ messages: "Go." }, { recursionLimit: 99 });
const middleware = (options) => ({ middleware: [deepagents.facadeMiddleware(facade, options)] });
const named = (url, provider, modelId) =>
  Object.create(scriptedModel("chat", url), {
    provider: { value: provider },
    modelId: { value: modelId },
  });

/** The requests of a model that calls these tools in turn. */
async function requestsOf(names, ask) {
  await using model = await startModelServer(({ results }) => {
    const name = names[results.length];
    return name ? { calls: [{ name, input: {} }] } : { text: "Done." };
  });
  await ask(model.url);
  expect(model.errors).toEqual([]);
  return model.requests;
}

const [fold, images] = [mastra.dropSupersededCaptures, mastra.toolImages];
const folding = middleware({ dropSupersededCaptures: true });
const prepareStep = vercel.dropSupersededCaptures;

test.each([
  ["Vercel AI", (url) => viaVercel(scriptedModel("anthropic", url), { prepareStep })],
  ["Mastra", (url) => viaMastra(url, "anthropic/claude-sonnet-4-6", fold())],
  ["Mastra, before its images", (url) => viaMastra(url, "local/x", fold(), images())],
  ["Mastra, after its images", (url) => viaMastra(url, "local/x", images(), fold())],
  ["Deep Agents", (url) => viaLangChain(claudeAt(url), folding)],
  ["Deep Agents, Chat Completions", (url) => viaLangChain(gptAt(url, false), folding)],
])("%s folds old results in one batch", async (_, ask) => {
  const requests = await requestsOf(["screenshot", ...Array(7).fill("run")], ask);
  const whole = ({ results }) =>
    results.filter(({ text, images }) => text.includes("Order") || images.length > 0).length;
  expect(requests.map(whole)).toEqual([0, 1, 2, 3, 4, 5, 1, 2, 3]);
  expect(requests.at(-1).results[1].text).toContain("Note: Kept.");
});

test.each([
  ["Mastra's tools alone", (url) => viaMastra(url, "local/x")],
  ["Mastra's tools alone, under OpenAI's name", (url) => viaMastra(url, "openai/x")],
  ["Mastra with Bedrock's Llama", (url) => viaMastra(url, "amazon-bedrock/meta.llama3", images())],
  [
    "LangChain's tools alone",
    (url) => viaLangChain(gptAt(url, false), { tools: deepagents.facadeTools(facade) }),
  ],
  [
    "Vercel AI with an older Mistral",
    (url) => viaVercel(vercel.withToolImages(named(url, "mistral.chat", "mistral-large-2411"))),
  ],
])("%s: a model that cannot take the image gets a note", async (_, ask) => {
  const [result] = (await requestsOf(["screenshot"], ask))[1].results;
  expect(result.text).toContain("The image was left out");
  expect(result.text).not.toContain(PICTURE);
  expect(result.images).toEqual([]);
});

// Vitest fails the run on an unhandled rejection.
test.each([
  ["Vercel AI", (url) => viaVercel(scriptedModel("anthropic", url))],
  ["Mastra", (url) => viaMastra(url, "local/x")],
  ["LangChain", (url) => viaLangChain(claudeAt(url), { tools: deepagents.facadeTools(facade) })],
])("%s tells the model of a caller that rejects", async (_, ask) => {
  const [result] = (await requestsOf(["snapshot"], ask))[1].results;
  expect(result.text).toContain("The caller broke.");
});
