const home = {
  "/": `<p>Home</p>`,
  "/echo": { echo: true },
  "/data": { headers: { "x-from": "server" }, body: { n: 1 } },
};
const read = `const read = (url, init) => page.evaluate(([url, init]) => fetch(url, init).then((r) => r.text(), () => "failed"), [url, init]);`;

export default [
  {
    name: "the latest handler goes first, and the page's before the context's",
    pages: home,
    code: `${read}
      const order = [];
      const note = (name) => (route) => (order.push(name), route.fallback());
      await page.route("**/data", note("page 1"));
      await context.route("**/data", note("context"));
      await page.route(/data/, note("page 2"));
      await page.route((url) => url.pathname === "/other", note("never"));
      const body = await read("/data");
      await context.unrouteAll();
      return [order, body];`,
  },
  {
    name: "times, unroute and dispose",
    pages: home,
    code: `${read}
      const say = (body) => (route) => route.fulfill({ body });
      const second = say("second");
      const first = await page.route("**/data", say("first"));
      await page.route("**/data", second);
      await page.route("**/data", say("once"), { times: 1 });
      const seen = [await read("/data"), await read("/data")];
      await page.unroute("**/data", second);
      seen.push(await read("/data"));
      await first.dispose();
      return [...seen, await read("/data")];`,
  },
  {
    name: "fallback hands its changes on",
    pages: home,
    code: `${read}
      let seen;
      await page.route("**/echo?*", (route, request) => {
        seen = [request.url(), request.method(), request.postData(), request.headers()["x-step"]];
        return route.continue();
      });
      await page.route("**/data", (route) =>
        route.fallback({ url: "{{origin}}/echo?moved=1", method: "POST", postData: { a: 1 }, headers: { "x-step": "1" } }));
      const { method, query, body, headers } = JSON.parse(await read("/data"));
      return [seen, method, query, body, headers["x-step"]];`,
  },
  {
    name: "continue removes a header and cannot forge a cookie",
    pages: { ...home, "/": { headers: { "set-cookie": "real=1" }, body: "Home" } },
    code: `${read}
      await page.route("**/echo", (route, request) =>
        route.continue({ headers: { ...request.headers(), "x-gone": undefined, cookie: "forged=1", "user-agent": "Robot" } }));
      const { headers } = JSON.parse(await read("/echo", { headers: { "x-gone": "1", "x-kept": "1" } }));
      return [headers["x-gone"], headers["x-kept"], headers.cookie, headers["user-agent"], headers.referer];`,
  },
  {
    name: "only a redirect's first hop is routed, and its headers go along",
    pages: { ...home, "/hop": { status: 302, headers: { location: "/echo" } } },
    code: `${read}
      const urls = [];
      await page.route("**/*", (route, request) => (urls.push(request.url()), route.continue({ headers: { ...request.headers(), "x-mark": "1" } })));
      return [JSON.parse(await read("/hop")).headers["x-mark"], urls];`,
  },
  {
    name: "fulfil a navigation with a status, headers and a cookie",
    pages: home,
    code: `
      await page.route("**/made", (route) =>
        route.fulfill({ status: 422, contentType: "text/html", headers: { "Set-Cookie": "made=1", "x-n": 5 }, body: Buffer.from("<h1>Made</h1>") }));
      const r = await page.goto("{{origin}}/made");
      return [r.status(), r.statusText(), r.headers()["x-n"], (await r.allHeaders())["content-length"], await r.text(),
        await page.textContent("h1"), await page.evaluate(() => document.cookie)];`,
  },
  {
    name: "fetch, change and fulfil",
    pages: home,
    code: `
      await page.route("**/data", async (route) => {
        const response = await route.fetch();
        await route.fulfill({ response, json: { ...(await response.json()), extra: true } });
      });
      return page.evaluate(async () => { const r = await fetch("/data"); return [r.headers.get("x-from"), await r.json()]; });`,
  },
  {
    name: "fetch keeps the request's method, body and headers",
    pages: home,
    code: `${read}
      await page.route("**/data", async (route) => route.fulfill({ response: await route.fetch({ url: "{{origin}}/echo" }) }));
      const { method, body, headers } = JSON.parse(await read("/data", { method: "PATCH", body: "é", headers: { "x-a": "1" } }));
      return [method, body, headers["x-a"], headers.origin, headers.referer, headers["content-type"]];`,
  },
  {
    name: "a cross-origin request and its preflight are allowed",
    pages: home,
    code: `${read}
      const methods = [];
      await page.route("{{other}}/**", (route, request) => (methods.push(request.method()), route.fulfill({ json: [1] })));
      const body = await read("{{other}}/api", { method: "DELETE", headers: { "x-token": "t" }, credentials: "include" });
      await page.route("{{other}}/**", (route) => route.fulfill({ headers: { "access-control-allow-origin": "http://elsewhere.test" } }));
      return [body, methods, await read("{{other}}/api")];`,
  },
  {
    name: "abort codes",
    pages: home,
    code: `${read}
      await page.route("**/data?*", (route, request) => route.abort(request.url().split("?")[1] || undefined));
      const texts = [];
      for (const code of ["", "timedout", "internetdisconnected"]) {
        const [request] = await Promise.all([page.waitForEvent("requestfailed"), read("/data?" + code)]);
        texts.push(request.failure().errorText);
      }
      const other = await context.newPage();
      await other.route("**/*", (route) => route.abort());
      return [texts, await other.goto("{{origin}}/data").catch((e) => e.message.split("\\n")[0])];`,
  },
  {
    name: "a route is answered once",
    pages: home,
    code: `${read}
      const second = Promise.withResolvers();
      await page.route("**/data", async (route) => {
        await route.fulfill({ body: "one" });
        second.resolve(await route.continue().catch((e) => /already handled/.test(e.message)));
      });
      return [await read("/data"), await second.promise];`,
  },
  {
    name: "routing passes the cache by",
    pages: {
      ...home,
      "/kept": {
        headers: { "cache-control": "max-age=600", "content-type": "text/plain" },
        body: "server",
      },
    },
    code: `${read}
      const before = await read("/kept");
      await page.route("**/kept", (route) => route.fulfill({ body: "route" }));
      return [before, await read("/kept")];`,
  },
  {
    name: "a context's route covers a popup and a cross-site frame",
    pages: { "/": `<a href="/popup" target="_blank">Open</a>` },
    code: `
      await context.route("**/popup", (route) => route.fulfill({ contentType: "text/html", body: '<iframe src="{{other}}/frame"></iframe>' }));
      await context.route("**/frame", (route) => route.fulfill({ contentType: "text/html", body: '<script src="/code"></script>' }));
      await context.route("**/code", (route) => route.fulfill({ contentType: "text/javascript", body: 'document.write("<b>routed</b>")' }));
      const [popup] = await Promise.all([page.waitForEvent("popup"), page.click("a")]);
      return popup.frameLocator("iframe").locator("b").textContent().finally(() => context.unrouteAll());`,
  },
  {
    name: "a web worker's request is routed",
    pages: {
      ...home,
      "/w.js": {
        headers: { "content-type": "text/javascript" },
        body: `fetch("/data").then((r) => r.text()).then(postMessage)`,
      },
    },
    code: `
      await page.route("**/data", (route) => route.fulfill({ body: "routed" }));
      return page.evaluate(() => new Promise((resolve) => (new Worker("/w.js").onmessage = (event) => resolve(event.data))));`,
  },
  {
    name: "unrouteAll waits for a running handler",
    pages: home,
    code: `${read}
      const order = [];
      const entered = Promise.withResolvers();
      await page.route("**/data", async (route) => {
        entered.resolve();
        await new Promise((resolve) => setTimeout(resolve, 100));
        await route.fulfill({ body: "late" });
        order.push("handler");
      });
      const body = read("/data");
      await entered.promise;
      await page.unrouteAll({ behavior: "wait" });
      order.push("unrouted");
      return [order, await body, await read("/data")];`,
  },
];
