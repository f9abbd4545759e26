import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { connectAsOwner } from "./guard/chromium.ts";
import { useBrowser } from "./support/browser.ts";
import { tempDir } from "./support/temp-dir.ts";

const open = useBrowser();

const PAGE = `<title>Home</title><button onclick="document.title = document.cookie">Who</button>`;
const enter = (origin: string) => `
  const tab = await (await browser.newContext()).newPage();
  await tab.goto("${origin}/");
  await tab.evaluate(() => { document.cookie = "who=guest"; localStorage.who = "guest"; });`;

test("a new context lasts between calls, and its tabs are listed and can be made current", async () => {
  const { tools, text, site } = await open(PAGE);
  await text("run", { code: `await page.evaluate(() => (document.cookie = "who=owner"))` });
  expect(await text("run", { code: enter(site.origin) })).toContain("tab 1, now current");
  const click = async () => {
    const id = /\[(\d+-\d+)\] button/.exec(await tools.snapshot())![1]!;
    await tools.runActions([{ op: "click", id }]);
    return await tools.run("return [await page.title(), browser.contexts().indexOf(context)]");
  };
  expect(await click()).toEqual(["who=guest", 1]);
  expect((await tools.screenshot()).data).not.toBe("");
  await tools.runActions([{ op: "tab", index: 0 }]);
  expect(await click()).toEqual(["who=owner", 0]);
  await tools.runActions([{ op: "tab", index: 1 }]);
  expect(await text("run", { code: "await context.close()" })).toContain("Tab 0 is now current");
  expect(await tools.run("return browser.contexts().length")).toBe(1);
});

test("it can hold the only tab, stays out of the saved login, and ends with the facade", async () => {
  const storageState = join(tempDir(), "login.json");
  const { tools, site, browser } = await open(PAGE, { storageState, keeperPage: true });
  await tools.run(`${enter(site.origin)} await page.close();`);
  expect(await tools.run("return await page.evaluate(() => document.cookie)")).toBe("who=guest");
  await tools.close();
  expect(await readFile(storageState, "utf8")).not.toContain("guest");
  const owner = await connectAsOwner(browser.cdpUrl!);
  expect(await owner.send("Target.getBrowserContexts")).toMatchObject({ browserContextIds: [] });
});

test("domain rules and the debugging port's hold in it", async () => {
  const { tools, site, browser } = await open(PAGE, { blockedDomains: ["localhost"] });
  await tools.run(enter(site.origin));
  for (const url of [site.other, `${browser.cdpUrl}/json/version`]) {
    await expect(tools.run(`await context.request.get("${url}")`)).rejects.toThrow("is blocked");
    const reach = `return await page.evaluate((url) => Promise.all([
      fetch(url, { mode: "no-cors" }).then(() => "reached", () => "refused"),
      new Promise((done) => (new WebSocket(url.replace("http", "ws")).onclose = () => done("closed"))),
    ]), "${url}")`;
    expect(await tools.run(reach)).toEqual(["refused", "closed"]);
  }
  expect(site.requests.join()).not.toContain("localhost");
});

test("the browser's owner can still pick the current tab", async () => {
  const { tools, site, browser } = await open(PAGE);
  await tools.run(enter(site.origin));
  await (await browser.context.newPage()).goto(site.other);
  expect(await tools.run("return page.url()")).toBe(`${site.other}/`);
});

test("its requests reach a private host, and show the cookies that they set", async () => {
  const { tools, site } = await open({
    "/": PAGE,
    "/in": (_, response) => response.writeHead(200, { "set-cookie": "id=7" }).end("in"),
    "/who": ({ method, headers }, response) => response.end(`${method} ${headers.cookie}`),
  });
  const host = `http://intranet.test:${site.port}`;
  const code = `const { request } = await browser.newContext();
    const [login, who] = [await request.get("${host}/in"), await request.put("${host}/who")];
    return [login.headers()["set-cookie"], await who.text(), await context.cookies()]`;
  expect(await tools.run(code)).toEqual(["id=7", "PUT id=7", []]);
});

test.each([
  ["proxy: { server: 'http://127.0.0.1:1' }", '"proxy" is not supported'],
  ["timezoneId: 'Mars/Olympus'", "Mars/Olympus"],
  ["permissions: ['camera']", "camera is not supported"],
])("the option %s is refused, and leaves no context", async (option, message) => {
  const { tools } = await open(PAGE);
  await expect(tools.run(`await browser.newContext({ ${option} })`)).rejects.toThrow(message);
  expect(await tools.run("return browser.contexts().length")).toBe(1);
});
