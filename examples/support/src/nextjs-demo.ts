import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startServer } from "@stagehand-facade/conformance/start-server";
import { createFacade } from "@stagehand-facade/core";
import { CHAT_TIMEOUTS, sendMessage } from "./chat-page.ts";
import { installApp, runIn } from "./install-app.ts";
import { runDemo } from "./run-demo.ts";
import { PICTURES } from "./shopper.ts";

const NEXT = "node_modules/next/dist/bin/next";

// examples/nextjs is an app on its own. This builds a copy, and uses its page from a second browser.
await runDemo("nextjs", ["anthropic", "openai"], async ({ model, task, browser, trace }) => {
  const cwd = mkdtempSync(join(tmpdir(), "facade-nextjs-"));
  const message = `${task}\n${PICTURES}`.replaceAll("\n", " ");
  const env = {
    ...process.env,
    NEXT_TELEMETRY_DISABLED: "1",
    MODEL: `${model.provider}/${model.name}`,
    SUGGESTED_TASK: message,
    FACADE_OPTIONS: JSON.stringify({ browser, allowPrivate: true }),
  };
  const visitor = createFacade({ browser, trace, timeouts: CHAT_TIMEOUTS });
  let server;
  try {
    console.log("Installing and building the app.");
    await installApp("nextjs", "vercel-ai", cwd);
    await runIn(cwd, [process.execPath, NEXT, "build"]);
    server = await startServer([NEXT, "start", "--hostname", "127.0.0.1"], { cwd, env });

    console.log(`Sending the task on ${server.url}`);
    await visitor.runActions([{ op: "goto", url: server.url }]);
    const { answer, steps, pictures } = await sendMessage(visitor, message);
    console.log(`The page shows ${steps} steps and ${pictures} screenshots.`);
    const screenshot = await visitor.screenshot();

    if (process.stdin.isTTY) {
      console.log(`\nTry it yourself at ${server.url}. Press Enter to stop.`);
      await once(process.stdin, "data").finally(() => process.stdin.pause());
    }
    return { answer, screenshot };
  } finally {
    await Promise.all([visitor.close(), server?.close()]);
    rmSync(cwd, { recursive: true, force: true });
  }
});
