import { createAnthropic } from "@ai-sdk/anthropic";
import { createOpenAI } from "@ai-sdk/openai";
import { facadeTools, isSessionLost, type FacadeToolSet } from "@stagehand-facade/vercel-ai";
import {
  generateText,
  isStepCount,
  streamText,
  ToolLoopAgent,
  type LanguageModel,
  type StopCondition,
} from "ai";
import { maxSteps, prompt, type Driver, type Task } from "./driver.ts";

export function scriptedModel(provider: "anthropic" | "openai", modelUrl: string): LanguageModel {
  const connection = { baseURL: `${modelUrl}/v1`, apiKey: "scripted" };
  return provider === "openai"
    ? createOpenAI(connection)("gpt-5")
    : createAnthropic(connection)("claude-sonnet-4-5");
}

function settings(
  provider: "anthropic" | "openai",
  { modelUrl, facade, stopOnLoss }: Task,
): {
  model: LanguageModel;
  tools: FacadeToolSet;
  instructions: string;
  stopWhen: StopCondition<FacadeToolSet>[];
} {
  return {
    model: scriptedModel(provider, modelUrl),
    tools: facadeTools(facade),
    instructions: facade.instructions(),
    stopWhen: [isStepCount(maxSteps), ...(stopOnLoss ? [isSessionLost()] : [])],
  };
}

export const vercelAi: Driver[] = [
  {
    adapter: "vercel-ai",
    variant: "generateText, Anthropic",
    run: async (task) =>
      (await generateText({ ...settings("anthropic", task), prompt, abortSignal: task.signal }))
        .text,
  },
  {
    adapter: "vercel-ai",
    variant: "streamText, OpenAI",
    run: async (task) =>
      streamText({ ...settings("openai", task), prompt, abortSignal: task.signal }).text,
  },
  {
    adapter: "vercel-ai",
    variant: "ToolLoopAgent, OpenAI",
    async run(task) {
      const agent = new ToolLoopAgent(settings("openai", task));
      return (await agent.generate({ prompt, abortSignal: task.signal })).text;
    },
  },
];
