import { getEventListeners } from "node:events";
import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { borrow } from "../../src/host/browser/browser-source.ts";
import { CallRunner } from "../../src/host/call/call-runner.ts";
import { StagehandFacadeTools } from "../../src/index.ts";
import { useBrowser } from "../support/browser.ts";
import { closedAfterTest, connectAsOwner, PATIENTLY } from "./chromium.ts";

const open = useBrowser();

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

const MB = 1e6;
const WARM_UP = 200;

test("1,000 mixed calls leave the host and the worker flat", { timeout: 600_000 }, async () => {
  const { site, stagehand } = await open({
    "/": `<input aria-label="Name"><button>Go</button><iframe src="{{other}}/frame"></iframe>`,
    "/frame": "<button>Inside</button>",
  });
  const runner = new CallRunner(borrow(stagehand), { keeperPage: false });
  const tools = closedAfterTest(new StagehandFacadeTools(runner));
  const { signal } = new AbortController();
  const run = (code: string) => tools.run(code, { signal });
  let id = "";

  const cheap = [
    async () =>
      (id = /\[(\d+-\d+)\] textbox/.exec(JSON.stringify(await tools.call("snapshot")))![1]!),
    () => tools.runActions([{ op: "fill", id, value: "Ann" }], { signal }),
    () => run(`page.on("console", () => {}); await page.evaluateHandle(() => document.body)`),
    () => tools.snapshot({ interactive: true, signal }),
    () => expect(tools.runActions([{ op: "click", id: "99-99" }])).rejects.toThrow(/99-99/),
    () => tools.runActions([{ op: "press", id, key: "a" }], { signal }),
    () => expect(run("throw new Error('no')")).rejects.toThrow(/\bno\b/),
    () => tools.snapshot({ find: "Inside", signal }),
    () => expect(run("return (")).rejects.toMatchObject({ code: "syntax_error" }),
  ];
  const costly = [
    () => run(`await page.goto("${site.origin}/")`),
    () => tools.screenshot({ type: "jpeg", signal }),
    () => run(`await page.evaluate(() => alert("Hello"))`),
    () =>
      expect(tools.run("for (;;);", { signal: AbortSignal.timeout(30) })).rejects.toThrow(/abort/i),
    () => run(`await page.route("**", (route) => route.continue()); await page.reload()`),
    () => run(`await page.frameLocator("iframe").getByRole("button").click()`),
    () => tools.call("screenshot", {}, { signal }),
    () => run("await (await context.newPage()).close()"),
    () =>
      expect(run(`await page.click("#absent", { timeout: 20 })`)).rejects.toThrow(/Timeout 20ms/),
    () => run(`await page.getByRole("button").click()`),
  ];
  async function perform(calls: number) {
    for (let round = 0; round < calls / (cheap.length + 1); round++) {
      for (const call of [...cheap, costly[round % costly.length]!]) await call();
    }
  }
  async function measure() {
    const { session } = runner;
    const link = await session.link();
    const stats = await session.request(link, { op: "stats", settings: link.settings });
    const { heapBytes: workerHeap, targets, ...worker } = stats as Record<string, number>;
    collectGarbage();
    // The first pass leaves what weak references and finalizers held.
    await setImmediate();
    collectGarbage();
    const host = {
      listeners: [signal, session.signal].map((each) => getEventListeners(each, "abort").length),
      pending: stagehand.rpcClient!.pending.size,
    };
    return {
      counts: { worker, host },
      targets,
      workerHeap,
      hostHeap: process.memoryUsage().heapUsed,
    };
  }

  await perform(WARM_UP);
  const before = await measure();
  await perform(1_000 - WARM_UP);
  await expect.poll(async () => (await measure()).counts).toEqual(before.counts);
  const after = await measure();
  if (process.env.SHOW) console.log(JSON.stringify({ before, after }));
  // The sandbox's last thread may still be ending, and its next starting.
  expect(after.targets).toBeLessThanOrEqual(before.targets! + 2);
  // Compiled code is still growing, by about 1 MB. A leak of 3 KB a call would fail these.
  expect(after.workerHeap! - before.workerHeap!).toBeLessThan(3 * MB);
  expect(after.hostHeap - before.hostHeap).toBeLessThan(3 * MB);
});

test(
  "a sandbox that never rests is replaced, and no call notices",
  { timeout: 600_000 },
  async () => {
    const { tools, browser } = await open("<button>Go</button>");
    const owner = await connectAsOwner(browser.cdpUrl!);
    const sandboxes = async () =>
      (await owner.targets("other")).flatMap(({ url, targetId }) =>
        url === "about:blank" ? targetId : [],
      );
    await tools.run("state.count = 0");
    await expect.poll(sandboxes, PATIENTLY).toHaveLength(1);
    const first = await sandboxes();
    for (let count = 1; count <= 2_010; count++)
      expect(await tools.run("return ++state.count")).toBe(count);
    await expect.poll(sandboxes, PATIENTLY).toHaveLength(1);
    expect(await sandboxes()).not.toEqual(first);
  },
);
