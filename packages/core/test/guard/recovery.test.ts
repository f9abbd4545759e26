import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test, vi } from "vitest";
import { useBrowser } from "../support/browser.ts";
import { connectAsOwner, PATIENTLY, textOf } from "./chromium.ts";

const open = useBrowser();

const PAGE = `<title>Home</title><button onclick="fetch('/clicked')">Go</button>`;
const TITLE = { code: "return await page.title()" };

async function setUp(routes: object = {}, options: object = {}) {
  const opened = await open({ "/": PAGE, "/silent": () => {}, ...routes }, options);
  const { tools, site, browser } = opened;
  expect(await tools.run(TITLE.code)).toBe("Home");
  const owner = await connectAsOwner(browser.cdpUrl!);
  const count = (path: string) => site.requests.filter((url) => url.endsWith(path)).length;
  return {
    ...opened,
    owner,
    count,
    arrived: (path: string) => vi.waitUntil(() => count(path), PATIENTLY),
    page: await owner.attach("page", site.origin),
    expectWorking: async () => {
      const code = `await page.goto("${site.origin}/"); return await page.title()`;
      expect(await tools.run(code)).toBe("Home");
      expect(tools.sessionLoss).toBeUndefined();
    },
  };
}

describe("a dialog", () => {
  test("during a call is answered and named", async () => {
    const { text, expectWorking } = await setUp();
    const told = await text("run", { code: `return await page.evaluate(() => confirm("Sure?"))` });
    expect(told).toMatch(/false/);
    expect(told).toMatch(/confirm.*Sure\?.*dismissed/);
    await expectWorking();
  });

  test("between calls is named by the next, which works", async () => {
    const { text, page, arrived } = await setUp();
    page("Runtime.evaluate", { expression: `alert("Timed out"); fetch("/after")` });
    await arrived("/after");
    const told = await text("snapshot");
    expect(told).toContain("Timed out");
    expect(told).toContain('button "Go"');
  });
});

describe("a page's script", () => {
  test("that spins between calls is stopped and named", async () => {
    const { text, page, arrived, expectWorking } = await setUp();
    page("Runtime.evaluate", { expression: `navigator.sendBeacon("/spinning"); for (;;);` });
    await arrived("/spinning");
    const told = await text("snapshot");
    expect(told).toContain("unresponsive");
    expect(told).toContain('button "Go"');
    await expectWorking();
  });

  test("that spins on a click is stopped, and the click is not repeated", async () => {
    const { text, count, expectWorking } = await setUp({
      "/": `<title>Home</title><button onclick="navigator.sendBeacon('/clicked'); for (;;);">Go`,
    });
    expect(await text("run", { code: `await page.click("button")` })).toContain("unresponsive");
    await expectWorking();
    expect(count("/clicked")).toBe(1);
  });

  test("that is busy for 3 s is left alone", async () => {
    const { text } = await setUp();
    const busy = `() => { for (const end = Date.now() + 3000; Date.now() < end; ); return "finished" }`;
    const told = await text("run", { code: `return await page.evaluate(${busy})` });
    expect(told).toContain("finished");
    expect(told).not.toContain("unresponsive");
  });
});

describe("a crashed renderer", () => {
  test("fails the call that waits on it, and is named", async () => {
    const { tools, page, arrived, expectWorking } = await setUp();
    const code = `await page.evaluate(() => new Promise(() => fetch("/waiting")))`;
    const result = tools.call("run", { code });
    await arrived("/waiting");
    page("Page.crash");
    expect(await result).toMatchObject({ isError: true, terminal: false });
    expect(textOf(await result)).toContain("crashed");
    await expectWorking();
  });

  test("fails the actions that led to it, and no later one is taken", async () => {
    const { tools, site, page, arrived, count } = await setUp({
      "/slow": `<script>fetch("/silent")</script>`,
    });
    const goto = (path: string) => ({ op: "goto", url: site.origin + path });
    const actions = [goto("/slow"), { op: "wait", ms: 1_500 }, goto("/later")];
    const result = tools.call("run", { actions });
    await arrived("/silent");
    page("Page.crash");
    expect(await result).toMatchObject({ isError: true, terminal: false });
    expect(textOf(await result)).toMatch(/of 3 actions completed.*Page crashed/);
    expect(count("/later")).toBe(0);
  });

  test("between calls is named by the next", async () => {
    const { text, page, expectWorking } = await setUp();
    page("Page.crash");
    await vi.waitFor(async () => expect(await text("snapshot")).toContain("crashed"), PATIENTLY);
    await expectWorking();
  });
});

describe.each([true, false])("with keeperPage %s, the last tab", (keeperPage) => {
  test("closed by the code is replaced and named", async () => {
    const { tools, text, expectWorking } = await setUp({}, { keeperPage });
    expect(await text("run", { code: "await page.close()" })).toContain("last tab");
    await expectWorking();
    expect(await tools.run("return context.pages().length")).toBe(1);
  });

  test("closed by the browser's owner, with any keeper, is replaced and named", async () => {
    const { tools, text, owner, expectWorking } = await setUp({}, { keeperPage });
    await owner.close("page");
    expect(await text("run", TITLE)).toContain("tab");
    await expectWorking();
    expect(await tools.run("return context.pages().length")).toBe(1);
  });
});

