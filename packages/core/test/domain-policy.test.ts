import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { useBrowser } from "./support/browser.ts";
import { serve, type Route, type Site } from "./support/site.ts";

/** The server that must hear nothing. It is reached as forbidden.test. */
let forbidden: Site;
let away: string;
beforeAll(async () => {
  forbidden = await serve({ "/": "<title>Forbidden</title>" });
  away = `http://forbidden.test:${forbidden.port}`;
});
beforeEach(() => void (forbidden.requests.length = 0));
afterAll(() => forbidden.close());

const script =
  (source: string): Route =>
  (_request, response) =>
    response.writeHead(200, { "content-type": "text/javascript" }).end(source);
const redirect =
  (location: () => string): Route =>
  (_request, response) =>
    response.writeHead(302, { location: location() }).end();

/** Tries a fetch and a WebSocket, and settles when both have ended. */
const reach = (base: string, tag: string) => `Promise.allSettled([
  fetch("${base}/${tag}-fetch", { mode: "no-cors" }),
  new Promise((done) => (new WebSocket("${base.replace("http", "ws")}/${tag}-socket").onclose = done)),
])`;

/** Reaches for `base` from every kind of place that a page has. */
function everyWay(base: string) {
  const routes = {
    "/": "<h1>Home</h1>",
    "/frame": `<script>${reach(base, "frame")}.then(() => parent.postMessage(1, "*"))</script>`,
    "/popup": `<script>${reach(base, "popup")}.then(() => opener.postMessage(1, "*"))</script>`,
    "/worker.js": script(`${reach(base, "worker")}.then(() => postMessage(1))`),
    "/outer.js": script(`new Worker("/nested.js").onmessage = () => postMessage(1)`),
    "/nested.js": script(`${reach(base, "nested")}.then(() => postMessage(1))`),
    "/service.js": script(
      `const done = ${reach(base, "service")}; oninstall = (e) => e.waitUntil(done)`,
    ),
    "/hop": redirect(() => `${base}/redirected`),
  };
  const code = `await page.evaluate(async () => {
    const message = (source) => new Promise((done) => (source.onmessage = done));
    const tag = (name, properties) => new Promise((done) =>
      document.body.append(Object.assign(document.createElement(name), properties, { onload: done, onerror: done })));
    navigator.sendBeacon("${base}/beacon");
    await ${reach(base, "page")};
    await fetch("/hop", { mode: "no-cors" }).catch(() => {});
    await tag("img", { src: "${base}/image" });
    await tag("script", { src: "${base}/script" });
    await tag("link", { rel: "prefetch", href: "${base}/prefetch" });
    await tag("iframe", { src: "${base}/iframe" });
    await Promise.all([message(window), tag("iframe", { src: location.origin.replace("127.0.0.1", "localhost") + "/frame" })]);
    await Promise.all([message(window), open("/popup")]);
    await message(new Worker("/worker.js"));
    await message(new Worker("/outer.js"));
    if ("SharedWorker" in window) throw new Error("A shared worker could open any socket.");
    await navigator.serviceWorker.register("/service.js");
    await navigator.serviceWorker.ready;
  });
  await page.evaluate(() => open().eval(${JSON.stringify(reach(base, "blank"))}));`;
  return { routes, code };
}

