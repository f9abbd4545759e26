import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { createFacade, type FacadeOptions } from "../../src/index.ts";
import { useBrowser } from "../support/browser.ts";
import { LOOPBACK_ONLY } from "../support/loopback.ts";
import { serve, type Route } from "../support/site.ts";
import { tempDir } from "../support/temp-dir.ts";
import { textOf } from "./chromium.ts";

const open = useBrowser();

function launch(browser: object, options: FacadeOptions = {}) {
  const facade = createFacade({ ...options, browser: { args: LOOPBACK_ONLY, ...browser } });
  onTestFinished(() => facade.close());
  return facade;
}

const basic = (login: string) => `Basic ${Buffer.from(login).toString("base64")}`;

const staffOnly: Route = (request, response) => {
  const { authorization } = request.headers;
  const known = authorization === basic("ann:sésame-1");
  response.writeHead(known ? 200 : 401, {
    "content-type": "text/html; charset=utf-8",
    "www-authenticate": 'Basic realm="staff"',
  });
  response.end(known ? `<p>Welcome. ${authorization} sésame-1` : "<p>Staff only");
};

test("a device, a locale and a time zone hold in tabs, frames, popups, workers and requests", async () => {
  const FACTS = `[navigator.language, new Date(0).getHours(), (1234.5).toLocaleString(), /iPhone/.test(navigator.userAgent)]`;
  const seen = new Set<string>();
  const site = await serve({
    "/": `<button onclick="this.textContent = 'Done'">Go</button><iframe src="{{other}}/inner"></iframe>`,
    "/inner": `<meta name="viewport" content="width=device-width">`,
  });
  onTestFinished(site.close);
  site.server.on("request", ({ headers }) =>
    seen.add(
      `${headers["accept-language"]?.split(",")[0]} ${/iPhone/.test(headers["user-agent"]!)}`,
    ),
  );
  const facade = launch({ device: "iPhone 15", locale: "de_DE.UTF-8", timezoneId: "Asia/Tokyo" });
  const found = await facade.run(`
    await page.goto("${site.origin}");
    await page.getByText("Go").tap();
    const button = await page.locator("button").textContent();
    const inWorker = await page.evaluate((facts) => new Promise((resolve) => {
      new Worker(URL.createObjectURL(new Blob(["postMessage(" + facts + ")"]))).onmessage = ({ data }) => resolve(data);
    }), ${JSON.stringify(FACTS)});
    const [popup] = await Promise.all([page.waitForEvent("popup"), page.evaluate("void open('/inner')")]);
    await popup.waitForLoadState();
    await page.request.get("${site.origin}/inner");
    const inDocuments = await Promise.all([...page.frames(), popup].map((it) => it.evaluate(${JSON.stringify(FACTS)})));
    const screen = await popup.evaluate("[innerWidth, screen.height, devicePixelRatio, navigator.maxTouchPoints > 0]");
    return { button, facts: [inWorker, ...inDocuments], screen, size: page.viewportSize() };`);
  expect(found).toEqual({
    button: "Done",
    facts: Array(4).fill(["de-DE", 9, "1.234,5", true]),
    screen: [393, 852, 3, true],
    size: { width: 393, height: 659 },
  });
  expect([...seen]).toEqual(["de-DE true"]);
  expect(textOf(await facade.call("screenshot"))).toContain("393×659");
});

test("a proxy's password is given to it, also when a site behind it wants another", async () => {
  const proxy = createServer((request, response) => {
    if (request.headers["proxy-authorization"] !== basic("me:p@ss")) {
      return void response.writeHead(407, { "proxy-authenticate": 'Basic realm="p"' }).end();
    }
    (staffOnly as Function)(request, response);
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  onTestFinished(() => proxy.close().closeAllConnections());
  const server = `http://me:p%40ss@127.0.0.1:${(proxy.address() as any).port}`;
  const httpCredentials = { username: "ann", password: "sésame-1", origin: "http://staff.test" };
  const facade = launch({ proxy: { server } }, { httpCredentials });
  expect(await facade.run(`return (await page.goto("http://staff.test/")).status()`)).toBe(200);
  expect(await facade.run(`return (await page.request.get("http://other.test/")).status()`)).toBe(
    401,
  );
});

test("httpCredentials go to their origin alone, and the model never sees them", async () => {
  const site = await serve({ "/": staffOnly });
  onTestFinished(site.close);
  site.routes["/away"] = (_, response) => response.writeHead(302, { location: site.other }).end();
  const elsewhere: unknown[] = [];
  site.server.on("request", ({ headers }) => {
    if (headers.host!.startsWith("localhost")) elsewhere.push(headers.authorization);
  });
  const httpCredentials = { username: "ann", password: "sésame-1", origin: site.origin };
  const { tools, text } = await open("Start", { httpCredentials });
  const status = (code: string) => tools.run(`return (await page.${code}).status()`);

  expect(await status(`request.get("${site.origin}")`)).toBe(200);
  expect(await status(`goto("${site.origin}")`)).toBe(200);
  expect(await text("snapshot")).toContain("Welcome. Basic [redacted] [redacted]");
  expect(await status(`goto("${site.origin}/away")`)).toBe(401);
  expect(await status(`request.get("${site.origin}/away")`)).toBe(401);
  expect(new Set(elsewhere)).toEqual(new Set([undefined]));
});

test("downloads go to downloadsPath, or are refused", async () => {
  const site = await serve({ "/": `<a href="data:text/plain,rows" download="a.txt">Get</a>` });
  onTestFinished(site.close);
  const code = `await page.goto("${site.origin}");
    const [download] = await Promise.all([page.waitForEvent("download"), page.click("a")]);
    await download.failure();`;
  const downloadsPath = join(tempDir(), "files");
  const told = (acceptDownloads: boolean) =>
    launch({ downloadsPath, acceptDownloads }).call("run", { code }).then(textOf);
  expect(await told(true)).toContain(`to "downloads/a.txt"`);
  expect(await told(false)).toContain("was not saved: downloads are switched off");
  expect(readdirSync(downloadsPath)).toEqual(["a.txt"]);
});

test("a saved cookie that the browser refuses is named, and stays in the file", async () => {
  const place = { domain: "Shop.test", path: "/", expires: -1 };
  const refused = { name: "sid", value: "hunter2", ...place, sameSite: "None", secure: false };
  const cookies = [
    refused,
    { name: "fine", value: "1", ...place },
    { name: "old", value: "1", ...place, expires: 5 },
  ];
  const storageState = join(tempDir(), "login.json");
  writeFileSync(storageState, JSON.stringify({ cookies, origins: [] }));
  const warn = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());

  const { tools, text } = await open("Start", { storageState });
  const told = await text("snapshot");
  expect(told).toMatch(/refused.*"sid" of "Shop.test" \(sameSite "None" needs secure: true\)\./);
  expect(told).not.toMatch(/hunter2|fine|"old"/);
  expect(warn.mock.calls).toEqual([[expect.stringContaining('"sid"'), "StagehandFacadeWarning"]]);
  await tools.close();
  expect(JSON.parse(readFileSync(storageState, "utf8")).cookies).toMatchObject([
    { name: "fine" },
    refused,
  ]);
});
