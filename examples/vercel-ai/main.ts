import { createAnthropic } from "@ai-sdk/anthropic";
import { createOpenAI } from "@ai-sdk/openai";
import { createFacade } from "@stagehand-facade/core";
import { runDemo } from "@stagehand-facade/example-support";
import { facadeTools, isSessionLost } from "@stagehand-facade/vercel-ai";
import { generateText, isStepCount } from "ai";

await runDemo("vercel-ai", ["anthropic", "openai"], async (demo) => {
  const { model, task, browser, trace, approve, log } = demo;
  const createProvider = { anthropic: createAnthropic, openai: createOpenAI }[model.provider];
  const provider = createProvider({ baseURL: model.scriptedUrl && `${model.scriptedUrl}/v1` });
  const facade = createFacade({ browser, trace, approve });
  await demo.show(facade);

  try {
    const { text } = await generateText({
      model: provider(model.name),
      instructions: facade.instructions(),
      tools: facadeTools(facade),
      stopWhen: [isStepCount(60), isSessionLost()],
      prompt: task,
      onToolExecutionStart: ({ toolCall: call }) =>
        log.start(call.toolCallId, call.toolName, call.input),
      onToolExecutionEnd: ({ toolCall: call }) => log.end(call.toolCallId),
    });

    return { answer: text, screenshot: await facade.screenshot() };
  } finally {
    await facade.close();
  }
});
