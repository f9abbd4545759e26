import { spawn } from "node:child_process";
import { once } from "node:events";
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { createFacade, createFacadePool, keepBrowsersFrom } from "../src/index.ts";
import { closedAfterTest, PATIENTLY, textOf, trackedChromium } from "./guard/chromium.ts";
import { LOOPBACK_ONLY } from "./support/loopback.ts";
import { serve, type Site } from "./support/site.ts";

/** The browser takes `shop` for a public server, and `inner` for the private one that it is. */
let shop: Site, inner: Site;
let publicUrl: string, args: string[];
beforeAll(async () => {
  inner = await serve({
    "/": "<title>Inner words</title>Inner words",
    "/open": (_, response) =>
      response.writeHead(200, { "access-control-allow-origin": "*" }).end("Inner words"),
  });
  shop = await serve({
    "/": "Shop",
    "/hop": (_, response) => response.writeHead(302, { location: inner.origin }).end(),
  });
  publicUrl = `http://shop.test:${shop.port}`;
  args = [...LOOPBACK_ONLY, `--ip-address-space-overrides=127.0.0.1:${shop.port}=public`];
});
beforeEach(() => void (inner.requests.length = 0));
afterAll(() => [shop, inner].forEach((site) => site.close()));

const socket = (url: string) =>
  `page.evaluate(() => new Promise((done) => (new WebSocket("${url}").onclose = () => done())))`;

test("a pool refuses an address before it sends, and shows nothing from a name that leads to one", async () => {
  const pool = closedAfterTest(createFacadePool({ browser: { args } }));
  const run = async (code: string) => textOf(await pool.call("ann", "run", { code }));
  for (const url of [inner.origin, inner.other, `${publicUrl}/hop`]) {
    expect(await run(`await page.goto("${url}")`), url).toMatch(/^Failed.*allowPrivate/s);
    expect(await run(`await page.request.get("${url}")`), url).toMatch(/^Failed.*allowPrivate/s);
  }
  await run(`await page.evaluate(() => fetch("${inner.origin}/open").catch(() => {}));
    await ${socket(`ws://127.0.0.1:${inner.port}`)}; await ${socket(`ws://localhost:${inner.port}`)}`);
  expect(inner.requests).toEqual([]);

  const named = (name: string) => `http://${name}.test:${inner.port}`;
  for (const code of [
    `await page.goto("${named("a")}"); return page.content()`,
    `return (await page.request.get("${named("b")}")).text()`,
    `return (await (await browser.newContext()).request.get("${named("c")}")).text()`,
    `await page.goto("${named("a")}")`,
  ]) {
    const told = await run(code);
    expect(told, code).toMatch(/^Failed.*allowPrivate/s);
    expect(told, code).not.toContain("Inner words");
  }
  expect(inner.requests.filter((line) => line.startsWith("a.test"))).toHaveLength(1);
  const fetched = `return page.evaluate(() => fetch("${named("d")}/open").then((it) => it.text()))`;
  expect(await run(fetched)).not.toContain("Inner words");
  await run(`await page.goto("${publicUrl}"); await ${socket(`ws://shop.test:${shop.port}/live`)}`);
  expect(shop.requests.at(-1)).toContain("/live");
});

test("a single facade keeps the private servers that it opened before its first public page", async () => {
  const mine = await serve({ "/": "Mine" });
  onTestFinished(mine.close);
  const facade = closedAfterTest(createFacade({ browser: { args } }));
  await facade.run(`await page.goto("${mine.origin}")`);
  await expect(facade.run(`await page.goto("${publicUrl}/hop")`)).rejects.toThrow("allowPrivate");
  await expect(facade.run(`await page.request.get("${inner.origin}")`)).rejects.toThrow(
    "allowPrivate",
  );
  await facade.run(`await page.goto("${mine.origin}");
    await page.evaluate(() => fetch("${inner.origin}/open").catch(() => {}));
    await ${socket(`ws://127.0.0.1:${inner.port}`)}; await ${socket(`ws://127.0.0.1:${mine.port}/socket`)}`);
  expect(inner.requests).toEqual([]);
  expect(mine.requests.at(-1)).toContain("/socket");

  // From a private page the browser itself would allow this.
  const fetched = `return page.evaluate(() => fetch("http://e.test:${inner.port}/open").then((it) => it.text()))`;
  const told = textOf(await facade.call("run", { code: fetched }));
  expect(told).toMatch(/^Failed.*allowPrivate/s);
  expect(told).not.toContain("Inner words");
});

test("no key reaches another's browser or a facade's server, even with allowPrivate", async () => {
  const chromium = trackedChromium();
  const pool = closedAfterTest(createFacadePool({ browser: chromium.browser, allowPrivate: true }));
  const run = async (code: string) => textOf(await pool.call("bob", "run", { code }));
  await run(`await page.goto("${shop.origin}")`);
  const view = await (await pool.get("ann")).liveView();
  await pool.call("ann", "snapshot");
  const anns = chromium.endpoint(1);
  const byName = (url: string) =>
    `await page.request.get("${url.replace("127.0.0.1", "any.test")}", { headers: { host: "localhost" } })`;
  for (const [url, reason] of [
    [`${anns}/json/list`, "debugging"],
    [view.url, "not for the agent"],
  ] as const) {
    for (const code of [
      `await page.goto("${url}")`,
      `await page.request.get("${url}")`,
      byName(url),
    ])
      expect(await run(code), code).toMatch(new RegExp(`^Failed.*${reason}`, "s"));
  }
  const { webSocketDebuggerUrl }: any = await (await fetch(`${anns}/json/version`)).json();
  const opens = `return page.evaluate(() => new Promise((done) =>
    Object.assign(new WebSocket("${webSocketDebuggerUrl}"), { onopen: () => done("opened"), onerror: () => done("refused") })))`;
  expect(await run(opens)).toContain("refused");

  shop.routes["/json"] = "A site's own";
  expect(await run(`return (await page.goto("${shop.origin}/json")).text()`)).toContain(
    "A site's own",
  );

  const visit = `await page.goto("${inner.origin}"); return page.title()`;
  const lift = keepBrowsersFrom({ address: "127.0.0.1", port: inner.port });
  expect(await run(visit).finally(lift)).toContain("not for the agent");
  const core = new URL("../dist/index.mjs", import.meta.url).href;
  const script = `(await import("${core}")).keepBrowsersFrom({ address: "127.0.0.1", port: ${inner.port} });
    console.log("ready"); process.stdin.resume()`;
  const other = spawn(process.execPath, ["--input-type=module", "-e", script]);
  onTestFinished(() => void other.kill());
  await once(other.stdout, "data");
  expect(await run(visit)).toContain("not for the agent");
  expect(inner.requests).toEqual([]);
  other.kill();
  await vi.waitFor(async () => expect(await run(visit)).toContain("Inner words"), PATIENTLY);
});
