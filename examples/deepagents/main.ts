import { ChatAnthropic } from "@langchain/anthropic";
import { ChatOpenAI } from "@langchain/openai";
import { createFacade } from "@stagehand-facade/core";
import { facadeMiddleware } from "@stagehand-facade/deepagents";
import { runDemo } from "@stagehand-facade/example-support";
import { createDeepAgent } from "deepagents";

await runDemo("deepagents", ["anthropic", "openai"], async (demo) => {
  const { model, task, browser, trace, approve, log } = demo;
  const facade = createFacade({ browser, trace, approve });
  await demo.show(facade);

  const agent = createDeepAgent({
    model:
      model.provider === "anthropic"
        ? new ChatAnthropic({ model: model.name, anthropicApiUrl: model.scriptedUrl })
        : new ChatOpenAI({ model: model.name }),
    middleware: [facadeMiddleware(log.around(facade))],
  });
  try {
    const { messages } = await agent.invoke({ messages: task });

    return { answer: messages.at(-1)?.text ?? "", screenshot: await facade.screenshot() };
  } finally {
    await facade.close();
  }
});
