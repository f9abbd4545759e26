import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { createFacade, StagehandFacadeTools } from "../../src/index.ts";
import { launchStagehand } from "../support/browser.ts";
import { serve } from "../support/site.ts";
import { closedAfterTest, startChromium, textOf } from "./chromium.ts";
import { startGateway } from "./gateway.ts";

/** Longer than the pause between the SDK's own heartbeats on the host's socket. */
const IDLE_MS = 26_000;

test("behind a gateway that drops idle sockets, all three outlast a long pause", async () => {
  const gateway = await startGateway((await startChromium()).url, IDLE_MS);
  const site = await serve({ "/": "<button>Go</button>" });
  onTestFinished(site.close);
  // Without code there is no sandbox, whose opening would show Stagehand's socket.
  const options = { allowCode: false, keeperPage: false };
  const facade = closedAfterTest(createFacade({ browser: gateway.url, ...options }));
  await facade.runActions([{ op: "goto", url: site.origin }]);
  const accepted = gateway.counts.accepted;
  expect(accepted).toBeGreaterThanOrEqual(3);
  await sleep(IDLE_MS + 8_000);
  expect(await facade.snapshot()).toContain("Go");
  expect(gateway.counts).toEqual({ accepted, idle: 0 });
}, 120_000);

test("a socket that goes silent without closing is replaced", async () => {
  const { stagehand, browser } = await launchStagehand();
  onTestFinished(() => browser.close());
  const gateway = await startGateway(browser.cdpUrl!);
  const tools = new StagehandFacadeTools(stagehand, { cdpUrl: gateway.url });
  await tools.run("1");
  gateway.forget();
  await vi.waitUntil(() => gateway.counts.accepted === 2, { timeout: 80_000, interval: 200 });
  expect(textOf(await tools.call("snapshot"))).toContain("made again");
}, 120_000);
