/** Each way of running Playwright code, behind one interface. */
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { CHROME, LOOPBACK_ONLY, VIEWPORT } from "../support/local.ts";
import { startPlaywrightMcp } from "../support/peers.ts";
import type { Trial } from "./measure.ts";
import type { Script } from "./scripts.ts";

export const PLAYWRIGHT = "Playwright";
export const PLAYWRIGHT_MCP = "Playwright MCP";
export const PLAYWRIGHT_CLI = "Playwright CLI";
export const AGENT_BROWSER = "agent-browser";

/** For what the last contender, or a page's load, left running. A model takes far longer to answer. */
export const PAUSE_MS = 250;

export interface Driver {
  run(code: string): Promise<unknown>;
  close(): Promise<void>;
}

const AsyncFunction = (async () => {}).constructor as new (
  ...parts: string[]
) => (page: unknown) => Promise<unknown>;

export async function playwrightDriver(endpoint?: string): Promise<Driver> {
  const browser = await (endpoint
    ? chromium.connectOverCDP(endpoint)
    : chromium.launch({ executablePath: CHROME, args: [LOOPBACK_ONLY] }));
  const page = await browser.newPage({ viewport: VIEWPORT });
  return { run: (code) => new AsyncFunction("page", code)(page), close: () => browser.close() };
}

export async function playwrightMcpDriver(endpoint?: string): Promise<Driver> {
  const server = await startPlaywrightMcp(endpoint);
  return {
    async run(code) {
      const text = await server.call("browser_run_code_unsafe", {
        code: `async (page) => {${code}\n}`,
      });
      return JSON.parse(/^### Result\n(.*)/m.exec(text)?.[1] ?? "null") as unknown;
    },
    close: () => server.close(),
  };
}

/** Each round has a newly loaded page, on which no tool has found an element yet. */
export function scriptTrial(driver: Driver, origin: string, script: Script): Trial {
  const { path, code, done, atOnce } = script;
  return {
    async before() {
      if (atOnce) await sleep(PAUSE_MS);
      await driver.run(`await page.goto("${origin}${path}")`);
      if (!atOnce) await sleep(PAUSE_MS);
    },
    work: () => driver.run(code),
    async check(result) {
      assert.equal(result, "right");
      assert.equal(await driver.run(`return page.evaluate(${JSON.stringify(done)})`), true);
    },
  };
}
