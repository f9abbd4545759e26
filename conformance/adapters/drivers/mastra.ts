import { randomUUID } from "node:crypto";
import { Agent, type AgentConfig } from "@mastra/core/agent";
import { FacadeBrowser, facadeTools, isSessionLost } from "@stagehand-facade/mastra";
import { maxSteps, prompt, type Driver, type Task } from "./driver.ts";

/** Mastra's router strings, such as `openai/gpt-5`, are configured only through the environment. */
export function routeModelsTo(modelUrl: string): void {
  // Mastra caches a model by its key, and would go on using an earlier server.
  const key = `scripted-${randomUUID()}`;
  Object.assign(process.env, {
    ANTHROPIC_API_KEY: key,
    ANTHROPIC_BASE_URL: `${modelUrl}/v1`,
    OPENAI_API_KEY: key,
    OPENAI_BASE_URL: `${modelUrl}/v1`,
    MASTRA_TELEMETRY_DISABLED: "1",
  });
}

async function ask(
  method: "generate" | "stream",
  config: Pick<AgentConfig, "model" | "instructions" | "tools" | "browser">,
  { modelUrl, signal: abortSignal, stopOnLoss }: Task,
): Promise<string> {
  routeModelsTo(modelUrl);
  const agent = new Agent({ id: "tea", name: "Tea", ...config });
  const stopWhen = stopOnLoss ? isSessionLost() : undefined;
  return (await agent[method](prompt, { maxSteps, stopWhen, abortSignal })).text;
}

export const mastra: Driver[] = [
  {
    adapter: "mastra",
    variant: "tools, generate, OpenAI",
    run(task) {
      const { facade } = task;
      const tools = facadeTools(facade);
      return ask(
        "generate",
        { model: "openai/gpt-5", instructions: facade.instructions(), tools },
        task,
      );
    },
  },
  {
    adapter: "mastra",
    variant: "browser, stream, Anthropic",
    run(task) {
      const browser = new FacadeBrowser(task.facade);
      return ask(
        "stream",
        { model: "anthropic/claude-sonnet-4-6", instructions: "Be brief.", browser },
        task,
      );
    },
  },
  {
    adapter: "mastra",
    variant: "browser, generate, OpenAI-compatible",
    byDefault: ["an image"],
    run(task) {
      const model = {
        id: "local/scripted",
        url: `${task.modelUrl}/v1`,
        apiKey: "scripted",
      } as const;
      const browser = new FacadeBrowser(task.facade);
      return ask("generate", { model, instructions: "Be brief.", browser }, task);
    },
  },
];
