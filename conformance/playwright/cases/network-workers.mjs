const script = (body) => ({ headers: { "content-type": "text/javascript" }, body });
/** Fetches whatever address it is sent, and answers with the text. */
const FETCHER = script(`onmessage = ({ data }) =>
  fetch(data, { cache: "no-store" }).then((it) => it.text()).then(postMessage, () => postMessage("failed"));`);
const RELAY = script(`const inner = new Worker("/fetcher.js");
  inner.onmessage = ({ data }) => postMessage(data);
  onmessage = ({ data }) => inner.postMessage(data);`);
const HOME = `<script>
  const workers = {};
  const ask = (name, url) => new Promise((done) => {
    (workers[name] ??= new Worker("/" + name + ".js")).onmessage = ({ data }) => done(data);
    workers[name].postMessage(url);
  });
</script>`;
const DATA = { headers: { "content-type": "text/plain" }, body: "real" };
const WORKERS = { "/": HOME, "/fetcher.js": FETCHER, "/relay.js": RELAY, "/data": DATA };

export default [
  {
    name: "headers that a route set are on each hop of a redirect",
    pages: {
      "/": `<p>Home</p>`,
      "/hop": { status: 302, headers: { location: "/echo" } },
      "/echo": { echo: true },
    },
    code: `
      await page.route("**/hop", (route) =>
        route.continue({ headers: { ...route.request().headers(), "x-added": "yes" } }));
      const [request, echo] = await Promise.all([
        page.waitForRequest("**/echo"),
        page.evaluate(() => fetch("/hop").then((it) => it.json())),
      ]);
      return [request.headers()["x-added"], await request.headerValue("x-added"), echo.headers["x-added"]];`,
  },
  {
    name: "a body that a route emptied is empty, and not null",
    pages: { "/": `<p>Home</p>`, "/echo": { echo: true } },
    code: `
      const seen = [];
      await page.route("**/echo", (route) => {
        const request = route.request();
        seen.push([request.postData(), request.postDataBuffer()?.length, request.postDataJSON()]);
        return route.continue();
      });
      await page.route("**/echo", (route) => route.fallback({ postData: "" }));
      const [request, echo] = await Promise.all([
        page.waitForRequest("**/echo"),
        page.evaluate(() => fetch("/echo", { method: "POST", body: "first" }).then((it) => it.json())),
      ]);
      return [seen, request.postData(), echo.body];`,
  },
  {
    name: "a prefetched script has its body",
    pages: {
      "/": `<p>Home</p>`,
      "/later.js": {
        headers: {
          "content-type": "text/javascript",
          "content-length": "10",
          "cache-control": "max-age=60",
        },
        body: "let later;",
      },
    },
    code: `
      const [response] = await Promise.all([
        page.waitForResponse("**/later.js"),
        page.evaluate(() => document.head.append(Object.assign(document.createElement("link"), { rel: "prefetch", href: "/later.js" }))),
      ]);
      return await response.text();`,
  },
  {
    name: "a worker's request belongs to the frame that started it",
    pages: {
      ...WORKERS,
      "/": `<iframe name="near" src="/frame"></iframe><iframe name="far" src="{{other}}/frame"></iframe>`,
      "/frame": HOME,
    },
    code: `
      const names = [];
      for (const name of ["near", "far"]) {
        const [request] = await Promise.all([
          page.waitForRequest("**/data"),
          page.frame(name).evaluate(() => ask("fetcher", "/data")),
        ]);
        names.push(request.frame().name());
      }
      return names;`,
  },
  {
    name: "routes reach workers and nested workers",
    pages: WORKERS,
    code: `
      await page.route("**/data", (route) => route.fulfill({ body: "routed" }));
      return await page.evaluate(async () => [await ask("fetcher", "/data"), await ask("relay", "/data")]);`,
  },
  {
    name: "a route reaches a worker that was there before it",
    pages: WORKERS,
    code: `
      const both = () => page.evaluate(async () => [await ask("fetcher", "/data"), await ask("relay", "/data")]);
      const before = await both();
      await page.route("**/data", (route) => route.fulfill({ body: "routed" }));
      const during = await both();
      await page.unrouteAll();
      return [before, during, await both()];`,
  },
  {
    name: "a nested worker's requests are heard",
    pages: WORKERS,
    code: `
      const [response] = await Promise.all([page.waitForResponse("**/data"), page.evaluate(() => ask("relay", "/data"))]);
      return [await response.text(), page.workers().map((it) => it.url()).sort()];`,
  },
  {
    name: "offline reaches workers and nested workers",
    pages: WORKERS,
    code: `
      const both = () => page.evaluate(async () => [await ask("fetcher", "/data"), await ask("relay", "/data")]);
      const seen = [await both()];
      await context.setOffline(true);
      try {
        seen.push(await both());
      } finally {
        await context.setOffline(false);
      }
      return [...seen, await both()];`,
  },
  {
    name: "a worker knows that it is offline",
    pages: { "/": `<p>Home</p>` },
    code: `
      const [worker] = await Promise.all([
        page.waitForEvent("worker"),
        page.evaluate(() => void (window.worker = new Worker(URL.createObjectURL(new Blob(["console.log(1)"], { type: "text/javascript" }))))),
      ]);
      const look = async () => [
        await worker.evaluate((url) => fetch(url, { cache: "no-store" }).then(() => "reached", () => "failed"), page.url()),
        await worker.evaluate(() => navigator.onLine),
      ];
      await context.setOffline(true);
      const offline = await look().finally(() => context.setOffline(false));
      return [offline, await look()];`,
  },
];
