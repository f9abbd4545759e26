import { FAILS, KIND } from "./helpers.js";

const inner = `<body style="margin:0"><input><div style="height:300px"></div><button style="width:60px;height:20px" onclick="this.textContent = document.querySelector('input').value">Go</button>`;
const useFrame = `
      const frame = page.frameLocator("iframe");
      await frame.locator("input").fill("ty");
      await frame.locator("input").pressSequentially("ped");
      await frame.getByRole("button").click({ timeout: 3000 });
      return await frame.getByRole("button").textContent();`;

const frames = {
  "scrolled out of view": `<div style="height:3000px"></div><iframe src="SRC"></iframe>`,
  "scaled, with a border and padding": `<iframe style="transform:scale(.6);border:20px solid;padding:15px" src="SRC"></iframe>`,
  rotated: `<iframe style="margin:120px;transform:rotate(30deg)" src="SRC"></iframe>`,
  sandboxed: `<iframe sandbox="allow-scripts" src="SRC"></iframe>`,
  "added late": `<script>setTimeout(() => document.body.insertAdjacentHTML("beforeend", '<iframe src="SRC"></iframe>'), 80)</script><body>`,
  "in a shadow root": `<div><template shadowrootmode="open"><iframe src="SRC"></iframe></template></div>`,
  "under a sticky header": `<header style="position:fixed;top:0;left:0;right:0;height:60vh;background:#ccc"></header><div style="height:2000px"></div><iframe src="SRC"></iframe><div style="height:2000px"></div>`,
};

const opener = {
  "/": `<title>Opener</title><button onclick="window.open('/child')">Open</button><a href="/child" target="_blank" rel="noopener">Link</a><a href="/child">Plain</a><script>onmessage = (e) => (document.title = e.data)</script>`,
  "/child": `<title>Child</title><button onclick="opener.postMessage('token'); window.close()">Allow</button>`,
};