test("a browser with no tab before the first call gets one", async () => {
  const { tools, browser } = await open(PAGE);
  await (await connectAsOwner(browser.cdpUrl!)).close("page");
  expect(await tools.run("return page.url()")).toBe("about:blank");
});

test("the keeper is hidden from the model, and its owner may close it", async () => {
  const { tools, text, owner } = await setUp({}, { keeperPage: true });
  await vi.waitFor(async () => expect(await owner.targets()).toHaveLength(2), PATIENTLY);
  expect(await tools.run("return context.pages().length")).toBe(1);
  await owner.close("page", "keeper");
  const told = await text("run", TITLE);
  expect(told).toContain("Home");
  expect(told).not.toMatch(/tab|keeper/);
  await tools.close();
  await vi.waitFor(async () => expect(await owner.targets()).toHaveLength(1), PATIENTLY);
});

test("the keeper keeps a session's cookies when the last tab goes", async () => {
  const { tools, site, owner, expectWorking } = await setUp({}, { keeperPage: true });
  await tools.run(`await page.evaluate(() => (document.cookie = "visit=1"))`);
  await vi.waitFor(async () => expect(await owner.targets()).toHaveLength(2), PATIENTLY);
  await owner.close("page", site.origin);
  await expectWorking();
  expect(await tools.run("return page.evaluate(() => document.cookie)")).toContain("visit=1");
});

describe("run code", () => {
  test.each([
    ["a loop", "for (;;);"],
    ["a loop of microtasks", "for (;;) await 0;"],
    ["a regular expression", `/(a+)+b/.test("a".repeat(99))`],
  ])("stuck in %s ends at its deadline", async (_, code) => {
    const { tools, stagehand } = await setUp();
    const hasty = new (tools.constructor as any)(stagehand, { timeouts: { runMs: 500 } });
    await expect(hasty.run(code)).rejects.toMatchObject({ code: "run_timeout" });
    await hasty.close();
    expect(await tools.run(TITLE.code)).toBe("Home");
  });

  test("with runaway memory is stopped, and the page is unharmed", async () => {
    const { tools } = await setUp({}, { timeouts: { runMs: 600_000 } });
    const code = "for (const all = []; ; ) all.push(new Array(4e6).fill(0.5))";
    const result = await tools.call("run", { code });
    expect(result).toMatchObject({ isError: true, terminal: false });
    expect(textOf(result)).toMatch(/memory/);
    expect(await tools.run(TITLE.code)).toBe("Home");
  });

  test("that is aborted sends the page nothing more", async () => {
    const { tools, count, arrived } = await setUp();
    const stop = new AbortController();
    const code = `for (;;) await page.evaluate(() => { window.n = (window.n ?? 0) + 1; fetch("/tick") })`;
    const running = tools.run(code, { signal: stop.signal }).catch((error) => error);
    const queued = tools.run(`await page.click("button")`, { signal: stop.signal }).catch(String);
    await arrived("/tick");
    stop.abort();
    expect(await running).toMatchObject({ name: "AbortError", code: "aborted" });
    expect(await queued).toContain("AbortError");
    const before = await tools.run("return await page.evaluate('n')");
    await sleep(300);
    expect(await tools.run("return await page.evaluate('n')")).toBe(before);
    expect(count("/clicked")).toBe(0);
  });
});

test("a server that never answers ends by the navigation's deadline", async () => {
  const { tools, site, text, expectWorking } = await setUp();
  const code = `await page.goto("${site.origin}/silent", { timeout: 500 })`;
  await expect(tools.run(code)).rejects.toThrow(/Timeout 500ms/);
  expect(await text("snapshot")).toContain('button "Go"');
  await expectWorking();
});

test("a missed capture voids the IDs until the next snapshot, and the third is loss", async () => {
  const { tools, page, count, arrived } = await setUp({}, { timeouts: { captureMs: 1_500 } });
  const snapshot = () => vi.waitFor(() => tools.run("1").then(() => tools.snapshot()), PATIENTLY);
  const click = (tree: string) =>
    tools.runActions([{ op: "click", id: /\[(\d+-\d+)\] button/.exec(tree)![1]! }]);
  const tree = await snapshot();

  const busy = "for (const end = Date.now() + 3000; Date.now() < end; );";
  page("Runtime.evaluate", { expression: `navigator.sendBeacon("/busy"); ${busy} fetch("/free")` });
  await arrived("/busy");
  await expect(tools.snapshot()).rejects.toMatchObject({ code: "capture_timeout" });
  await arrived("/free");
  await expect(click(tree)).rejects.toMatchObject({ completed: 0 });
  await click(await snapshot());
  await arrived("/clicked");
  expect(count("/clicked")).toBe(1);

  const { tools: hasty } = await open(PAGE, { timeouts: { captureMs: 1 } });
  const codes = [];
  for (let call = 0; call < 3; call++)
    codes.push(await hasty.screenshot().catch(({ code }) => code));
  expect(codes).toEqual(["capture_timeout", "capture_timeout", "session_lost"]);
});

test("text thrown by the code or a page is no evidence of loss", async () => {
  const { tools, expectWorking } = await setUp();
  const error = `Object.assign(new Error("CDP connection closed"), { name: "CDPConnectionClosedError" })`;
  for (const code of [`throw ${error}`, `await page.evaluate(() => { throw ${error} })`]) {
    expect(await tools.call("run", { code })).toMatchObject({ isError: true, terminal: false });
  }
  await expectWorking();
});
