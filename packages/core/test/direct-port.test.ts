// Once a browser has run enough commands, its sandbox talks to the worker through a port.
import { expect, test, vi } from "vitest";
import { PATIENTLY } from "./guard/chromium.ts";
import { useBrowser } from "./support/browser.ts";
import { withStats } from "./support/stats.ts";

const open = useBrowser();

test("code is as contained through the port, and the extension's frame is gone", async () => {
  const { stagehand, site } = await open("<h1>Home</h1>");
  const { tools, stats } = withStats(stagehand);
  await tools.run("1");
  const before = await stats();
  await tools.run("for (let n = 0; n < 60; n++) await page.title()");
  await vi.waitFor(async () => {
    await tools.run("1");
    expect(await stats()).toMatchObject({ directPorts: 1, sessions: before["sessions"] });
  }, PATIENTLY);

  const reach = `
    let ports = 0;
    const { get } = Object.getOwnPropertyDescriptor(MessageEvent.prototype, "data");
    Object.defineProperty(MessageEvent.prototype, "data", {
      get() { ports += this.ports.length + (this.target instanceof MessagePort); return get.call(this); },
    });
    await page.title();
    return [ports, typeof chrome, await import("${site.origin}/out").catch(() => "refused")];`;
  expect(await tools.run(reach)).toEqual([0, "undefined", "refused"]);
  expect(site.requests.join()).not.toContain("/out");

  await expect(
    tools.run("for (;;) page.on('console', () => {}).removeAllListeners()"),
  ).rejects.toThrow("without waiting");
  const stop = new AbortController();
  const spinning = tools.run(`await page.request.get("${site.origin}/spin"); for (;;);`, {
    signal: stop.signal,
  });
  await vi.waitUntil(() => site.requests.join().includes("/spin"), PATIENTLY);
  stop.abort();
  await expect(spinning).rejects.toThrow();

  expect(await tools.run(`return (await page.evaluate(() => "é".repeat(5e6))).length`)).toBe(5e6);
  expect(await stats()).toMatchObject({ directPorts: 1 });
});
