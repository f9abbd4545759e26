import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { useBrowser } from "../support/browser.ts";
import type { Route } from "../support/site.ts";

const open = useBrowser();

const echo: Route = (request, response) => response.end(JSON.stringify(request.headers));
const FETCH = `page.evaluate(() => fetch("/echo").then((response) => response.json()))`;

test("routes end with their run, and a request that they held goes on", async () => {
  const { tools } = await open({ "/": "Home", "/echo": echo });
  await tools.run(`
    const held = Promise.withResolvers();
    await context.route("**/echo", held.resolve);
    await page.evaluate(() => void (window.held = fetch("/echo").then((response) => response.status)));
    await held.promise;`);
  const code = `return [await page.evaluate(() => held), "host" in (await ${FETCH})];`;
  expect(await tools.run(code)).toEqual([200, true]);
});

test("a handler that throws fails its request and is reported", async () => {
  const { text } = await open({ "/": "Home", "/echo": echo });
  const told = await text("run", {
    code: `await page.route("**/echo", () => { throw new Error("my slip"); });
      const outcome = await ${FETCH}.catch(() => "the fetch failed");
      await page.title();
      return outcome;`,
  });
  expect(told).toContain("the fetch failed");
  expect(told).toContain("my slip");
});

test("extra headers outlast their run, and reach a new tab", async () => {
  const { tools, site } = await open({ "/": "Home", "/echo": echo });
  await tools.run(`await context.setExtraHTTPHeaders({ "x-team": "blue" });`);
  const code = `const response = await (await context.newPage()).goto("${site.origin}/echo");
    await context.setExtraHTTPHeaders({});
    return (await response.json())["x-team"];`;
  expect(await tools.run(code)).toBe("blue");
});

test("a page from the back/forward cache gives the response of an earlier run", async () => {
  const { tools, site } = await open({ "/": "Home", "/one": "One", "/two": "Two" });
  await tools.run(`await page.goto("${site.origin}/one"); await page.goto("${site.origin}/two");`);
  const code = `const response = await page.goBack(); return [response.url(), response.status()];`;
  expect(await tools.run(code)).toEqual([`${site.origin}/one`, 200]);
});

test("only the latest hundred requests are remembered", async () => {
  const { tools } = await open({ "/": "Home", "/echo": echo });
  const code = `
    await page.evaluate(() => Promise.all(Array.from({ length: 110 }, (_, n) => fetch("/echo?" + n))));
    const requests = await page.requests();
    return [requests.length, requests.at(-1).url().split("?")[1]];`;
  expect(await tools.run(code)).toEqual([100, "109"]);
});

test("page.request and routes reach no blocked domain, by any hop, and no extension address", async () => {
  const { tools, site, browser } = await open({ "/": "Home" }, { blockedDomains: ["localhost"] });
  site.routes["/hop"] = (_, response) => response.writeHead(302, { location: site.other }).end();
  const problems = await tools.run(`
    const problems = [];
    const note = (attempt) => attempt.then(() => problems.push("worked"), (error) => problems.push(error.message));
    for (const url of ["${site.other}", "${site.origin}/hop", "chrome-extension://a/manifest.json"])
      await note(page.request.get(url));
    await page.route("**/routed", async (route) => {
      await note(route.fetch({ url: "${site.other}" }));
      await note(route.continue({ url: "${site.other}" }));
      await route.abort();
    });
    await page.evaluate(() => fetch("/routed").catch(() => {}));
    return problems;`);
  const blocked = expect.stringContaining("localhost is blocked");
  expect(problems).toEqual([
    blocked,
    blocked,
    expect.stringContaining("not supported"),
    blocked,
    blocked,
  ]);
  expect(site.requests.filter((line) => line.startsWith("localhost"))).toEqual([]);
  expect(await browser.context.pages()).toHaveLength(1);
});

