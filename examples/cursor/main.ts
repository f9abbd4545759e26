import { createFacade, type FacadeCaller } from "@stagehand-facade/core";
import { facadeTools } from "@stagehand-facade/cursor";
import { runDemo, standInForCursor } from "@stagehand-facade/example-support";

/** This needs Cursor's service, so it has only been type-checked. */
async function askCursor(model: string, prompt: string, facade: FacadeCaller): Promise<string> {
  const { Agent } = await import("@cursor/sdk");
  const customTools = facadeTools(facade, { onSessionLost: () => void run.cancel() });
  await using agent = await Agent.create({
    model: { id: model },
    // Cursor offers custom tools through MCP. This leaves out its shell and file tools.
    tools: ["mcp"],
    local: { customTools, settingSources: [] },
  });
  const run = await agent.send(prompt);
  const { result, error } = await run.wait();
  return result ?? error?.message ?? "";
}

await runDemo("cursor", ["cursor"], async (demo) => {
  const { model, task, browser, trace, approve, log } = demo;
  const facade = createFacade({ browser, trace, approve });
  await demo.show(facade);
  const prompt = `${facade.instructions()}\n\n${task}`;
  const logged = log.around(facade);

  try {
    if (model.scriptedUrl) console.log("Cursor's loop needs its service, so a stand-in runs.\n");
    const answer = await (model.scriptedUrl
      ? standInForCursor(model.scriptedUrl, prompt, facadeTools(logged))
      : askCursor(model.name, prompt, logged));

    return { answer, screenshot: await facade.screenshot() };
  } finally {
    await facade.close();
  }
});
