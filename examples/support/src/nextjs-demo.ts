import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createFacade } from "@stagehand-facade/core";
import { account } from "@stagehand-facade/example-shop";
import { CHAT_TIMEOUTS, press, sendMessage, signIn } from "./chat-page.ts";
import { runDemo } from "./run-demo.ts";
import { loopbackOnly, PAPERWORK } from "./shopper.ts";
import { buildWebApp, startWebApp } from "./web-app.ts";

// examples/nextjs is an app on its own. This builds a copy, and uses its page from a second browser.
await runDemo("nextjs", ["anthropic", "openai"], async ({ model, task, browser, trace }) => {
  const cwd = mkdtempSync(join(tmpdir(), "facade-nextjs-"));
  const onlyTheShop = browser.args.includes(loopbackOnly);
  const suggestion = (onlyTheShop ? `${task} ${PAPERWORK}` : task)
    .replaceAll("\n", " ")
    .replace(account.email, "{user}@example.com");
  const visitor = createFacade({ browser, trace, timeouts: CHAT_TIMEOUTS });
  let app;
  try {
    console.log("Installing and building the app.");
    await buildWebApp(cwd);
    app = await startWebApp(cwd, {
      ...process.env,
      MODEL: `${model.provider}/${model.name}`,
      SUGGESTED_TASK: suggestion,
      FACADE_OPTIONS: JSON.stringify({ browser, allowPrivate: true }),
    });

    console.log(`Sending the task on ${app.url} as buyer-1.`);
    await signIn(visitor, app.url, "buyer-1");
    const file = onlyTheShop ? new File(["PO-1001\n"], "purchase-order.txt") : undefined;
    let turn = await sendMessage(visitor, suggestion.replace("{user}", "buyer-1"), file);
    while (turn.question) {
      // Nothing is approved in your name on a real site.
      const button = onlyTheShop ? "Approve" : "Deny";
      console.log(`The page asks: may the agent ${turn.question}? Pressing ${button}.`);
      turn = await press(visitor, button);
    }
    console.log(`The page shows ${turn.steps} calls.`);
    const screenshot = await visitor.screenshot();
    await visitor.close();

    if (process.stdin.isTTY) {
      console.log(`\nTry it yourself as buyer-2 at ${app.url}. Press Enter to stop.`);
      await once(process.stdin, "data").finally(() => process.stdin.pause());
    }
    return { answer: turn.answer, screenshot };
  } finally {
    await visitor.close();
    await app?.close();
    rmSync(cwd, { recursive: true, force: true });
  }
});
