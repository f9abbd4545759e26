import { Agent } from "@mastra/core/agent";
import { createFacade } from "@stagehand-facade/core";
import { runDemo } from "@stagehand-facade/example-support";
import { facadeTools, isSessionLost } from "@stagehand-facade/mastra";

await runDemo("mastra", ["anthropic", "openai"], async (demo) => {
  const { model, task, browser, trace, approve, log } = demo;
  const facade = createFacade({ browser, trace, approve });
  await demo.show(facade);

  const agent = new Agent({
    id: "shopper",
    name: "Shopper",
    model: `${model.provider}/${model.name}`,
    instructions: facade.instructions(),
    tools: facadeTools(facade),
    hooks: {
      beforeToolCall: ({ context, toolName, input }) => log.start(context, toolName, input),
      afterToolCall: ({ context }) => log.end(context),
    },
  });
  try {
    const { text } = await agent.generate(task, { maxSteps: 60, stopWhen: isSessionLost() });

    return { answer: text, screenshot: await facade.screenshot() };
  } finally {
    await facade.close();
  }
});