export default [
  ...Object.entries(frames).flatMap(([name, html]) =>
    ["origin", "other"].map((site) => ({
      name: `a ${site === "other" ? "cross" : "same"}-origin frame ${name}`,
      pages: { "/": html.replace("SRC", `{{${site}}}/inner`), "/inner": inner },
      code: useFrame,
    })),
  ),
  {
    name: "a srcdoc frame",
    pages: { "/": `<iframe srcdoc="${inner.replaceAll('"', "&quot;")}"></iframe>` },
    code: useFrame,
  },
  {
    name: "a frame that its parent writes",
    pages: {
      "/": `<iframe></iframe><script>frames[0].document.write(${JSON.stringify(inner)}); frames[0].document.close()</script>`,
    },
    code: useFrame,
  },
  {
    name: "a frame without scripts",
    pages: { "/": `<iframe sandbox srcdoc="<input type=checkbox><input id=t>"></iframe>` },
    code: `
      const frame = page.frameLocator("iframe");
      await frame.getByRole("checkbox").check();
      await frame.locator("#t").fill("a");
      return [await frame.getByRole("checkbox").isChecked(), await frame.locator("#t").evaluate((e) => e.value), page.frames()[1].url()];`,
  },
  {
    name: "an editor in a blank frame",
    pages: {
      "/": `<iframe></iframe><script>frames[0].document.body.contentEditable = true</script>`,
    },
    code: `
      const body = page.frameLocator("iframe").locator("body");
      await body.fill("Dear");
      await body.click();
      await page.keyboard.type(" all");
      return [await body.innerText(), page.frames()[1].url()];`,
  },
  {
    name: "a frame that navigates between sites",
    pages: {
      "/": `<iframe name="f" src="/one"></iframe>`,
      "/one": `<a href="{{other}}/two">Next</a>`,
      "/two": `<a href="{{origin}}/three">Last</a>`,
      "/three": `<h1>Three</h1>`,
    },
    code: `
      const frame = page.frame("f");
      await frame.click("text=Next");
      await frame.click("text=Last");
      await frame.waitForURL("**/three");
      const out = [await frame.textContent("h1"), page.frame("f") === frame, page.frames().length];
      out.push((await frame.goto("{{other}}/two")).url(), await frame.textContent("a"));
      return [...out, frame.isDetached(), page.url()];`,
  },
  {
    name: "a frame that is replaced while we wait",
    pages: {
      "/": `<div id="host"><iframe src="{{other}}/wait"></iframe></div>`,
      "/wait": `<p>Loading</p>`,
      "/inner": inner,
    },
    code: `
      await page.evaluate(() => void setTimeout(() => (host.innerHTML = '<iframe src="{{other}}/inner"></iframe>'), 80));
      ${useFrame}`,
  },
  {
    name: "a detached frame",
    pages: { "/": `<iframe name="f" src="{{other}}/inner"></iframe>`, "/inner": inner },
    code: `
      const frame = page.frame({ url: /inner/ });
      const waiting = frame.click("#none").catch((error) => /detached/.test(error.message));
      const [gone] = await Promise.all([page.waitForEvent("framedetached"), page.$eval("iframe", (e) => e.remove())]);
      return [gone === frame, frame.isDetached(), page.frame("f"), frame.parentFrame() === null, await waiting, ...(await Promise.all([frame.click("p"), frame.evaluate(() => 1)].map((action) => action.catch(${KIND}))))];`,
  },
  ...["origin", "other"].map((site) => ({
    name: `the errors of a detached ${site === "other" ? "cross" : "same"}-origin frame`,
    pages: { "/": `<iframe src="{{${site}}}/inner"></iframe>`, "/inner": inner },
    code: `${FAILS}
      const [frame] = await Promise.all([page.waitForEvent("framedetached"), page.$eval("iframe", (e) => e.remove())]);
      return [await fails(() => frame.click("p")), await fails(() => frame.evaluate(() => 1))];`,
  })),
  {
    name: "the frame tree",
    pages: {
      "/": `<iframe name="a" src="{{other}}/mid"></iframe><iframe id="b" src="/leaf"></iframe>`,
      "/mid": `<title>Mid</title><iframe name="c" src="{{origin}}/leaf#x"></iframe>`,
      "/leaf": `<p>Leaf</p>`,
    },
    code: `
      const c = page.frame("c");
      const element = await c.frameElement();
      return [
        page.frames().map((frame) => frame.name()), page.mainFrame().childFrames().length, c.parentFrame().name(), c.url(), c.page() === page,
        await element.getAttribute("name"), (await element.contentFrame()) === c, await page.frame("a").title(), await c.content(),
        await page.frameLocator("#b").owner().getAttribute("src"), await page.frameLocator("iframe").last().locator("p").count(),
      ];`,
  },
  {
    name: "boxes and positions inside frames",
    pages: {
      "/": `<body style="margin:0"><iframe style="position:absolute;left:50px;top:70px;border:5px solid" src="{{other}}/pad"></iframe>`,
      "/pad": `<body style="margin:10px"><div style="width:80px;height:40px" onclick="this.textContent = [event.offsetX, event.offsetY]"></div>`,
    },
    code: `
      const pad = page.frameLocator("iframe").locator("div");
      await pad.click({ position: { x: 7, y: 9 } });
      return [await pad.boundingBox(), await pad.textContent()];`,
  },
  {
    name: "a covered or hidden frame takes no click",
    pages: {
      "/": `<iframe id="a" src="/inner"></iframe><iframe id="b" style="visibility:hidden" src="/inner"></iframe><div style="position:fixed;inset:0"></div>`,
      "/inner": inner,
    },
    code: `
      const click = (id) => page.frameLocator(id).locator("input").click({ timeout: 250 }).then(() => "clicked", ${KIND});
      return [await click("#a"), await page.frameLocator("#b").locator("input").isVisible()];`,
  },
  {
    name: "a frameset",
    pages: {
      "/": `<frameset cols="50%,50%"><frame name="menu" src="/menu"><frame name="main" src="/blank"></frameset>`,
      "/menu": `<a href="/doc" target="main">Doc</a>`,
      "/blank": "",
      "/doc": `<h1>Doc</h1>`,
    },
    code: `await page.frame("menu").click("a"); return await page.frameLocator("[name=main]").locator("h1").textContent();`,
  },
  {
    name: "a link in a frame that navigates the page",
    pages: {
      "/": `<iframe src="/menu"></iframe>`,
      "/menu": `<a href="/doc" target="_top">Doc</a>`,
      "/doc": { body: `<h1>Doc</h1>`, delayMs: 100 },
    },
    code: `await page.frameLocator("iframe").getByRole("link").click(); return [page.url(), await page.textContent("h1")];`,
  },
  {
    name: "a frame locator for any frame",
    pages: { "/": `<iframe src="{{other}}/inner"></iframe>`, "/inner": inner },
    code: `await page.frameLocator().locator("input").fill("x"); return await page.frameLocator().locator("input").inputValue();`,
  },
  {
    name: "filters with frame locators",
    pages: { "/": `<iframe srcdoc="<li>a<li><b>b</b>"></iframe>` },
    code: `
      const frame = page.frameLocator("iframe");
      return await Promise.all([frame.locator("li").filter({ has: frame.locator("b") }), frame.locator("li", { has: page.locator("b") }), frame.locator("b").or(frame.locator("i")), frame.locator("li").and(frame.getByText("a")), frame.locator("li").locator(frame.locator("b"))]
        .map((locator) => locator.allTextContents().catch(${KIND})));`,
  },
  {
    name: "dialogs, messages and choosers of a cross-origin frame",
    pages: {
      "/": `<iframe src="{{other}}/inner"></iframe>`,
      "/inner": `<button onclick="console.log('said', confirm('Sure?')); null.x">Ask</button><input type="file">`,
    },
    code: `
      const frame = page.frameLocator("iframe");
      page.on("dialog", (dialog) => dialog.accept());
      const [message, error] = await Promise.all([page.waitForEvent("console"), page.waitForEvent("pageerror"), frame.getByText("Ask").click()]);
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), frame.locator("input").click()]);
      await chooser.setFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from("a") });
      return [message.text(), error.name, await frame.locator("input").inputValue()];`,
  },
  {
    name: "a popup that closes itself",
    pages: opener,
    code: `
      const [popup] = await Promise.all([page.waitForEvent("popup"), page.click("button")]);
      const parent = (await popup.opener()) === page;
      await Promise.all([popup.waitForEvent("close"), popup.click("button")]);
      await page.waitForFunction(() => document.title === "token");
      return [parent, popup.isClosed(), popup.url(), context.pages().length, await page.opener()];`,
  },
  {
    name: "a popup without an opener",
    pages: opener,
    code: `
      const [popup] = await Promise.all([page.waitForEvent("popup"), page.click("text=Link")]);
      const url = popup.url();
      await popup.waitForLoadState();
      return [url, await popup.evaluate(() => opener), (await popup.opener()) === page];`,
  },
  {
    name: "control-click opens a tab",
    pages: opener,
    code: `
      const [tab] = await Promise.all([context.waitForEvent("page"), page.click("text=Plain", { modifiers: ["ControlOrMeta"] })]);
      await tab.waitForLoadState();
      return [await tab.title(), page.url()];`,
  },
  {
    name: "a blank popup that is written, then sent on",
    pages: opener,
    code: `
      const [popup] = await Promise.all([page.waitForEvent("popup"), page.evaluate(() => { window.child = open(); child.document.body.innerHTML = "<h1>Wait</h1>"; })]);
      await popup.waitForLoadState();
      const out = [popup.url(), await popup.textContent("h1")];
      await page.evaluate(() => void (child.location = "{{other}}/child"));
      await popup.waitForURL("**/child");
      return [...out, await popup.title()];`,
  },
  {
    name: "a popup that redirects, logs and asks at once",
    pages: {
      ...opener,
      "/child": { status: 302, headers: { location: "{{other}}/end" } },
      "/end": `<script>console.log("early"); document.title = prompt("Name?")</script>`,
    },
    code: `
      const logs = [];
      context.on("console", (message) => logs.push(message.text()));
      context.on("dialog", (dialog) => dialog.accept("Ada"));
      const [popup] = await Promise.all([context.waitForEvent("page"), page.click("button")]);
      await popup.waitForLoadState();
      return [popup.url(), await popup.title(), logs];`,
  },
  {
    name: "tabs keep their own focus and storage",
    pages: { "/": `<input>` },
    code: `
      const events = [];
      context.on("page", (tab) => { events.push("page " + tab.url()); tab.on("close", () => events.push("close")); });
      const tab = await context.newPage();
      await tab.goto("{{origin}}/");
      await Promise.all([page.locator("input").pressSequentially("first"), tab.locator("input").pressSequentially("second")]);
      await page.bringToFront();
      await page.evaluate(() => { sessionStorage.a = 1; });
      const out = [await page.inputValue("input"), await tab.inputValue("input"), await tab.evaluate(() => [sessionStorage.a, document.visibilityState]), tab.context() === context, browser.contexts().length, context.browser() === browser];
      await tab.close();
      return [out, events];`,
  },
];