describe.each([
  ["an allowlist", { allowedDomains: ["HTTP://127.0.0.1/", "localhost", "*.fine.test"] }],
  ["a blocklist", { blockedDomains: ["https://Forbidden.TEST/"] }],
])("with %s", (_name, policy) => {
  // A browser for each, because Chromium slows a process down after a few failed WebSockets.
  const open = useBrowser();

  test("no kind of request reaches a refused domain", async () => {
    const { routes, code } = everyWay(away);
    const { tools } = await open(routes, policy);
    await tools.run(code);
    expect(forbidden.requests).toEqual([]);
  });

  test("every kind of request reaches a domain that is not refused", async () => {
    const { routes, code } = everyWay(`http://www.fine.test:${forbidden.port}`);
    const { tools } = await open(routes, policy);
    await tools.run(code);
    const places = ["page", "frame", "popup", "blank", "worker", "nested", "service"];
    const expected = [
      ...places.flatMap((tag) => [`${tag}-fetch`, `${tag}-socket`]),
      "beacon",
      "redirected",
      "image",
      "script",
      "prefetch",
      "iframe",
    ];
    expect(new Set(forbidden.requests.map((request) => request.split("/")[1]))).toEqual(
      new Set(expected),
    );
  });

  test("run code cannot get round it with requests or routes", async () => {
    const { tools, site } = await open(
      { "/": "<h1>Home</h1>", "/hop": redirect(() => `${away}/`) },
      policy,
    );
    const routed = (handler: string) => `
      const handled = new Promise((done, fail) => page.route("**/data", (route) => route.${handler}.then(done, fail)));
      page.evaluate(() => fetch("/data", { mode: "no-cors" })).catch(() => {});
      await handled`;
    for (const code of [
      `await page.request.get("${away}/")`,
      `await context.request.post("${site.origin}/hop")`,
      routed(`fetch({ url: "${away}/" })`),
      routed(`fetch({ url: "${site.origin}/hop" })`),
      routed(`continue({ url: "${away}/" })`),
    ]) {
      await expect(tools.run(code), code).rejects.toThrow("forbidden.test is blocked");
    }
    await tools.run(`
      await context.setOffline(true);
      await context.setOffline(false);
      await page.route("**/data", (route) => route.fulfill({ status: 302, headers: { location: "${away}/" } }));
      await context.route("${away}/**", (route) => route.continue());
      await page.evaluate(() => fetch("/data", { mode: "no-cors" }).catch(() => {}));
      await page.evaluate(() => ${reach(away, "routed")});
      await context.unrouteAll();
      await page.evaluate(() => ${reach(away, "unrouted")});
      await page.evaluate(() => Object.assign(document.createElement("a"), { href: "/hop", download: "" }).click());
      await page.waitForTimeout(200);
    `);
    expect(forbidden.requests).toEqual([]);
  });

  test("a refused navigation is an error that names the domain, and the page stays", async () => {
    const { tools, site, text } = await open(
      {
        "/": `<a href="${away}/">Link</a> <form action="${away}/"><input></form> <a href="${away}/" target="_blank">Tab</a>`,
        "/hop": redirect(() => `${away}/`),
      },
      policy,
    );
    for (const code of [
      `await page.goto("${away}/")`,
      `await page.goto("http://127.0.0.1@sub.FORBIDDEN.test.:${forbidden.port}/")`,
      `await page.goto("${site.origin}/hop")`,
      `await page.getByText("Link").click()`,
      `await page.locator("input").press("Enter")`,
    ]) {
      await expect(tools.run(code), code).rejects.toThrow(/forbidden\.test\.? is blocked/);
      expect(await tools.run("return page.url()")).toBe(`${site.origin}/`);
    }
    await text("run", { code: "return 1" });
    const popup = `await Promise.all([page.waitForEvent("popup"), page.getByText("Tab").click()])`;
    expect(await text("run", { code: popup })).toContain("forbidden.test is blocked");
    expect(forbidden.requests).toEqual([]);
  });
});

describe("beside the browser's owner", () => {
  const open = useBrowser();

  test("the policy leaves Stagehand's own requests alone, and ends with the facade", async () => {
    const { tools, stagehand, browser } = await open("<h1>Home</h1>", {
      allowedDomains: ["127.0.0.1"],
    });
    await tools.run("return 1");
    await stagehand.experimentalBatch(
      async (_batch, url) => (await fetch(url)).status,
      `${away}/own`,
    );
    await tools.close();
    await (await browser.context.activePage())!.goto(`${away}/after`);
    expect(forbidden.requests.map((request) => request.split("/")[1])).toEqual(["own", "after"]);
  });

  test("a page that was open on a refused domain cannot be read", async () => {
    const { tools, site } = await open("<h1>Private</h1>", { blockedDomains: ["127.0.0.1"] });
    await expect(tools.run("return await page.content()")).rejects.toThrow("127.0.0.1 is blocked");
    expect(
      await tools.run(`await page.goto("${site.other}/"); return await page.textContent("h1")`),
    ).toBe("Private");
  });
});
