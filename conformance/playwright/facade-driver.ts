import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { localBrowser, Stagehand } from "@browserbasehq/stagehand";
import { StagehandFacadeTools } from "@stagehand-facade/core";
import { chromiumOptions } from "./chromium.ts";

export interface FacadeDriver {
  tools: StagehandFacadeTools;
  /** Leaves one tab, at `url`, and no cookies. */
  open(url: string, ownTab: boolean): Promise<void>;
  close(): Promise<void>;
}

export async function launchFacade(): Promise<FacadeDriver> {
  const artifactRoot = await mkdtemp(path.join(tmpdir(), "playwright-cases-"));
  const browser = await localBrowser.launch({ headless: true, ...chromiumOptions() });
  const stagehand = await Stagehand.create({ browser, logging: { level: "off" } });
  const tools = new StagehandFacadeTools(stagehand, {
    artifactRoot,
    keeperPage: false,
    timeouts: { runMs: 20_000 },
  });
  const { context } = browser;
  let tabIsSpent = false;

  return {
    tools,
    async open(url, ownTab) {
      const tabs = await context.pages();
      const kept = ownTab || tabIsSpent || tabs.length > 1 ? undefined : tabs[0];
      tabIsSpent = ownTab;
      const page = kept ?? (await context.newPage());
      const stale = tabs.filter((tab) => tab !== kept);
      await Promise.all([context.clearCookies(), ...stale.map((tab) => tab.close())]);
      if (!kept) await context.setActivePage(page);
      await page.goto(url, { waitUntil: "load" });
    },
    async close() {
      await tools.close().catch(() => {});
      await stagehand.close().catch(() => {});
      await browser.close();
      await rm(artifactRoot, { recursive: true, force: true });
    },
  };
}
