import { query } from "@anthropic-ai/claude-agent-sdk";
import { facadeQueryOptions } from "@stagehand-facade/claude-agent-sdk";
import { createFacade } from "@stagehand-facade/core";
import { isolateClaude, runDemo } from "@stagehand-facade/example-support";

await runDemo("claude-agent-sdk", ["anthropic"], async (demo) => {
  const { model, task, browser, trace, approve, log } = demo;
  const facade = createFacade({ browser, trace, approve });
  await demo.show(facade);
  const scripted = model.scriptedUrl ? isolateClaude(model.scriptedUrl) : undefined;

  const messages = query({
    prompt: task,
    options: {
      ...scripted?.options,
      ...facadeQueryOptions(facade),
      model: model.name,
      tools: [],
      settingSources: [],
    },
  });

  try {
    let answer = "";
    for await (const message of messages) {
      if (message.type === "result" && message.subtype === "success") answer = message.result;
      if (message.type !== "assistant" && message.type !== "user") continue;
      for (const part of message.message.content) {
        if (typeof part === "string") break;
        if (part.type === "tool_use") log.start(part.id, part.name, part.input);
        if (part.type === "tool_result") log.end(part.tool_use_id);
      }
    }

    return { answer, screenshot: await facade.screenshot() };
  } finally {
    scripted?.[Symbol.dispose]();
    await facade.close();
  }
});
