import { expect, test, vi } from "vitest";
import { useBrowser } from "../support/browser.ts";
import { PATIENTLY, textOf } from "./chromium.ts";
import { startGateway } from "./gateway.ts";

const open = useBrowser();

const PAGE = `<title>Home</title><button onclick="fetch('/clicked')">Go</button>`;

async function behindGateway(options: object = {}) {
  const gateway = await startGateway((await open("")).browser.cdpUrl!);
  const opened = await open(PAGE, { cdpUrl: gateway.url, ...options });
  const clicks = () => opened.site.requests.filter((url) => url.endsWith("/clicked")).length;
  return { ...opened, gateway, clicks };
}

test("a socket that drops between calls is replaced: IDs are void, and rules and logins stay", async () => {
  const storageState = {
    cookies: [],
    origins: [{ origin: "http://kept.test:1234", localStorage: [{ name: "a", value: "1" }] }],
  };
  const { tools, text, site, gateway, clicks } = await behindGateway({
    blockedDomains: ["localhost"],
    storageState,
  });
  const id = /\[(\d+-\d+)\] button/.exec(await text("snapshot"))![1];
  await tools.run(`await context.setExtraHTTPHeaders({ "x-kept": "yes" })`);
  site.routes["/echo"] = ({ headers }, response) => response.end(headers["x-kept"]);
  gateway.drop();
  await vi.waitUntil(() => gateway.counts.accepted === 2, PATIENTLY);

  const told = await text("run", { actions: [{ op: "click", id }] });
  expect(told).toMatch(/stale_id[^]*connection to the browser dropped/);
  expect(clicks()).toBe(0);
  const code = `return await page.evaluate(() => Promise.all(["${site.other}/away", "/echo"].map((url) =>
    fetch(url, { mode: "no-cors" }).then((response) => response.text(), () => "refused"))))`;
  expect(await tools.run(code)).toEqual(["refused", "yes"]);
  expect(await tools.saveStorageState()).toMatchObject(storageState);
});

test("a call that its socket drops under fails, and its click is not repeated", async () => {
  const { tools, text, gateway, clicks } = await behindGateway();
  const running = tools.call("run", {
    code: `await page.click("button"); await new Promise(() => {})`,
  });
  await vi.waitUntil(clicks, PATIENTLY);
  gateway.drop();
  expect(await running).toMatchObject({ isError: true, terminal: false });
  expect(textOf(await running)).toMatch(/batch_failed.*may have run/);
  expect(await text("run", { code: "return await page.title()" })).toContain("Home");
  expect(clicks()).toBe(1);
});

test("the rules hold while the socket is down, and end with the facade", async () => {
  const { tools, site, gateway, browser } = await behindGateway({ blockedDomains: ["localhost"] });
  const heard = (part: string) => site.requests.filter((line) => line.includes(part)).length;
  await tools.run(`await page.evaluate(() => {
    const reach = (url) => fetch(url, { mode: "no-cors" }).catch(() => {});
    setInterval(() => ["${site.other}/away", "/home"].forEach(reach), 10);
  })`);
  gateway.stop();
  const before = heard("/home");
  await vi.waitUntil(() => heard("/home") > before + 30, PATIENTLY);
  await (await browser.context.activePage())!.evaluate(
    `new Promise((done) => (new WebSocket("ws://localhost:${site.port}/away").onclose = () => done(1)))`,
  );
  expect(heard("/away")).toBe(0);
  await tools.close();
  await vi.waitUntil(() => heard("/away"), PATIENTLY);
});

test("a socket that cannot be replaced is a lost session", async () => {
  const { tools, gateway, clicks } = await behindGateway();
  const running = tools.run(`await page.click("button"); await new Promise(() => {})`);
  await vi.waitUntil(clicks, PATIENTLY);
  gateway.stop();
  await expect(running).rejects.toMatchObject({ code: "session_lost" });
});
