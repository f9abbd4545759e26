import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test, vi } from "vitest";
import { PATIENTLY } from "./guard/chromium.ts";
import { isInNewContext, useBrowser } from "./support/browser.ts";
import { tempDir } from "./support/temp-dir.ts";

const open = useBrowser();
/** Stagehand cannot open a tab in an isolated context, and there is none without code. */
const inOwnContext = test.skipIf(isInNewContext());

test("run code sees nothing of the extension, of Stagehand, of Node or of the endpoint", async () => {
  const { tools, browser } = await open("<h1>Home</h1>");
  const seen = (await tools.run(`
    const real = (() => {}).constructor("return this")();
    const strings = new Set();
    const visited = new Set();
    const visit = (value) => {
      if (typeof value === "string") strings.add(value);
      if (Object(value) !== value || visited.has(value)) return;
      visited.add(value);
      for (const key of Reflect.ownKeys(value)) {
        strings.add(String(key));
        visit(Object.getOwnPropertyDescriptor(value, key).value);
      }
    };
    visit(real);
    return { types: [real.chrome, real.document, real.toWorker, real.postMessage].map((each) => typeof each), strings: [...strings] };
  `)) as { types: string[]; strings: string[] };
  expect(new Set(seen.types)).toEqual(new Set(["undefined"]));
  const { pageId } = (await browser.context.activePage())!;
  const telling = new RegExp(`__stagehand|devtools/|:${new URL(browser.cdpUrl!).port}|${pageId}`);
  expect(seen.strings.filter((each) => telling.test(each))).toEqual([]);
});

test("run code cannot reach the network by itself", async () => {
  const { tools, site } = await open("<h1>Home</h1>");
  site.requests.length = 0;
  const outcomes = await tools.run(`
    const url = "${site.origin}/out";
    const attempts = [
      () => fetch(url),
      () => new XMLHttpRequest(),
      () => new WebSocket(url.replace("http", "ws")),
      () => new EventSource(url),
      () => importScripts(url),
      () => import(url),
      () => new Worker(url),
      () => new FontFace("f", "url(" + url + ")").load(),
      () => new RTCPeerConnection(),
      () => (location.href = url),
      () => require("node:http"),
    ];
    return Promise.all(attempts.map((attempt) => (async () => attempt())().then(() => String(attempt), () => "refused")));
  `);
  expect(new Set(outcomes as string[])).toEqual(new Set(["refused"]));
  expect(site.requests).toEqual([]);
});

test("nothing that a run does to its globals reaches the next", async () => {
  const { tools } = await open("<h1>Home</h1>");
  await tools.run(`
    globalThis.left = 1;
    Object.prototype.polluted = true;
    Object.getPrototypeOf(page).title = async () => "forged";
    setInterval(() => page.evaluate(() => (document.title = "late")), 50);
    JSON.stringify = Promise.prototype.then = Array.prototype.map = null;
  `);
  const next = `await page.waitForTimeout(200); return [typeof left, "polluted" in {}, await page.title(), [1].map((n) => n + 1)]`;
  expect(await tools.run(next)).toEqual(["undefined", false, "", [2]]);
});

test("code that floods the worker is stopped, and the next call works", async () => {
  const { tools } = await open("<h1>Home</h1>");
  await expect(
    tools.run("for (;;) page.on('console', () => {}).removeAllListeners()"),
  ).rejects.toThrow("without waiting");
  expect(await tools.run("return page.textContent('h1')")).toBe("Home");
});

inOwnContext("a tab from Stagehand's newPage() works, without the extension's APIs", async () => {
  const { tools, browser, site } = await open("<h1>Home</h1>");
  const probe = `page.evaluate(() => [location.protocol, typeof globalThis.chrome?.debugger, typeof globalThis.chrome?.tabs])`;
  // Clearing such a tab's history races with the browser's own record of it, so once proves little.
  for (let round = 0; round < 8; round++) {
    await browser.context.newPage();
    expect(await tools.run(`await page.goBack(); return ${probe}`)).toEqual([
      "about:",
      "undefined",
      "undefined",
    ]);
  }
  expect(await tools.run(`await page.goto("${site.origin}/"); return page.textContent("h1")`)).toBe(
    "Home",
  );

  // This one has the extension's page in its history.
  await browser.context.newPage(`${site.origin}/`);
  await expect(tools.run("await page.goBack()")).rejects.toThrow("chrome-extension:");
  const result = await tools
    .run(
      `await page.evaluate(() => history.back()); await page.waitForURL((url) => url.protocol !== "http:", { timeout: 1000 }); return ${probe}`,
    )
    .catch((error: Error) => error.message);
  expect(result).toMatch(/refused|Timeout/);
  expect(await tools.run(`return (await ${probe}).slice(1)`)).toEqual(["undefined", "undefined"]);
});

