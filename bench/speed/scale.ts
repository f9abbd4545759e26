/** Time and memory at each size and at ten times that. A process of its own, so that no peer is in the host's memory. */
import assert from "node:assert/strict";
import { Stagehand, localBrowser } from "@browserbasehq/stagehand";
import { StagehandFacadeTools } from "@stagehand-facade/core";
import { LOCAL } from "../support/local.ts";
import { ask, untilPainted } from "../support/past-the-facade.ts";
import { cellsScript, formScript, type Script } from "./scripts.ts";

const origin = process.argv[2] ?? "";
const browser = await localBrowser.launch({ ...LOCAL, headless: true });
const stagehand = await Stagehand.create({ browser, logging: { level: "off" } });
// Chromium alone can take over a minute to load the largest table.
const tools = new StagehandFacadeTools(stagehand, {
  timeouts: { runMs: 600_000, captureMs: 600_000 },
});

async function report(work: string, time = ""): Promise<void> {
  globalThis.gc?.();
  const { heapUsed, rss } = process.memoryUsage();
  const { usedSize } = (await ask(
    browser.cdpUrl,
    ({ type }) => type === "service_worker",
    ["HeapProfiler.collectGarbage"],
    ["Runtime.getHeapUsage"],
  )) as { usedSize: number };
  const megabytes = [heapUsed, rss, usedSize].map((bytes) => (bytes / 2 ** 20).toFixed(0));
  console.log(`| ${[work, time, ...megabytes].join(" | ")} |`);
}

/** A size that the facade fails on is a result too, and must not cost the others. */
async function timed(work: string, path: string, task: () => Promise<void>): Promise<void> {
  let time: string;
  try {
    await tools.run(`await page.goto("${origin}${path}", { timeout: 0 })`);
    await untilPainted(browser.cdpUrl, origin + path);
    const start = performance.now();
    await task();
    time = Math.round(performance.now() - start).toLocaleString("en");
  } catch (error) {
    time = `**failed**: ${(error as Error).message.split("\n")[0]}`;
  }
  await report(work, time);
}

const script = (work: string, { path, code }: Script): Promise<void> =>
  timed(work, path, async () => assert.equal(await tools.run(code), "right"));
const snapshot = (work: string, path: string, words: string): Promise<void> =>
  timed(work, path, async () =>
    assert.ok((await tools.snapshot({ maxChars: 100_000_000 })).includes(words)),
  );

try {
  console.log(
    "| Work | ms | Host heap, MB | Host RSS, MB | Worker heap, MB |\n| --- | --: | --: | --: | --: |",
  );
  await report("Stagehand alone");
  await tools.run(`await page.goto("${origin}/form-20"); ${formScript(20).code}`);
  await script("Form of 20 fields", formScript(20));
  await script("Form of 200 fields", formScript(200));
  await script("200 cells", cellsScript(200));
  await script("2,000 cells", cellsScript(2_000));
  await snapshot(
    "Snapshot of functions.html",
    "/library/functions-1",
    "Python Software Foundation",
  );
  await snapshot("The same, ten times over", "/library/functions-10", "Python Software Foundation");
  await snapshot("Snapshot of 10,000 rows", "/table-10000", "user10000@");
  await snapshot("Snapshot of 100,000 rows", "/table-100000", "user100000@");
} finally {
  await browser.close();
}
