import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as pi from "@earendil-works/pi-coding-agent";
import { createFacade } from "@stagehand-facade/core";
import { runDemo } from "@stagehand-facade/example-support";
import { facadeExtension } from "@stagehand-facade/pi";

await runDemo("pi", ["anthropic", "openai"], async (demo) => {
  const { model, task, browser, trace, approve, log } = demo;
  const facade = createFacade({ browser, trace, approve });
  await demo.show(facade);

  // An empty folder, so that your own pi's settings, extensions and logins are left alone.
  const cwd = mkdtempSync(join(tmpdir(), "pi-example-"));
  try {
    const modelRuntime = await pi.ModelRuntime.create({
      authPath: join(cwd, "auth.json"),
      modelsPath: null,
    });
    const known = modelRuntime.getModel(model.provider, model.name);
    if (!known) throw new Error(`pi knows no model ${model.provider}/${model.name}.`);
    const resourceLoader = new pi.DefaultResourceLoader({
      cwd,
      agentDir: cwd,
      noSkills: true,
      extensionFactories: [facadeExtension(facade)],
    });
    await resourceLoader.reload();
    const { session } = await pi.createAgentSession({
      cwd,
      agentDir: cwd,
      modelRuntime,
      resourceLoader,
      model: { ...known, baseUrl: model.scriptedUrl ?? known.baseUrl },
      sessionManager: pi.SessionManager.inMemory(cwd),
      noTools: "builtin",
    });
    session.subscribe((event) => {
      if (event.type === "tool_execution_start")
        log.start(event.toolCallId, event.toolName, event.args);
      if (event.type === "tool_execution_end") log.end(event.toolCallId);
    });
    await session.prompt(task).finally(() => session.dispose());

    return { answer: session.getLastAssistantText() ?? "", screenshot: await facade.screenshot() };
  } finally {
    await facade.close();
    rmSync(cwd, { recursive: true, force: true });
  }
});
