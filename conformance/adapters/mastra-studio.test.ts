import { Agent } from "@mastra/core/agent";
import { createFacadePool } from "@stagehand-facade/core";
import { FacadeBrowser } from "@stagehand-facade/mastra";
import { expect, test } from "vitest";
import { startModelServer } from "../model-server/index.ts";
import { MarkedBrowsers } from "../support/marked-browsers.ts";
import { startTeaRoom } from "../support/tea-room.ts";
import { routeModelsTo } from "./drivers/mastra.ts";

test("Studio's calls get a thread's pictures and tabs, and its input reaches the page", async () => {
  await using site = await startTeaRoom();
  await using pool = createFacadePool({
    allowPrivate: true,
    browser: { args: new MarkedBrowsers().args },
  });
  const code = `await page.goto("${site.url}"); return JSON.stringify(await page.getByLabel("Tea").boundingBox())`;
  await using model = await startModelServer(({ results: [result] }) =>
    result ? { text: result.text.split("\n")[0] } : { calls: [{ name: "run", input: { code } }] },
  );
  routeModelsTo(model.url);
  const browser = new FacadeBrowser(pool);
  const events = [];
  for (const thread of ["one", "two"]) {
    browser.onBrowserReady(() => events.push(`${thread} ready`), thread);
    browser.onBrowserClosed(() => events.push(`${thread} closed`), thread);
  }
  expect(await browser.startScreencastIfBrowserActive({ threadId: "one" })).toBeNull();

  const agent = new Agent({
    id: "tea",
    name: "Tea",
    model: "openai/gpt-5",
    instructions: "Be brief.",
    browser,
  });
  const { text } = await agent.generate("Go", { memory: { thread: "one", resource: "tea-room" } });
  expect(await browser.getBrowserState("one")).toEqual({
    tabs: [{ url: `${site.url}/`, title: "Tea room" }],
    activeTabIndex: 0,
  });
  expect(await browser.getCurrentUrl("two")).toBeNull();

  const stream = await browser.startScreencastIfBrowserActive({ threadId: "one" });
  const urls = [];
  stream.on("url", (url) => urls.push(url));
  const frame = await new Promise((resolve) => stream.on("frame", resolve));
  expect(frame).toMatchObject({
    data: expect.stringMatching(/^\/9j\//),
    viewport: { width: 1280, height: 720 },
  });

  const { x, y } = JSON.parse(text);
  for (const type of ["mousePressed", "mouseReleased"])
    await browser.injectMouseEvent(
      { type, x: x + 5, y: y + 5, button: "left", clickCount: 1 },
      "one",
    );
  for (const key of ["c", "h", "a", "i", "Enter"]) {
    await browser.injectKeyboardEvent({ type: "keyDown", key }, "one");
    if (key.length === 1)
      await browser.injectKeyboardEvent({ type: "char", key, text: key }, "one");
    await browser.injectKeyboardEvent({ type: "keyUp", key }, "one");
  }
  await expect.poll(() => urls.at(-1), { timeout: 30_000 }).toBe(`${site.url}/order?tea=chai`);

  const stopped = new Promise((resolve) => stream.on("stop", resolve));
  await browser.closeThreadSession("one");
  expect(await stopped).toBe("browser_closed");
  expect(events).toEqual(["one ready", "one closed"]);
});
