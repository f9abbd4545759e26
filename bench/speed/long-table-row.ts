/** What a model's snapshot costs on a table that is a hundred times longer. */
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { Stagehand, localBrowser } from "@browserbasehq/stagehand";
import { StagehandFacadeTools } from "@stagehand-facade/core";
import { LOCAL } from "../support/local.ts";
import { untilPainted } from "../support/past-the-facade.ts";
import { PAUSE_MS } from "./drivers.ts";
import { OURS, compare, type Bench, type Row, type Trial } from "./measure.ts";

const SHORT = "A table of 1,000 rows";

/** Each round loads the page anew, because a document's first snapshot is its slowest. */
async function trialOf({ origin, own }: Bench, rows: number): Promise<Trial<string>> {
  const browser = own(await localBrowser.launch({ ...LOCAL, headless: true }));
  const stagehand = await Stagehand.create({ browser, logging: { level: "off" } });
  const tools = new StagehandFacadeTools(stagehand, { timeouts: { runMs: 600_000 } });
  const url = `${origin}/table-${rows}`;
  return {
    async before() {
      await tools.run(`await page.goto("about:blank"); await page.goto("${url}", { timeout: 0 })`);
      await untilPainted(browser.cdpUrl, url);
      await sleep(PAUSE_MS);
    },
    work: async () => JSON.stringify((await tools.call("snapshot", {})).content),
    check: (text) => assert.match(text, /user200@[^]*were left out/),
  };
}

export async function longTable(bench: Bench): Promise<Row> {
  const trials = { [OURS]: await trialOf(bench, 100_000), [SHORT]: await trialOf(bench, 1_000) };
  return {
    work: "Snapshot of 100,000 rows through call",
    unit: "ms",
    figures: await compare(3, trials),
    target: { peer: SHORT, ratio: 10 },
  };
}
