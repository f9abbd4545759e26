import { Codex } from "@openai/codex-sdk";
import { facadeConfig, runUntilSessionLoss, type FacadeServer } from "@stagehand-facade/codex";
import { serveHttp } from "@stagehand-facade/mcp";
import { isolateCodex } from "../../model-server/index.ts";
import { prompt, type Driver, type Task } from "./driver.ts";

async function ask(server: FacadeServer, { modelUrl, signal, stopOnLoss }: Task): Promise<string> {
  using isolated = isolateCodex(modelUrl);
  const config = { ...isolated.options.config, ...facadeConfig(server) };
  const thread = new Codex({ ...isolated.options, config }).startThread(isolated.thread);
  if (!stopOnLoss) return (await thread.run(prompt, { signal })).finalResponse;

  let answer = "";
  for await (const event of runUntilSessionLoss(thread, prompt, { signal })) {
    if (event.type === "item.completed" && event.item.type === "agent_message")
      answer = event.item.text;
  }
  return answer;
}

export const codex: Driver[] = [
  {
    adapter: "codex",
    variant: "HTTP",
    async run(task) {
      await using server = await serveHttp(task.facade);
      return await ask({ url: server.url }, task);
    },
  },
  {
    adapter: "codex",
    variant: "stdio",
    ownBrowser: true,
    byDefault: ["the tools and instructions", "a whole task", "a killed browser ends the loop"],
    run: (task) => ask({ args: task.flags }, task),
  },
];
