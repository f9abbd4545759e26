import Anthropic from "@anthropic-ai/sdk";
import { facadeToolset } from "@stagehand-facade/anthropic";
import type { Scenario } from "../scenario.ts";
import scenarios from "../toolset-scenarios.json" with { type: "json" };
import { maxSteps, prompt, type Driver } from "./driver.ts";

export const anthropic: Driver = {
  adapter: "anthropic",
  variant: "the tool runner",
  scenarios: scenarios as Scenario[],
  async run({ modelUrl, facade, signal, stopOnLoss }) {
    const toolset = facadeToolset(facade);
    const client = new Anthropic({ baseURL: modelUrl, apiKey: "scripted", authToken: null });
    const runner = client.beta.messages.toolRunner(
      {
        model: "claude-sonnet-4-6",
        max_tokens: 1_024,
        max_iterations: maxSteps,
        system: toolset.instructions(),
        messages: [{ role: "user", content: prompt }],
        tools: [toolset],
      },
      { signal },
    );
    let answer = "";
    for await (const { content } of runner) {
      answer = content.flatMap((block) => (block.type === "text" ? block.text : [])).join("");
      await runner.generateToolResponse();
      if (stopOnLoss && toolset.isSessionLost) break;
    }
    return answer;
  },
};
