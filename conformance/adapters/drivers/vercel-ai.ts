import { createAnthropic } from "@ai-sdk/anthropic";
import { createOpenAI } from "@ai-sdk/openai";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import {
  facadeTools,
  isSessionLost,
  withToolImages,
  type FacadeToolSet,
} from "@stagehand-facade/vercel-ai";
import * as ai from "ai";
import { maxSteps, prompt, type Driver, type Task } from "./driver.ts";

type Model = Parameters<typeof withToolImages>[0];

const providers = {
  anthropic: (options) => createAnthropic(options)("claude-sonnet-4-6"),
  openai: (options) => createOpenAI(options)("gpt-5"),
  chat: (options) => createOpenAI(options).chat("gpt-5"),
  compatible: (options) => createOpenAICompatible({ ...options, name: "scripted" })("scripted"),
} satisfies Record<string, (options: { baseURL: string; apiKey: string }) => Model>;

export function scriptedModel(provider: keyof typeof providers, modelUrl: string): Model {
  return providers[provider]({ baseURL: `${modelUrl}/v1`, apiKey: "scripted" });
}

/** In names that `ai` 5, 6 and 7 all have. */
function settings(
  provider: keyof typeof providers,
  { modelUrl, facade, stopOnLoss }: Task,
): {
  model: Model;
  tools: FacadeToolSet;
  system?: string;
  instructions?: string;
  stopWhen: ai.StopCondition<FacadeToolSet>[];
} {
  const model = scriptedModel(provider, modelUrl);
  return {
    model: provider === "chat" || provider === "compatible" ? withToolImages(model) : model,
    tools: facadeTools(facade),
    system: facade.instructions(),
    instructions: facade.instructions(),
    stopWhen: [ai.stepCountIs(maxSteps), ...(stopOnLoss ? [isSessionLost()] : [])],
  };
}

function generating(provider: keyof typeof providers): Driver["run"] {
  return async (task) =>
    (await ai.generateText({ ...settings(provider, task), prompt, abortSignal: task.signal })).text;
}

function streaming(provider: keyof typeof providers): Driver["run"] {
  return async (task) => {
    const result = ai.streamText({ ...settings(provider, task), prompt, abortSignal: task.signal });
    // In the first releases of `ai` 5, waiting for the text does not read the stream.
    await result.consumeStream();
    return task.signal.aborted ? "" : await result.text;
  };
}

const adapter = "vercel-ai";
const byDefault = ["an image"];

export const vercelAi: Driver[] = [
  { adapter, variant: "generateText, Anthropic", run: generating("anthropic") },
  { adapter, variant: "streamText, OpenAI", run: streaming("openai") },
  { adapter, variant: "generateText, Chat Completions", byDefault, run: generating("chat") },
  { adapter, variant: "streamText, OpenAI-compatible", byDefault, run: streaming("compatible") },
  {
    adapter,
    variant: "an agent, OpenAI",
    byDefault: ["the tools and instructions", "a whole task"],
    async run(task) {
      const agent = new ai.Experimental_Agent(settings("openai", task));
      return (await agent.generate({ prompt, abortSignal: task.signal })).text;
    },
  },
];
