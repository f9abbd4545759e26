import { expect, onTestFinished, test, vi } from "vitest";
import { Progress } from "../../kernel/progress.ts";
import { Recovery } from "./recovery.ts";

// Chromium leaves its first tab so only now and then, on a busy machine.
test("a first tab that never gets a document gives way to a new one", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const stuck = { url: "", announced: false, until: () => new Promise(() => {}) };
  const fresh = { url: "about:blank", announced: true, context: {} };
  const tabs = new Map([["stuck", stuck]]);
  const browser = { tabs, on() {}, newTab: async () => fresh, activate: async () => {} };
  const chosen = new Recovery(browser).currentTab(new Progress(60_000, () => new Error("Late")));
  await vi.advanceTimersByTimeAsync(3_000);
  expect(await chosen).toBe(fresh);
});
