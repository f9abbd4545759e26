import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { localBrowser, Stagehand } from "@browserbasehq/stagehand";
import { StagehandFacadeTools, createFacade, type FacadeOptions } from "@stagehand-facade/core";
import { chromiumOptions } from "./chromium.ts";

export interface Driver {
  readonly lost: boolean;
  /** Runs `code` with no cookies and one tab, at `url`. With `ownTab`, no other code uses that tab. */
  run(url: string, ownTab: boolean, code: string): Promise<unknown>;
  close(): Promise<void>;
}

async function caseOptions(): Promise<FacadeOptions & { artifactRoot: string }> {
  const artifactRoot = await mkdtemp(path.join(tmpdir(), "playwright-cases-"));
  return { artifactRoot, keeperPage: false, timeouts: { runMs: 30_000 } };
}

/** A browser from `createFacade`, as most users have. */
export async function launchedDriver(): Promise<Driver> {
  const options = await caseOptions();
  const facade = createFacade({ ...options, browser: chromiumOptions() });
  let tabIsSpent = false;
  return {
    get lost() {
      return Boolean(facade.sessionLoss);
    },
    async run(url, ownTab, code) {
      const open = `async () => {
        const stale = context.pages();
        const tab = ${ownTab || tabIsSpent} || stale.length > 1 ? await context.newPage() : stale.pop();
        await Promise.all([context.clearCookies(), ...stale.map((each) => each.close())]);
        await tab.goto(${JSON.stringify(url)});
        return tab;
      }`;
      tabIsSpent = ownTab;
      if (!ownTab) return facade.run(`return (${open})().then(async (page) => {${code}\n});`);
      // These cases read what the tab kept from before their run.
      await facade.run(`await (${open})();`);
      return facade.run(code);
    },
    async close() {
      await facade.close();
      await rm(options.artifactRoot, { recursive: true, force: true });
    },
  };
}

/** A caller's own Stagehand, which also opens the tabs. */
export async function attachedDriver(): Promise<Driver> {
  const options = await caseOptions();
  const browser = await localBrowser.launch({ headless: true, ...chromiumOptions() });
  const stagehand = await Stagehand.create({ browser, logging: { level: "off" } });
  const tools = new StagehandFacadeTools(stagehand, options);
  const { context } = browser;
  return {
    get lost() {
      return Boolean(tools.sessionLoss);
    },
    async run(url, _ownTab, code) {
      const stale = await context.pages();
      const page = await context.newPage();
      await Promise.all([context.clearCookies(), ...stale.map((tab) => tab.close())]);
      await context.setActivePage(page);
      await page.goto(url, { waitUntil: "load" });
      return tools.run(code);
    },
    async close() {
      await tools.close().catch(() => {});
      await stagehand.close().catch(() => {});
      await browser.close();
      await rm(options.artifactRoot, { recursive: true, force: true });
    },
  };
}
