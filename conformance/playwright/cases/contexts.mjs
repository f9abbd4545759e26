import { FAILS } from "./helpers.js";

const PAGES = {
  "/": `<title>Home</title><a href="/" target="_blank">Tab</a>`,
  "/echo": { echo: true },
};

/** Runs `body` with `other`, a new context, and `tab`, its page at "/". */
const inNew = (body, options = "") => `
  const other = await browser.newContext(${options});
  try {
    const tab = await other.newPage();
    await tab.goto("{{origin}}/");
    ${body}
  } finally {
    await other.close();
  }`;

const DATABASE = `
  const done = (request) => new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }));`;

export default [
  {
    name: "browser.newPage opens a page",
    pages: PAGES,
    code: `
      const tab = await browser.newPage({ viewport: { width: 500, height: 400 } });
      const blank = tab.url();
      await tab.goto("{{origin}}/");
      const seen = [blank, await tab.title(), tab.viewportSize()];
      await tab.close();
      return seen;`,
  },
  {
    name: "cookies and storage are apart",
    pages: PAGES,
    code: `
      await page.evaluate(() => { document.cookie = "who=first"; localStorage.apart = "first"; });
      ${inNew(`
      const read = () => [document.cookie, localStorage.apart ?? null];
      const fresh = await tab.evaluate(read);
      await other.addCookies([{ name: "who", value: "second", url: "{{origin}}" }]);
      await tab.evaluate(() => (localStorage.apart = "second"));
      const values = async (it) => (await it.cookies()).map(({ value }) => value);
      const sent = async (it) => (await (await it.request.post("{{origin}}/echo", { data: "x" })).json()).headers.cookie;
      const seen = [fresh, await page.evaluate(read), await tab.evaluate(read), await values(context), await values(other)];
      seen.push(await sent(context), await sent(other), (await other.storageState()).origins);
      await other.clearCookies();
      return [...seen, await values(context), await values(other)];`)}`,
  },
  {
    name: "a request's cookie is kept in its own context",
    pages: {
      ...PAGES,
      "/in": { status: 302, headers: { "set-cookie": "id=7", location: "{{other}}/echo" } },
    },
    code: inNew(`
      const response = await tab.request.get("{{origin}}/in");
      return [response.url(), await tab.evaluate(() => document.cookie), await context.cookies()];`),
  },
  {
    name: "pages, popups and events belong to their context",
    pages: PAGES,
    code: `${FAILS}
      const count = browser.contexts().length;
      const heard = [];
      context.on("page", () => heard.push("first context's page")).on("request", () => heard.push("first context's request"));
      const other = await browser.newContext();
      const seen = [other.pages().length, browser.contexts().length - count];
      other.on("page", () => heard.push("page")).on("close", () => heard.push("closed"));
      const tab = await other.newPage();
      tab.on("close", () => heard.push("tab closed"));
      await tab.goto("{{origin}}/");
      const [popup] = await Promise.all([tab.waitForEvent("popup"), tab.click("a")]);
      seen.push(popup.context() === other, other.pages().length, context.pages().length);
      await other.close();
      await other.close();
      seen.push(popup.isClosed(), browser.contexts().length - count, browser.isConnected(), await page.title());
      return [seen, heard, await fails(() => other.newPage())];`,
  },
  {
    name: "routes, scripts, functions, headers, clocks and offline stay in their context",
    pages: PAGES,
    code: inNew(`
      await other.route("**/made", (route) => route.fulfill({ body: "routed" }));
      await other.addInitScript(() => (window.marked = true));
      await other.exposeFunction("who", () => "second");
      await context.exposeFunction("who", () => "first");
      await other.setExtraHTTPHeaders({ "x-second": "yes" });
      await other.clock.setFixedTime(0);
      const look = async (it) => {
        await it.reload();
        return await it.evaluate(async () => [
          (await (await fetch("/made")).text()) === "routed", window.marked ?? false, await who(),
          (await (await fetch("/echo")).json()).headers["x-second"] ?? null, Date.now() === 0,
        ]);
      };
      const seen = [await look(page), await look(tab)];
      await other.setOffline(true);
      const reach = (it) => it.evaluate(() => fetch("/echo").then(() => navigator.onLine, () => "failed"));
      return [...seen, await reach(page), await reach(tab)];`),
  },
  {
    name: "the options of a new context",
    pages: PAGES,
    code: inNew(
      `
      const { headers } = await (await tab.goto("{{origin}}/echo")).json();
      const api = await (await other.request.get("{{origin}}/echo")).json();
      return [headers["user-agent"], api.headers["user-agent"], headers["x-given"], headers.cookie, tab.viewportSize(), await tab.evaluate(async () => [
        navigator.language, new Date(0).getHours(), devicePixelRatio, navigator.maxTouchPoints, localStorage.token,
        matchMedia("(prefers-color-scheme: dark)").matches,
        await new Promise((done) => navigator.geolocation.getCurrentPosition(({ coords }) => done(coords.latitude), ({ code }) => done(code))),
      ]), await page.evaluate(() => navigator.userAgent === "Tester")];`,
      `{
        viewport: { width: 600, height: 500 }, deviceScaleFactor: 2, hasTouch: true, userAgent: "Tester", locale: "de-CH",
        timezoneId: "Asia/Tokyo", colorScheme: "dark", extraHTTPHeaders: { "x-given": "yes" }, acceptDownloads: true,
        geolocation: { latitude: 47, longitude: 8 }, permissions: ["geolocation"],
        storageState: {
          cookies: [{ name: "id", value: "1", url: "{{origin}}" }],
          origins: [{ origin: "{{origin}}", localStorage: [{ name: "token", value: "t" }] }],
        },
      }`,
    ),
  },
  {
    name: "a download in a new context",
    pages: {
      "/": `<a href="/file">Get</a>`,
      "/file": { headers: { "content-disposition": "attachment; filename=a.txt" }, body: "text" },
    },
    code: inNew(`
      const [download] = await Promise.all([other.waitForEvent("download"), tab.click("a")]);
      const chunks = await (await download.createReadStream()).toArray();
      return [download.suggestedFilename(), Buffer.concat(chunks).toString()];`),
  },
  {
    name: "IndexedDB is saved when asked for, and loaded",
    pages: PAGES,
    code: inNew(`
      await tab.evaluate(async () => {${DATABASE}
        const opening = indexedDB.open("app", 3);
        opening.onupgradeneeded = () => {
          const users = opening.result.createObjectStore("users", { keyPath: "id", autoIncrement: true });
          users.createIndex("names", ["first", "last"], { unique: true });
          users.createIndex("tags", "tags", { multiEntry: true });
          users.add({ first: "Ann", last: "Lee", tags: ["a"] });
          const loose = opening.result.createObjectStore("loose");
          for (const [key, value] of [["zero", 0], ["none", null], [[1, "b"], "by array"], [new Date(5), "by date"]]) loose.put(value, key);
          loose.put({ at: new Date(7), bytes: new Uint8Array([1, 2]), map: new Map([[1, new Set([2])]]), big: 3n }, "rich");
        };
        await done(opening);
        await done(indexedDB.open("empty"));
      });
      const state = await other.storageState({ indexedDB: true });
      const third = await browser.newContext({ storageState: state });
      try {
        const copy = await third.newPage();
        await copy.goto("{{origin}}/");
        const read = await copy.evaluate(async () => {${DATABASE}
          const stores = (await done(indexedDB.open("app"))).transaction(["users", "loose"]);
          const [user, rich] = await Promise.all([
            done(stores.objectStore("users").index("names").get(["Ann", "Lee"])), done(stores.objectStore("loose").get("rich")),
          ]);
          return [user, rich.at.getTime(), [...rich.bytes], rich.map.get(1).has(2), String(rich.big)];
        });
        const same = JSON.stringify(await third.storageState({ indexedDB: true })) === JSON.stringify(state);
        return [state, await other.storageState(), read, same];
      } finally {
        await third.close();
      }`),
  },
];