test("page.request tries a reset connection again only when asked to", async () => {
  let attempts = 0;
  const flaky: Route = (_, response) => (++attempts % 3 ? response.destroy() : response.end("ok"));
  const close: Route = (_, response) =>
    response.writeHead(200, { connection: "close" }).end("Home");
  const { tools, site } = await open({ "/": close, "/favicon.ico": close, "/flaky": flaky });
  const post = (options: string) =>
    `(await page.request.post("${site.origin}/flaky", ${options})).text()`;
  await expect(tools.run(`return ${post("{}")}`)).rejects.toThrow("net::ERR_");
  expect(attempts).toBe(1);
  expect(await tools.run(`return ${post("{ maxRetries: 1 }")}`)).toBe("ok");
});

test("credentials answer a challenge, for pages and for page.request", async () => {
  const locked: Route = ({ headers }, response) =>
    headers.authorization === `Basic ${btoa("ann:pw")}`
      ? response.end("in")
      : response.writeHead(401, { "www-authenticate": 'Basic realm="r"' }).end("out");
  const { tools, site } = await open({ "/": "Home", "/locked": locked });
  const code = `
    const statuses = [];
    for (const password of ["wrong", "pw"]) {
      await context.setHTTPCredentials({ username: "ann", password });
      statuses.push((await page.request.get("${site.origin}/locked")).status());
      statuses.push((await page.goto("${site.origin}/locked")).status());
    }
    await context.setHTTPCredentials(null);
    return statuses;`;
  expect(await tools.run(code)).toEqual([401, 401, 200, 200]);
});

test("a socket's frames are heard", async () => {
  const { tools, site } = await open("Home");
  site.server.removeAllListeners("upgrade").on("upgrade", ({ headers }, socket) => {
    const key = `${headers["sec-websocket-key"]}258EAFA5-E914-47DA-95CA-C5AB0DC85B11`;
    const accept = createHash("sha1").update(key).digest("base64");
    socket.write(
      `HTTP/1.1 101 OK\r\nupgrade: websocket\r\nconnection: upgrade\r\nsec-websocket-accept: ${accept}\r\n\r\n`,
    );
    socket.on("error", () => {}).once("data", () => socket.end(Buffer.from([0x82, 2, 1, 255])));
  });
  const code = `
    const frames = page.waitForEvent("websocket").then((socket) =>
      Promise.all([socket.waitForEvent("framesent"), socket.waitForEvent("framereceived")]));
    await page.evaluate(() => {
      const socket = new WebSocket("ws://" + location.host);
      socket.onopen = () => socket.send("hello");
    });
    const [sent, received] = await frames;
    return [sent.payload, [...received.payload]];`;
  expect(await tools.run(code)).toEqual(["hello", [1, 255]]);
});

test("page.request is the same in a new context, whose cookies are its own", async () => {
  const { tools, site } = await open({
    "/": "Home",
    "/echo": echo,
    "/in": (_, response) =>
      response
        .writeHead(302, {
          location: "/echo",
          "set-cookie": ["a=1; HttpOnly; SameSite=Strict", "b=2"],
        })
        .end(),
    "/cut": (request, response) => response.write("1,2\n", () => request.socket.destroy()),
  });
  const code = `
    await context.addCookies([{ name: "own", value: "0", url: "${site.origin}" }]);
    const other = await browser.newContext();
    const { cookie } = await (await other.request.get("${site.origin}/in")).json();
    const names = async (of) => (await of.cookies()).map(({ name }) => name).sort();
    const cut = await other.request.get("${site.origin}/cut").then(() => "whole", (error) => error.message);
    return [cookie.split("; ").sort(), await names(other), await names(context), cut];`;
  expect(await tools.run(code)).toEqual([
    ["a=1", "b=2"],
    ["a", "b"],
    ["own"],
    expect.stringContaining("net::ERR_"),
  ]);
});

test("a password in an address may hold a bare percent sign", async () => {
  const { tools, site } = await open({ "/": "Home", "/echo": echo });
  const url = site.origin.replace("//", "//ann:100%%40ü%@");
  const code = `return (await (await page.request.get("${url}/echo")).json()).authorization`;
  expect(await tools.run(code)).toBe(`Basic ${Buffer.from("ann:100%@ü%").toString("base64")}`);
});
