import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { createFacade } from "../../src/index.ts";
import { LOOPBACK_ONLY } from "../support/loopback.ts";

/** Longer than the batch's timeout and the SDK's grace, and than Chromium lets an idle worker live. */
const THINKING_MS = 45_000;

test("a person may think for longer than any timer of the host, the SDK or the browser", async () => {
  const facade = createFacade({
    browser: { args: LOOPBACK_ONLY },
    timeouts: { runMs: 15_000 },
    approve: ({ kind }) => sleep(kind === "click" ? THINKING_MS : 0, true),
  });
  onTestFinished(() => facade.close());
  const title =
    await facade.run(`await page.setContent('<button onclick="document.title=1">Pay</button>');
    await page.click("button"); return page.title()`);
  expect(title).toBe("1");
  expect(facade.sessionLoss).toBeUndefined();
}, 120_000);
