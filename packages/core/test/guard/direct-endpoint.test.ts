import { expect, test } from "vitest";
import { createFacade, StagehandFacadeTools } from "../../src/index.ts";
import { useBrowser } from "../support/browser.ts";
import { startChromium } from "./chromium.ts";
import { startGateway } from "./gateway.ts";

const open = useBrowser();

test("the worker leaves a slow gateway for the browser's own port, which stays refused", async () => {
  const { browser, stagehand, tools } = await open("");
  await tools.close();
  const gateway = await startGateway(browser.cdpUrl!, undefined, 30);
  Object.defineProperty(stagehand.rpcClient, "browserWebSocketDebuggerUrl", { value: gateway.url });
  await using facade = new StagehandFacadeTools(stagehand);
  expect(await facade.run("return page.evaluate('6 * 7')")).toBe(42);
  expect(gateway.counts.accepted).toBe(1);
  await expect.poll(gateway.open).toBe(0);
  await expect(facade.run(`await page.goto("${browser.cdpUrl}/json")`)).rejects.toThrow(
    /debugging/,
  );
});

test.each([
  ["slow", 30],
  ["near", 0],
])(
  "behind a %s gateway, a port that the browser chose itself is found and refused",
  async (speed, delayMs) => {
    // A later flag overrides this one.
    const chromium = await startChromium(["--remote-debugging-port=1"]);
    const gateway = await startGateway(chromium.url, undefined, delayMs);
    await using facade = createFacade({ browser: gateway.url });
    await expect(facade.run(`await page.goto("${chromium.url}/json")`)).rejects.toThrow(
      /debugging/,
    );
    // The host's and Stagehand's own sockets stay.
    if (speed === "slow") await expect.poll(gateway.open).toBe(2);
  },
);
