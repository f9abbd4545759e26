import Anthropic from "@anthropic-ai/sdk";
import { facadeToolset } from "@stagehand-facade/anthropic";
import { createFacade } from "@stagehand-facade/core";
import { runDemo } from "@stagehand-facade/example-support";

await runDemo("anthropic", ["anthropic"], async (demo) => {
  const { model, task, browser, trace, approve, log } = demo;
  const facade = createFacade({ browser, trace, approve });
  await demo.show(facade);

  const toolset = facadeToolset(facade);
  const runner = new Anthropic({ baseURL: model.scriptedUrl }).beta.messages.toolRunner({
    model: model.name,
    max_tokens: 4_096,
    max_iterations: 100,
    system: toolset.instructions(),
    messages: [{ role: "user", content: task }],
    tools: [toolset],
  });
  try {
    let answer = "";
    for await (const { content } of runner) {
      answer = content.flatMap((block) => (block.type === "text" ? block.text : [])).join("");
      const calls = content.filter((block) => block.type === "tool_use");
      for (const { id, name, input } of calls) log.start(id, name, input);
      await runner.generateToolResponse();
      for (const { id } of calls) log.end(id);
      if (toolset.isSessionLost) break;
    }

    return { answer, screenshot: await facade.screenshot() };
  } finally {
    await facade.close();
  }
});
