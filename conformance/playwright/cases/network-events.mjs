const home = { "/": `<p>Home</p>`, "/echo": { echo: true } };
const hops = {
  ...home,
  "/a": { status: 302, headers: { location: "/b", "set-cookie": "hop=a" } },
  "/b": { status: 301, headers: { location: "{{other}}/c" } },
  "/c": `<p>End</p>`,
};

export default [
  {
    name: "events come in order on page and context",
    pages: home,
    code: `
      const seen = [];
      const stops = [];
      for (const [owner, source] of [["page", page], ["context", context]])
        for (const event of ["request", "response", "requestfinished"]) {
          const listener = () => seen.push(owner + " " + event);
          source.on(event, listener);
          stops.push(() => source.off(event, listener));
        }
      const done = page.waitForEvent("requestfinished");
      await page.evaluate(() => fetch("/echo").then((r) => r.text()));
      await done;
      for (const stop of stops) stop();
      return seen;`,
  },
  {
    name: "a redirect chain links both ways",
    pages: hops,
    code: `
      const response = await page.goto("{{origin}}/a");
      const chain = [];
      for (let request = response.request(); request; request = request.redirectedFrom()) {
        const hop = await request.response();
        chain.push([request.url(), hop.status(), request.redirectedTo()?.url(), await hop.headerValue("set-cookie"),
          await request.headerValue("cookie"), await hop.text().catch((e) => /redirect/.test(e.message))]);
      }
      return chain;`,
  },
  {
    name: "the members of a document's response",
    pages: {
      ...home,
      "/made": {
        status: 201,
        headers: { "x-two": ["1", "2"], "set-cookie": ["a=1", "b=2"] },
        body: "<p>é</p>",
      },
    },
    code: `
      const r = await page.goto("{{origin}}/made#part");
      const q = r.request();
      return [r.url(), r.status(), r.statusText(), r.ok(), r.headers()["x-two"], r.headers()["set-cookie"],
        (await r.allHeaders())["set-cookie"], await r.headerValues("X-Two"), await r.headerValue("none"), await r.text(),
        await r.finished(), r.fromServiceWorker(), await r.httpVersion(), await r.securityDetails(),
        (await r.serverAddr()).ipAddress, r.frame() === page.mainFrame(), q.isNavigationRequest(), q.resourceType(),
        q.existingResponse() === r, q.failure(), q.postData(), q.serviceWorker()];`,
  },
  {
    name: "sizes and timing",
    pages: {
      ...home,
      "/five": { headers: { "content-type": "text/plain", "content-length": "5" }, body: "12345" },
    },
    code: `
      const done = page.waitForEvent("requestfinished");
      await page.evaluate(() => fetch("/five", { method: "POST", body: "abc" }).then((r) => r.text()));
      const request = await done;
      const sizes = await request.sizes();
      const timing = request.timing();
      return [sizes.requestBodySize, sizes.responseBodySize, sizes.requestHeadersSize > 100, sizes.responseHeadersSize,
        Object.keys(timing).sort(), timing.responseEnd >= timing.responseStart, Math.abs(timing.startTime - Date.now()) < 60000];`,
  },
  {
    name: "a failed request",
    pages: { ...home, "/drop": { drop: true } },
    code: `
      const failed = page.waitForEvent("requestfailed");
      await page.evaluate(() => fetch("/drop").catch(() => {}));
      const request = await failed;
      return [request.url(), request.failure(), await request.response(), request.existingResponse()];`,
  },
  {
    name: "posted forms, bytes and bad JSON",
    pages: home,
    code: `
      const sent = [];
      page.on("request", (request) => sent.push(request));
      await page.evaluate(async () => {
        await fetch("/echo", { method: "POST", body: new URLSearchParams({ a: "1 2", b: "ü" }) });
        await fetch("/echo", { method: "PUT", body: new Uint8Array([0, 255, 128]) });
        await fetch("/echo", { method: "POST", body: "{no" });
      });
      let problem;
      try { sent[2].postDataJSON(); } catch (error) { problem = error.message; }
      return [sent[0].postDataJSON(), sent[1].method(), [...sent[1].postDataBuffer()], problem];`,
  },
  {
    name: "resource types, and no event for a data address",
    pages: {
      ...home,
      "/rich": `<link rel="stylesheet" href="/s.css"><script src="/s.js"></script><img src="/i.svg"><img src="data:image/gif;base64,R0lGODlhAQABAAAAACw=">`,
      "/s.css": { headers: { "content-type": "text/css" }, body: "p{}" },
      "/s.js": {
        headers: { "content-type": "text/javascript" },
        body: `const x = new XMLHttpRequest(); x.open("GET", "/echo", false); x.send();`,
      },
      "/i.svg": {
        headers: { "content-type": "image/svg+xml" },
        body: `<svg xmlns="http://www.w3.org/2000/svg"/>`,
      },
    },
    code: `
      const types = [];
      page.on("request", (request) => types.push(request.resourceType()));
      await page.goto("{{origin}}/rich");
      return types.sort();`,
  },
  {
    name: "requests of a cross-site frame",
    pages: {
      ...home,
      "/outer": `<iframe name="far" src="{{other}}/inner"></iframe>`,
      "/inner": `<script>fetch("/echo?from=frame").then((r) => r.text())</script>`,
    },
    code: `
      const responses = Promise.all([page.waitForResponse("**/inner"), page.waitForResponse(/echo/)]);
      await page.goto("{{origin}}/outer");
      const [inner, echo] = await responses;
      return [inner.frame().name(), (await inner.text()).length, echo.frame().name(), (await echo.json()).query,
        (await page.frame("far").goto("{{other}}/echo")).status()];`,
  },
  {
    name: "requests of a web worker",
    pages: {
      ...home,
      "/w.js": {
        headers: { "content-type": "text/javascript" },
        body: `fetch("/echo?from=worker").then((r) => r.text())`,
      },
    },
    code: `
      const pending = page.waitForResponse(/echo/);
      await page.evaluate(() => void (window.worker = new Worker("/w.js")));
      const response = await pending;
      return [(await response.json()).query, response.frame() === page.mainFrame()];`,
  },
  {
    name: "the context hears a popup's first request",
    pages: { "/": `<a href="/popup" target="_blank">Open</a>`, "/popup": `<p>Popup</p>` },
    code: `
      const [response, popup] = await Promise.all([context.waitForEvent("response"), context.waitForEvent("page"), page.click("a")]);
      await popup.waitForLoadState();
      return [response.url(), await response.text(), response.request().isNavigationRequest()];`,
  },
  {
    name: "page.requests lists earlier requests",
    pages: home,
    code: `
      await page.evaluate(() => fetch("/echo?n=1").then((r) => r.text()));
      const requests = await page.requests();
      return [requests.map((r) => r.url()), (await (await requests.at(-1).response()).json()).query];`,
  },
  {
    name: "every navigation gives its response",
    pages: { "/": `<a href="/two">Two</a>`, "/two": { status: 202, body: "<p>Two</p>" } },
    code: `
      const [clicked] = await Promise.all([page.waitForNavigation(), page.click("a")]);
      const all = [clicked, await page.reload(), await page.goBack(), await page.goForward(),
        await page.goto("{{origin}}/two#same"), await page.goto("about:blank"), await page.goto("data:text/html,x")];
      return all.map((response) => response && [response.url(), response.status()]);`,
  },
  {
    name: "waitForResponse times out, and takes an async predicate",
    pages: home,
    code: `
      const error = await page.waitForResponse("**/never", { timeout: 50 }).catch((e) => e);
      const pending = page.waitForResponse(async (r) => (await r.json()).query.n === "2");
      await page.evaluate(async () => { for (const n of [1, 2]) await (await fetch("/echo?n=" + n)).text(); });
      return [error.name, error.message.split("\\n")[0], (await pending).url()];`,
  },
  {
    name: "extra headers of page and context",
    pages: home,
    code: `
      await context.setExtraHTTPHeaders({ "X-Both": "context", "x-context": "1" });
      await page.setExtraHTTPHeaders({ "x-both": "page" });
      const read = ({ headers }) => [headers["x-both"], headers["x-context"]];
      const seen = [read(await (await page.goto("{{origin}}/echo")).json()), read(await (await page.request.get("{{origin}}/echo")).json())];
      await context.setExtraHTTPHeaders({});
      seen.push(read(await page.evaluate(() => fetch("/echo").then((r) => r.json()))));
      return [seen, await page.setExtraHTTPHeaders({ n: 1 }).catch((e) => /to be String/.test(e.message))];`,
  },
  {
    name: "offline and back",
    pages: home,
    code: `
      const probe = () => page.evaluate(async () => [navigator.onLine, await fetch("/echo").then((r) => r.status, () => "failed")]);
      await context.setOffline(true);
      const offline = await probe().finally(() => context.setOffline(false));
      return [offline, await probe()];`,
  },
  {
    name: "a socket that is refused",
    pages: home,
    code: `
      const closed = new Promise((resolve) => page.on("websocket", (socket) => socket.on("close", resolve)));
      await page.evaluate(() => void new WebSocket("ws://" + location.host + "/socket"));
      const socket = await closed;
      return [socket.url().replace("ws:", "http:"), socket.isClosed()];`,
  },
];
