import { Stagehand, localBrowser } from "@browserbasehq/stagehand";
import { expect, test } from "vitest";
import { socketOf } from "../src/host/transport/stagehand-internals.ts";
import { createFacade, StagehandFacadeTools } from "../src/index.ts";
import { closedAfterTest, connectAsOwner, PATIENTLY, startChromium } from "./guard/chromium.ts";
import { useBrowser } from "./support/browser.ts";
import { withStats } from "./support/stats.ts";

const open = useBrowser();

test("a sandbox is made for a warmed browser, goes at rest, and comes back for code", async () => {
  const { tools, browser } = await open("<button>Go</button>");
  const owner = await connectAsOwner(browser.cdpUrl!);
  const sandboxes = async () =>
    (await owner.targets("other")).filter(({ url }) => url === "about:blank");
  await tools.warm();
  await expect.poll(sandboxes, PATIENTLY).toHaveLength(1);
  await tools.run("state.kept = 7");
  await expect.poll(sandboxes, { timeout: 50_000 }).toHaveLength(0);

  await tools.snapshot();
  await new Promise((resolve) => setTimeout(resolve, 500));
  expect(await sandboxes()).toEqual([]);
  expect(await tools.run("return state.kept")).toBe(7);
});

test("the page script reaches each later document, whatever its policy or process", async () => {
  const strict = (name: string) => (_: unknown, response: any) =>
    response
      .writeHead(200, {
        "content-type": "text/html",
        "content-security-policy": "sandbox; script-src 'none'; require-trusted-types-for 'script'",
      })
      .end(`<button>${name}</button>`);
  const { tools, site } = await open({
    "/": `<button>First</button><a href="{{other}}/far">Far</a>`,
    "/far": `<button>Far</button><iframe srcdoc="<button>Inner</button>"></iframe>`,
    "/strict": strict("Strict"),
  });
  expect(await tools.snapshot()).toContain('button "First"');
  await tools.run(`await page.click("a"); await page.waitForLoadState()`);
  expect(await tools.snapshot()).toMatch(/button "Far"[^]*button "Inner"/);
  await tools.run(`await page.goto("${site.origin}/strict")`);
  expect(await tools.snapshot()).toContain('button "Strict"');
  expect(await tools.run(`return page.evaluate(() => Object.keys(window).join())`)).not.toMatch(
    /stagehandFacade/,
  );
});

test("Stagehand's marker gives up its process, and still goes when its connection drops", async () => {
  const { url } = await startChromium();
  const owner = await connectAsOwner(url);
  const markers = async () =>
    (await owner.targets("other")).flatMap((target) =>
      target.url.endsWith("#stagehand-client-connection") ? new URL(target.url).protocol : [],
    );
  const browser = await localBrowser.connect({ cdpUrl: url });
  const stagehand = await Stagehand.create({ browser, logging: { level: "off" } });
  expect(await markers()).toEqual(["about:"]);

  const tools = closedAfterTest(new StagehandFacadeTools(stagehand, { keeperPage: false }));
  await tools.snapshot();
  await expect.poll(markers, PATIENTLY).toEqual(["chrome-extension:"]);
  expect(await browser.context.pages()).toHaveLength(1);
  expect(await tools.run("return context.pages().length")).toBe(1);

  socketOf(stagehand)!.close();
  await expect.poll(markers, PATIENTLY).toEqual([]);
  expect(await closedAfterTest(createFacade({ browser: url })).run("return 7")).toBe(7);
});

test("the count of sessions leaves out the one that moves the marker", async () => {
  const { url } = await startChromium();
  const browser = await localBrowser.connect({ cdpUrl: url });
  const { tools, stats } = withStats(
    await Stagehand.create({ browser, logging: { level: "off" } }),
  );
  await tools.run("1");
  const counts = new Set<number | undefined>();
  for (let round = 0; round < 4; round++) {
    // Just long enough for the work between calls to begin.
    await new Promise((resolve) => setTimeout(resolve, 55));
    counts.add((await stats())["sessions"]);
  }
  expect(counts.size).toBe(1);
});
