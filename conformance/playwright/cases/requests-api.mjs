const home = { "/": `<p>Home</p>`, "/echo": { echo: true } };
const echo = `const echo = async (method, options, path = "/echo") => (await page.request[method]("{{origin}}" + path, options)).json();`;
const redirect = (status, location, headers) => ({ status, headers: { location, ...headers } });

export default [
  {
    name: "each method, with no origin",
    pages: home,
    code: `${echo}
      const seen = [];
      for (const method of ["get", "post", "put", "patch", "delete"]) {
        const { method: name, headers } = await echo(method);
        seen.push([name, headers.origin, headers.referer, headers.accept, headers["sec-fetch-site"]]);
      }
      const head = await context.request.head("{{origin}}/echo");
      return [seen, head.status(), await head.text(), (await echo("fetch", { method: "options" })).method, page.request === context.request];`,
  },
  {
    name: "data as an object, text and bytes",
    pages: home,
    code: `${echo}
      const json = { "Content-Type": "application/json" };
      const seen = [];
      for (const options of [{ data: { a: [1] } }, { data: "text" }, { data: Buffer.from("é") }, { data: 0 }, { data: "text", headers: json }, { data: "[1]", headers: json }]) {
        const { headers, body } = await echo("post", options);
        seen.push([headers["content-type"], headers["content-length"], body]);
      }
      return [seen, (await echo("get", { data: "in a GET" })).body];`,
  },
  {
    name: "forms",
    pages: home,
    code: `${echo}
      const data = new FormData();
      data.append("a", "1");
      data.append("a", "2");
      const sent = [await echo("post", { form: { name: "A & B", n: 2, on: true } }), await echo("post", { form: data })];
      return sent.map(({ headers, body }) => [headers["content-type"], body]);`,
  },
  {
    name: "multipart fields and files",
    pages: home,
    code: `${echo}
      const data = new FormData();
      data.append("file", new File(["two"], "b.csv", { type: "text/csv" }));
      const file = { name: "a.txt", mimeType: "text/plain", buffer: Buffer.from("one") };
      const sent = [await echo("post", { multipart: { n: 1, file } }), await echo("post", { multipart: data })];
      return sent.map(({ headers, body }) => body.replaceAll(headers["content-type"].split("boundary=")[1], "B")
        .replaceAll(/^content-[a-z]+:/gim, (name) => name.toLowerCase()));`,
  },
  {
    name: "params in each form",
    pages: home,
    code: `
      const urls = [];
      for (const params of [{ a: "x y", n: 1 }, new URLSearchParams("a=1&a=2"), "a=1&b"])
        for (const path of ["/echo", "/echo?kept=1"]) urls.push((await page.request.get("{{origin}}" + path, { params })).url());
      return urls;`,
  },
  {
    name: "headers that fetch forbids",
    pages: { ...home, "/": { headers: { "set-cookie": "jar=1" }, body: "Home" } },
    code: `${echo}
      const given = { Cookie: "mine=1", "User-Agent": "Robot", Referer: "https://from.test/page", Origin: "https://from.test", "x-empty": "" };
      const { headers } = await echo("post", { headers: given });
      return [Object.keys(given).map((name) => headers[name.toLowerCase()]), (await echo("get")).headers.cookie];`,
  },
  {
    name: "Set-Cookie is shown and reaches the page",
    pages: {
      ...home,
      "/login": {
        headers: { "set-cookie": ["a=1; SameSite=Strict", "b=2; HttpOnly"] },
        body: { ok: true },
      },
    },
    code: `${echo}
      const r = await page.request.post("{{origin}}/login");
      return [r.headers()["set-cookie"], r.headersArray().filter((h) => h.name === "set-cookie"),
        await page.evaluate(() => document.cookie), (await echo("get")).headers.cookie];`,
  },
  {
    name: "redirects change the method as each status says",
    pages: {
      ...home,
      ...Object.fromEntries(
        [301, 302, 303, 307, 308].map((status) => ["/" + status, redirect(status, "/echo")]),
      ),
    },
    code: `${echo}
      const seen = [];
      for (const status of [301, 302, 303, 307, 308]) {
        const { method, body, headers } = await echo("post", { data: { a: 1 } }, "/" + status);
        seen.push([method, body, headers["content-type"]]);
      }
      return seen;`,
  },
  {
    name: "a redirect keeps its cookie, and drops authorization across origins",
    pages: {
      ...home,
      "/near": redirect(302, "/echo", { "set-cookie": "hop=1" }),
      "/far": redirect(302, "{{other}}/echo"),
    },
    code: `${echo}
      const options = { headers: { authorization: "Bearer t", "x-kept": "1" } };
      const sent = [await echo("get", options, "/near"), await echo("get", options, "/far")];
      return sent.map(({ headers }) => [headers.cookie, headers.authorization, headers["x-kept"]]);`,
  },
  {
    name: "maxRedirects",
    pages: { ...home, "/2": redirect(302, "/1"), "/1": redirect(302, "/echo") },
    code: `
      const get = (maxRedirects) => page.request.get("{{origin}}/2", { maxRedirects })
        .then((r) => [r.url(), r.status(), r.statusText(), r.headers().location], (e) => e.message.split("\\n")[0]);
      return [await get(0), await get(1), await get(2)];`,
  },
  {
    name: "error statuses, and failOnStatusCode",
    pages: {
      ...home,
      "/locked": {
        status: 401,
        headers: { "www-authenticate": 'Basic realm="r"' },
        body: { why: "locked" },
      },
    },
    code: `
      const r = await page.request.get("{{origin}}/locked");
      const error = await page.request.get("{{origin}}/none", { failOnStatusCode: true }).catch((e) => e.message.split("\\n")[0]);
      return [r.status(), r.ok(), await r.json(), error];`,
  },
  {
    name: "timeouts, dropped connections and bad addresses",
    pages: { ...home, "/slow": { delayMs: 3000 }, "/drop": { drop: true } },
    code: `
      const fail = (url, options) => page.request.get(url, options).then(() => "worked", (e) => e);
      return [(await fail("{{origin}}/slow", { timeout: 100 })).message.split("\\n")[0], (await fail("{{origin}}/drop")) instanceof Error,
        /Invalid URL/.test((await fail("/relative")).message), /Protocol "ftp:" not supported/.test((await fail("ftp://localhost/")).message)];`,
  },
  {
    name: "requests in parallel keep their own headers, and pass routes by",
    pages: home,
    code: `${echo}
      let heard = 0;
      page.on("request", () => heard++);
      await page.route("**/*", (route) => route.abort());
      const sent = await Promise.all([1, 2, 3, 4, 5, 6].map((n) => echo("post", { data: [n], headers: { cookie: "n=" + n } })));
      return [sent.map(({ headers, body }) => headers.cookie + body), heard];`,
  },
  {
    name: "a disposed response has no body",
    pages: home,
    code: `
      const r = await page.request.get("{{origin}}/");
      const bytes = await r.body();
      await r.dispose();
      return [Buffer.isBuffer(bytes), bytes.length, await r.text().catch((e) => /disposed/.test(e.message)), r.status()];`,
  },
  {
    name: "a page's request is made again",
    pages: home,
    code: `
      const [request] = await Promise.all([page.waitForRequest("**/echo"),
        page.evaluate(() => fetch("/echo", { method: "PUT", body: "again", headers: { "x-a": "1" } }).then((r) => r.text()))]);
      const { method, body, headers } = await (await page.request.fetch(request)).json();
      return [method, body, headers["x-a"]];`,
  },
];
