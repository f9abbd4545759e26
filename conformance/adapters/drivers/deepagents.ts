import { ChatAnthropic } from "@langchain/anthropic";
import { ChatOpenAI } from "@langchain/openai";
import { facadeMiddleware, facadeTools } from "@stagehand-facade/deepagents";
import { createDeepAgent } from "deepagents";
import { createAgent } from "langchain";
import { prompt, type Driver, type Task } from "./driver.ts";

// These would send each run to LangSmith.
for (const name of Object.keys(process.env)) {
  if (/^LANG(SMITH|CHAIN)_/.test(name)) delete process.env[name];
}

export function claudeAt(modelUrl: string): ChatAnthropic {
  return new ChatAnthropic({
    model: "claude-sonnet-4-6",
    apiKey: "scripted",
    anthropicApiUrl: modelUrl,
  });
}

export function gptAt(modelUrl: string, useResponsesApi: boolean): ChatOpenAI {
  const configuration = { baseURL: `${modelUrl}/v1` };
  return new ChatOpenAI({ model: "gpt-4o", apiKey: "scripted", configuration, useResponsesApi });
}

function driver(
  variant: string,
  create: typeof createAgent | typeof createDeepAgent,
  modelAt: (url: string) => ChatAnthropic | ChatOpenAI,
): Driver {
  async function run({ modelUrl, facade, signal, stopOnLoss }: Task): Promise<string> {
    const agent = (create as typeof createAgent)({
      model: modelAt(modelUrl),
      ...(stopOnLoss ? { middleware: [facadeMiddleware(facade)] } : { tools: facadeTools(facade) }),
    });
    const { messages } = await agent.invoke({ messages: prompt }, { signal });
    return messages.at(-1)?.text ?? "";
  }
  return { adapter: "deepagents", variant, losesErrorMark: /^/, run };
}

export const deepagents: Driver[] = [
  driver("createDeepAgent, Anthropic", createDeepAgent, claudeAt),
  {
    ...driver("createAgent, OpenAI", createAgent, (url) => gptAt(url, true)),
    byDefault: ["the tools and instructions", "an image"],
  },
  {
    ...driver("createAgent, Chat Completions", createAgent, (url) => gptAt(url, false)),
    byDefault: ["an image"],
  },
];