inOwnContext.each([
  ["the first call", "run", false],
  ["a later call", "run", true],
  ["a snapshot", "snapshot", true],
])("%s lets a tab from Stagehand's newPage() reach its address", async (_, tool, connected) => {
  const { tools, browser, site, text } = await open({
    "/": "<h1>Home</h1>",
    "/slow": (_request, response) =>
      setTimeout(() => response.setHeader("content-type", "text/html").end("<h1>Slow</h1>"), 500),
  });
  if (connected) await tools.run("1");
  const page = await browser.context.newPage();
  const going = page.goto(`${site.origin}/slow`);
  await vi.waitUntil(() => site.requests.at(-1)?.endsWith("/slow"), PATIENTLY);
  const input = tool === "run" ? { code: "return page.textContent('h1')" } : {};
  expect(await text(tool, input)).toContain("Slow");
  await going;
});

test("files and the browser's own pages are refused", async () => {
  const file = join(tempDir(), "private.html");
  await writeFile(file, "<p>private words</p>");
  const { href } = pathToFileURL(file);
  const { tools, text, browser } = await open(`<a href="${href}">File</a><iframe></iframe>`);
  for (const url of [
    href,
    ` FILE:${href.slice(5)}`,
    `view-source:${href}`,
    "chrome://version",
    "about:version",
    "devtools://devtools/bundled/inspector.html",
    "chrome-extension://aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa/blank.html",
    "javascript:document.title=1",
  ]) {
    await expect(tools.run(`await page.goto(${JSON.stringify(url)})`), url).rejects.toThrow(
      "refused",
    );
    await expect(
      tools.run(`await page.frames()[1].goto(${JSON.stringify(url)})`),
      url,
    ).rejects.toThrow("refused");
  }
  expect(await text("run", { code: `await page.click("a"); return page.content()` })).not.toContain(
    "private words",
  );

  await (await browser.context.pages()).at(-1)!.goto(href);
  for (const [tool, input] of [
    ["run", { code: "return page.content()" }],
    ["snapshot", {}],
    ["screenshot", {}],
  ] as const) {
    const result = await tools.call(tool, input);
    expect(result.content, tool).toEqual([
      { type: "text", text: expect.stringContaining("refused") },
    ]);
    expect(JSON.stringify(result)).not.toContain("private words");
  }
});

test("the debugging port is refused by any spelling of its host", async () => {
  const { tools, browser, site } = await open({ "/": "<h1>Home</h1>" });
  const { port } = new URL(browser.cdpUrl!);
  for (const host of [
    "127.0.0.1",
    "localhost",
    "LOCALHOST.",
    "127.1",
    "2130706433",
    "0x7f.0.0.1",
    "[::1]",
    "[::ffff:127.0.0.1]",
    "0.0.0.0",
    "any.test",
  ]) {
    await expect(
      tools.run(`await page.goto("http://${host}:0${port}/json/version")`),
      host,
    ).rejects.toThrow("debugging");
  }
  site.routes["/hop"] = (_request, response) =>
    response.writeHead(302, { location: `http://localhost:${port}/json/version` }).end();
  await expect(tools.run(`await page.goto("${site.origin}/hop")`)).rejects.toThrow("debugging");

  for (const url of [`http://localhost:${port}/json/version`, `${site.origin}/hop`]) {
    await expect(tools.run(`await page.request.get("${url}")`)).rejects.toThrow("debugging");
  }

  const { pageId } = (await browser.context.activePage())!;
  const fromPage = await tools.run(`return page.evaluate(() => Promise.all([
    fetch("http://127.0.0.1:${port}/json/version", { mode: "no-cors" }).then(() => "reached", () => "refused"),
    new Promise((done) => Object.assign(new WebSocket("ws://localhost:${port}/devtools/page/${pageId}"), {
      onopen: () => done("reached"),
      onerror: () => done("refused"),
    })),
  ]))`);
  expect(fromPage).toEqual(["refused", "refused"]);
});

inOwnContext(
  "without code, the model is offered actions alone, and can still navigate",
  async () => {
    const { tools, text, site } = await open(
      { "/": "<h1>Home</h1>", "/next": "<h1>Next</h1>" },
      { allowCode: false },
    );
    const run = tools.toolDefinitions().find(({ name }) => name === "run")!;
    expect(Object.keys(run.inputSchema.properties)).toEqual(["actions"]);
    expect(run.description + tools.instructions()).not.toContain("Playwright");

    await expect(tools.run(`await page.goto("${site.origin}/next")`)).rejects.toMatchObject({
      code: "invalid_input",
    });
    for (const url of [
      "javascript:location='/next'",
      `data:text/html,<script>location='${site.origin}/next'</script>`,
    ]) {
      expect(await text("run", { actions: [{ op: "goto", url }] }), url).toContain("refused");
    }
    expect(site.requests.join()).not.toContain("/next");
    await tools.runActions([{ op: "goto", url: `${site.origin}/next` }]);
    expect(await tools.snapshot()).toContain("Next");
  },
);
