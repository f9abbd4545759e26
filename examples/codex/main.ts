import { Codex } from "@openai/codex-sdk";
import { facadeConfig, runUntilSessionLoss } from "@stagehand-facade/codex";
import { createFacade } from "@stagehand-facade/core";
import { isolateCodex, runDemo } from "@stagehand-facade/example-support";
import { serveHttp } from "@stagehand-facade/mcp";

await runDemo("codex", ["openai"], async (demo) => {
  const { model, task, browser, trace, approve, log } = demo;
  const facade = createFacade({ browser, trace, approve });
  await demo.show(facade);
  // Served from here, the browser outlasts Codex's turn. `facadeConfig()` alone has Codex start one.
  const server = await serveHttp(facade);
  const scripted = model.scriptedUrl ? isolateCodex(model.scriptedUrl) : undefined;

  const codex = new Codex({
    apiKey: process.env["OPENAI_API_KEY"],
    ...scripted?.options,
    config: { ...scripted?.options.config, ...facadeConfig({ url: server.url }) },
  });
  const thread = codex.startThread(
    scripted?.thread ?? { model: model.name, sandboxMode: "read-only", skipGitRepoCheck: true },
  );

  try {
    let answer = "";
    for await (const event of runUntilSessionLoss(thread, task)) {
      if (event.type === "turn.failed") throw new Error(event.error.message);
      if (event.type !== "item.started" && event.type !== "item.completed") continue;
      const { item } = event;
      if (item.type === "agent_message") answer = item.text;
      if (item.type !== "mcp_tool_call") continue;
      if (event.type === "item.started") log.start(item.id, item.tool, item.arguments);
      else log.end(item.id);
    }

    return { answer, screenshot: await facade.screenshot() };
  } finally {
    scripted?.[Symbol.dispose]();
    await server.close();
    await facade.close();
  }
});
