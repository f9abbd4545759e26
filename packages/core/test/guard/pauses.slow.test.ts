import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { createFacade } from "../../src/index.ts";
import { serve } from "../support/site.ts";
import { closedAfterTest, startChromium } from "./chromium.ts";

const PAUSE_MS = 85_000;
const WAITING = "await page.evaluate('kept = 7'); await page.waitForTimeout(5_000)";

test(
  "a host or a browser that is stopped during a call keeps its session",
  { timeout: 200_000 },
  async () => {
    const site = await serve({ "/": "Home" });
    onTestFinished(site.close);
    const [ofHost, stopped] = [await startChromium(), await startChromium()];
    const entry = new URL("../../dist/index.mjs", import.meta.url).href;
    const host = spawn(process.execPath, [
      "--input-type=module",
      "-e",
      `const facade = (await import("${entry}")).createFacade({ browser: "${ofHost.url}" });
    await facade.run('await page.goto("${site.origin}")');
    const running = facade.call("run", { code: "${WAITING}" });
    console.log("running");
    await running;
    process.exit(await facade.run("return page.evaluate('kept')"));`,
    ]);
    onTestFinished(() => void host.kill("SIGKILL"));
    const facade = closedAfterTest(createFacade({ browser: stopped.url }));
    await Promise.all([once(host.stdout, "data"), facade.run(`await page.goto("${site.origin}")`)]);
    const running = facade.call("run", { code: WAITING });
    await sleep(1_500);

    const pids = [host.pid!, ...stopped.pids().map((pid) => -pid)];
    for (const pid of pids) process.kill(pid, "SIGSTOP");
    await sleep(PAUSE_MS);
    const exited = once(host, "exit");
    for (const pid of pids) process.kill(pid, "SIGCONT");
    expect((await running).terminal).toBe(false);
    expect(await facade.run("return page.evaluate('kept')")).toBe(7);
    expect((await exited)[0]).toBe(7);
  },
);
