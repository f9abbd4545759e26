import type { ServerResponse } from "node:http";
import { expect, onTestFinished, test, vi } from "vitest";
import { StagehandFacadeTools } from "../../src/index.ts";
import { useBrowser } from "../support/browser.ts";
import { connectAsOwner, PATIENTLY } from "./chromium.ts";
import { spoilMessages } from "./worker-faults.ts";

const open = useBrowser();

test("another facade's request leaves a running call its secrets and rules", async () => {
  let held: ServerResponse | undefined;
  const { tools, site, stagehand } = await open(
    { "/": "<p>hunter2-value</p>", "/held": (_, response) => (held = response) },
    {
      blockedDomains: ["localhost"],
      secrets: { PASSWORD: { value: "hunter2-value", domains: ["127.0.0.1"] } },
    },
  );
  const running = tools.run(`
    await page.evaluate(() => fetch("/held").then(() => {}));
    await page.evaluate(() => fetch("${site.other}/away", { mode: "no-cors" }).catch(() => {}));
    return await page.textContent("p");`);
  await vi.waitUntil(() => held, PATIENTLY);

  const other = new StagehandFacadeTools(stagehand, { keeperPage: false });
  onTestFinished(() => other.close());
  const batches = vi.spyOn(stagehand, "experimentalBatch");
  onTestFinished(() => batches.mockRestore());
  const saving = other.saveStorageState();
  await vi.waitUntil(() => JSON.stringify(batches.mock.calls).includes("saveState"), PATIENTLY);
  // Batches start in order, so the other facade's has reached the worker when this one returns.
  await stagehand.experimentalBatch(async () => 1, {});
  held?.end();

  expect(await running).toBe("%PASSWORD%");
  expect(site.requests.join()).not.toContain("/away");
  expect(await saving).toMatchObject({ cookies: [] });
});

test("a page script that fails to start is sent again", async () => {
  const { tools, stagehand } = await open("<h1>Home</h1>");
  const text = "void(globalThis.__stagehandFacade=";
  const stop = await spoilMessages(stagehand, { text, spoiled: `null.x;${text}`, times: 3 });
  const read = `return await page.textContent("h1")`;
  await expect(tools.run(read)).rejects.toThrow("__stagehandFacade");
  expect(await tools.run(read)).toBe("Home");
  expect(await stop()).toBe(3);
});

test("a tab that refuses the WebSocket rules fails calls until it takes them", async () => {
  const { tools, stagehand } = await open("<h1>Home</h1>", { blockedDomains: ["localhost"] });
  await tools.run("1");
  const fault = { text: "NetworkConditionsByRule", spoiled: "Nothing", times: -1 };
  const stop = await spoilMessages(stagehand, fault);
  const opening = "await context.newPage(); await new Promise(() => {})";
  await expect(tools.run(opening)).rejects.toThrow("refused the rules for WebSockets");
  await expect(tools.snapshot()).rejects.toThrow("refused the rules for WebSockets");
  await stop();
  expect(await tools.run("return context.pages().length")).toBe(2);
});

test("a tab that crashed before the rules were set does not keep calls from running", async () => {
  const { tools, stagehand, browser, site } = await open("<h1>Home</h1>");
  await tools.run("1");
  const owner = await connectAsOwner(browser.cdpUrl!);
  const { targetId } = (await owner.targets()).find(({ url }) => url.startsWith(site.origin))!;
  const { sessionId } = await owner.send("Target.attachToTarget", { targetId, flatten: true });
  void owner.send("Page.crash", {}, sessionId).catch(() => {});
  await owner.heard("Inspector.targetCrashed");
  const strict = new StagehandFacadeTools(stagehand, { blockedDomains: ["localhost"] });
  onTestFinished(() => strict.close());
  expect(await strict.run("return page.url()")).toBe("about:blank");
});
