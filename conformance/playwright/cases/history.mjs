import { FAILS, KIND } from "./helpers.js";

const site = {
  "/": `<title>Home</title><a href="/a">A</a> <a href="#part">Part</a> <a href="/empty">Empty</a> <a href="/broken">Broken</a>`,
  "/a": `<title>A</title><button onclick="this.textContent = 'hit'">Go</button><a href="/b">B</a>`,
  "/b": `<title>B</title>`,
  "/empty": { status: 204 },
  "/broken": { drop: true },
  "/slow": { body: `<title>Slow</title>`, delayMs: 400 },
};

export default [
  {
    name: "goto that fails",
    pages: {
      ...site,
      "/loop": { status: 302, headers: { location: "/loop" } },
      "/blank500": { status: 500, headers: { "content-type": "text/plain" } },
    },
    code: `${FAILS}
      const out = [];
      for (const url of ["{{origin}}/empty", "{{origin}}/broken", "{{origin}}/loop", "{{origin}}/blank500"]) {
        out.push(await fails(() => page.goto(url)));
        await page.waitForTimeout(100);
      }
      await page.goto("{{origin}}/a");
      return [out, await page.title()];`,
  },
  {
    name: "goto an address that is none",
    pages: site,
    code: `return await Promise.all(["/a", "not a url", ""].map((url) => page.goto(url).then(() => "worked", (error) => /Cannot navigate to invalid URL/.test(error.message))));`,
  },
  {
    name: "goto without a scheme on loopback",
    pages: site,
    code: `await page.goto("{{other}}/a".replace("http://", "")); return page.url();`,
  },
  {
    name: "goto a fragment, a blank page and data",
    pages: site,
    code: `
      const out = [];
      for (const url of ["{{origin}}/#x", "{{origin}}/#x", "about:blank", "data:text/html,<title>Data</title>", "{{origin}}/a?q=é b#top"])
        out.push([(await page.goto(url)) === null, page.url(), await page.title()]);
      return out;`,
  },
  {
    name: "goto with a referer",
    pages: site,
    code: `await page.goto("{{origin}}/a", { referer: "http://from.example/path" }); return await page.evaluate(() => document.referrer);`,
  },
  {
    name: "goto until commit and until the DOM is ready",
    pages: {
      ...site,
      "/heavy": `<p>Text</p><img src="/slow">`,
      "/blocked": `<script src="/slow"></script><p>Text</p>`,
    },
    code: `
      const state = () => page.evaluate(() => document.readyState);
      await page.goto("{{origin}}/blocked", { waitUntil: "commit" });
      const out = [page.url(), await state()];
      await page.goto("{{origin}}/heavy", { waitUntil: "domcontentloaded" });
      out.push(await state());
      await page.waitForLoadState();
      return [...out, await state()];`,
  },
  {
    name: "one goto interrupts another",
    pages: site,
    code: `
      const first = page.goto("{{origin}}/slow").then(() => "arrived", (error) => /ERR_ABORTED|interrupted/.test(error.message));
      await page.waitForTimeout(80);
      await page.goto("{{origin}}/b");
      return [await first, await page.title()];`,
  },
  {
    name: "pages that send the browser on",
    pages: {
      ...site,
      "/script": `<script>location.replace("/a")</script>`,
      "/meta": `<meta http-equiv="refresh" content="0;url={{other}}/b">`,
      "/timer": `<script>setTimeout(() => (location = "/a"), 50)</script>`,
    },
    code: `
      await page.goto("{{origin}}/script");
      const out = [page.url()];
      await page.goto("{{origin}}/meta");
      await page.waitForURL(/b$/);
      out.push(await page.title());
      await page.goto("{{origin}}/timer");
      await page.getByRole("button").click();
      return [...out, await page.textContent("button")];`,
  },
  {
    name: "links that lead nowhere do not hang",
    pages: {
      ...site,
      "/": `${site["/"]} <a href="javascript:void 0">Script</a> <a href="/a" onclick="return false">Stopped</a>`,
    },
    code: `
      const out = [];
      for (const name of ["Empty", "Script", "Stopped", "Part", "Broken"]) {
        await page.getByRole("link", { name, exact: true }).click();
        out.push(name === "Broken" ? "done" : page.url());
      }
      return out;`,
  },
  {
    name: "waitForURL in its forms",
    pages: {
      "/": `<button onclick="setTimeout(() => history.pushState(0, '', '/items/' + history.length + '?tab=x#end'), 30)">Next</button>`,
    },
    code: `
      await page.waitForURL("{{origin}}");
      await page.click("button");
      await page.waitForURL((url) => url.searchParams.get("tab") === "x");
      const matches = (glob) => page.waitForURL(glob, { timeout: 30 }).then(() => true, ${KIND});
      return await Promise.all(["**/items/*", "**/items", "*/items/*", "**/{items,rows}/**", "**/items/*?tab=x#end", "/items/*", "{{origin}}/**", "**", "**items**", "http://*/items/*", /tab=x/g].map(matches));`,
  },
  {
    name: "waitForNavigation within a document and to an address",
    pages: site,
    code: `
      const [same] = await Promise.all([page.waitForNavigation(), page.click("text=Part")]);
      const arrived = page.waitForNavigation({ url: "**/b" });
      await page.click("a[href='/a']");
      await page.click("text=B");
      return [same, (await arrived).url()];`,
  },
  {
    name: "back and forward within a document",
    pages: site,
    code: `
      await page.evaluate(() => { history.pushState(1, "", "/one"); history.pushState(2, "", "/two"); onpopstate = (e) => (document.title = "state " + e.state); });
      const out = [await page.goBack(), page.url(), await page.title(), await page.goForward(), page.url()];
      return [...out, await page.goForward(), page.url()];`,
  },
  {
    name: "act on a page after going back",
    pages: site,
    code: `
      await page.click("a[href='/a']");
      await page.click("text=B");
      await page.goBack();
      await page.getByRole("button").click();
      const out = [await page.title(), await page.textContent("button")];
      await page.goBack({ waitUntil: "domcontentloaded" });
      await page.goForward({ waitUntil: "networkidle" });
      return [...out, page.url(), await page.evaluate(() => document.title)];`,
  },
  {
    name: "going back gives the response",
    pages: site,
    code: `
      await page.goto("{{origin}}/a");
      await page.goto("{{origin}}/b");
      const [back, forward, again] = [await page.goBack(), await page.goForward(), await page.reload()];
      return [back, forward, again].map((response) => [response.status(), response.url()]);`,
  },
  {
    name: "going back runs the page afresh",
    pages: {
      ...site,
      "/count": `<input><p id="out"></p><button onclick="this.textContent = 'hit'">Go</button><script>out.textContent = sessionStorage.loads = +(sessionStorage.loads ?? 0) + 1</script>`,
    },
    code: `
      await page.goto("{{origin}}/count");
      await page.fill("input", "typed");
      await page.click("button");
      await page.goto("{{origin}}/b");
      await page.goBack();
      return [await page.textContent("#out"), await page.textContent("button"), await page.inputValue("input")];`,
  },
  {
    name: "frames after going back",
    pages: {
      ...site,
      "/framed": `<iframe name="near" src="/a"></iframe><iframe name="far" src="{{other}}/a"></iframe>`,
    },
    code: `
      await page.goto("{{origin}}/framed");
      await page.goto("{{other}}/b");
      const away = page.frames().length;
      await page.goBack();
      for (const name of ["near", "far"]) await page.frameLocator("[name=" + name + "]").getByRole("button").click();
      return [away, await Promise.all(page.frames().slice(1).map(async (frame) => [frame.name(), frame.url(), await frame.textContent("button")])).then((all) => all.sort())];`,
  },
  {
    name: "the page's own history.back",
    pages: { ...site, "/b": `<button onclick="history.back()">Back</button>` },
    code: `
      await page.goto("{{origin}}/a");
      await page.click("text=B");
      await Promise.all([page.waitForEvent("load"), page.click("button")]);
      await page.waitForURL("**/a");
      return await page.title();`,
  },
  {
    name: "the events of a navigation, in order",
    pages: { ...site, "/framed": `<iframe src="/b"></iframe>` },
    code: `
      const seen = [];
      for (const name of ["frameattached", "framenavigated", "framedetached", "domcontentloaded", "load"])
        page.on(name, (source) => seen.push(name + " " + source.url()));
      await page.goto("{{origin}}/framed");
      await page.goto("{{origin}}/a");
      return seen;`,
  },
  {
    name: "evaluate across a navigation",
    pages: site,
    code: `${FAILS}
      const cut = await fails(() => page.evaluate(() => { location = "/a"; return new Promise(() => {}); }));
      await page.waitForURL("**/a");
      const value = await page.evaluate(() => { location = "/b"; return 42; });
      await page.waitForURL("**/b");
      return [cut, value];`,
  },
  {
    name: "setContent twice, with resources and frames",
    pages: site,
    code: `
      await page.setContent('<img src="/slow" onerror="document.title = 1"><iframe src="/a"></iframe>');
      const first = [await page.title(), page.frames().length, page.url()];
      await page.setContent("<button onclick='this.id = 2'>Go</button>", { waitUntil: "domcontentloaded" });
      await page.click("button");
      return [first, await page.content(), page.frames().length, await page.locator("button").evaluate((e) => e.id)];`,
  },
  {
    name: "leaving a page that asks first",
    pages: {
      ...site,
      "/draft": `<input><a href="/b">Leave</a><script>onbeforeunload = (e) => e.preventDefault()</script>`,
    },
    code: `
      await page.goto("{{origin}}/draft");
      await page.click("input");
      const types = [];
      page.once("dialog", (dialog) => { types.push(dialog.type()); dialog.dismiss(); });
      await page.click("a", { noWaitAfter: true });
      await page.waitForTimeout(200);
      const stayed = page.url();
      await page.goto("{{origin}}/a");
      return [types, stayed, page.url()];`,
  },
  {
    name: "close with and without beforeunload",
    pages: {
      ...site,
      "/draft": `<input><script>onbeforeunload = (e) => e.preventDefault()</script>`,
    },
    code: `
      const tab = await context.newPage();
      await tab.goto("{{origin}}/draft");
      await tab.click("input");
      const asked = tab.waitForEvent("dialog");
      await tab.close({ runBeforeUnload: true });
      const dialog = await asked;
      await dialog.dismiss();
      const out = [dialog.type(), tab.isClosed(), await tab.locator("input").count()];
      await tab.close();
      return [...out, tab.isClosed()];`,
  },
  {
    name: "networkidle waits for a chain of requests",
    pages: {
      "/": `<p>Home</p>`,
      "/chain": `<script>fetch("/step").then(() => new Promise((go) => setTimeout(go, 100))).then(() => fetch("/step?2")).then(() => (document.title = "done"))</script>`,
      "/step": { delayMs: 100 },
    },
    code: `await page.goto("{{origin}}/chain"); await page.waitForLoadState("networkidle"); return await page.title();`,
  },
  {
    name: "the navigation timeout is separate",
    pages: site,
    code: `${FAILS}
      page.setDefaultTimeout(5000);
      page.setDefaultNavigationTimeout(100);
      const slow = await fails(() => page.goto("{{origin}}/slow"));
      await page.goto("{{origin}}/b", { timeout: 0 });
      return [slow, await page.title()];`,
  },
  {
    name: "a wait ends with the failed navigation's error",
    pages: site,
    code: `${FAILS}
      const [outcome] = await Promise.all([fails(() => page.waitForURL("**/broken")), page.click("text=Broken")]);
      return outcome;`,
  },
];
