import { Codex } from "@openai/codex-sdk";
import { facadeConfig, runUntilSessionLoss } from "@stagehand-facade/codex";
import { isolateCodex } from "../../model-server/index.ts";
import { prompt, type Driver } from "./driver.ts";

export const codex: Driver = {
  adapter: "codex",
  variant: "stdio",
  async run({ modelUrl, flags, signal, stopOnLoss }) {
    using isolated = isolateCodex(modelUrl);
    const config = { ...isolated.options.config, ...facadeConfig({ args: flags }) };
    const thread = new Codex({ ...isolated.options, config }).startThread(isolated.thread);
    if (!stopOnLoss) return (await thread.run(prompt, { signal })).finalResponse;

    let answer = "";
    for await (const event of runUntilSessionLoss(thread, prompt, { signal })) {
      if (event.type === "item.completed" && event.item.type === "agent_message")
        answer = event.item.text;
    }
    return answer;
  },
};
