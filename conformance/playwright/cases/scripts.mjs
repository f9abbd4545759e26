import { FAILS, KIND } from "./helpers.js";

const list = {
  "/": `<ul id="list"><li data-n="1">One</li><li data-n="2">Two <b>bold</b></li></ul>`,
};
const strict = (body, policy = "default-src 'none'") => ({
  "/": { headers: { "content-security-policy": policy }, body },
});
const useEverything = `
      await page.getByLabel("Name").fill("Ada");
      await page.getByRole("button").click();
      const handle = await page.waitForFunction((n) => ({ n }), 2);
      return [
        await page.evaluate(({ a }) => [a, new Date(0), { b: [1] }], { a: [1, { c: 2 }] }),
        await page.evaluate("1 + 2"), await page.evaluate(async () => { await 0; return "late"; }),
        await page.locator("input").evaluate((e) => e.value), await page.$$eval("button", (all) => all.length),
        await handle.jsonValue(), await page.locator("label").ariaSnapshot(),
      ];`;
const controls = `<label>Name <input></label><button>Go</button>`;

export default [
  {
    name: "values that JSON cannot carry",
    pages: list,
    code: `
      const kind = (v) => Object.prototype.toString.call(v) + (v instanceof Object && !Object.keys(v).length && String(v) === "[object Object]" ? "{}" : String(v));
      const values = await page.evaluate(() => [-0, Infinity, 10n ** 20n, /a/gi, new URL("https://a.example/b"), new Uint8Array([1, 2]), new Float64Array([0.5]), new Map([[1, 2]]), new Set([1]), Symbol("s"), () => 1, new RangeError("r"), window, document, document.body, [, 1], new (class A { x = 1; get y() { return 2; } })()]);
      return [values.map(kind), Object.is(values[0], -0), values.at(-1)];`,
  },
  {
    name: "arguments keep their types",
    pages: list,
    code: `
      const loop = { name: "loop" };
      loop.self = loop;
      return await page.evaluate(([loop, ...rest]) => [loop.self === loop, rest.map((v) => v?.constructor?.name + ":" + String(v))],
        [loop, undefined, null, NaN, 5n, new Date(0).toISOString(), /x/m, new URL("https://a.example/"), new Error("e"), new Int16Array([3]), new Map([[1, 2]]), new Set([1])]);`,
  },
  {
    name: "results with cycles, getters and toJSON",
    pages: list,
    code: `
      const loop = await page.evaluate(() => { const a = { list: [] }; a.list.push(a, a); return a; });
      return [
        loop.list[1] === loop,
        await page.evaluate(() => ({ get bad() { throw new Error(); }, good: 1, gone: undefined, f() {} })).then((o) => Object.keys(o)),
        await page.evaluate(() => new DOMRect(1, 2, 3, 4)), await page.evaluate(() => ({ toJSON: () => "x", y: 1 })),
        await page.evaluate(() => document.querySelectorAll("li")), await page.evaluate(() => list.firstChild.dataset),
        await page.evaluate(() => Object.create(null)), await page.evaluate(() => "\\ud800 \\0 😀").then(escape),
      ];`,
  },
  {
    name: "evaluate given as text",
    pages: { "/": `<script>const secret = 7; var plain = 8;</script>` },
    code: `
      return [
        await page.evaluate("secret + plain"), await page.evaluate("var made = 2; made * 2;"), await page.evaluate("made"),
        await page.evaluate("(() => 3)()"), await page.evaluate("() => 4"), await page.evaluate("(n) => n", 5),
        await page.evaluate("function f() { return 6 }"), await page.evaluate("Promise.resolve(7)"), await page.evaluate("({ a: 1 })"),
        await page.evaluate("1 // note"), await page.evaluate(() => secret), await page.locator("html").evaluate("e => e.tagName"),
        await page.$$eval("html", "all => all.length"),
      ];`,
  },
  {
    name: "functions of every form",
    pages: list,
    code: `
      const holder = { plain(n) { return n + 1; }, async later(n) { return n + 2; } };
      function named(n) { return [n + 3, arguments.length, this === window]; }
      return [await page.evaluate(holder.plain, 1), await page.evaluate(holder.later, 1), await page.evaluate(named, 1), await page.evaluate((n = 9) => n), await page.evaluate((...all) => all.length)];`,
  },
  {
    name: "a large value both ways",
    pages: list,
    code: `
      const rows = await page.evaluate(() => Array.from({ length: 5000 }, (_, n) => ({ n, text: "é".repeat(20) })));
      return [rows.length, rows[4999], await page.evaluate((text) => text.length, "x".repeat(2_000_000))];`,
  },
  {
    name: "JS handles and their properties",
    pages: list,
    code: `
      const handle = await page.evaluateHandle(() => ({ n: 1, list: [...document.querySelectorAll("li")], when: new Date(0) }));
      const items = await (await handle.getProperty("list")).getProperties();
      return [
        [...(await handle.getProperties()).keys()], await (await handle.getProperty("n")).jsonValue(), handle.asElement(),
        await items.get("1").asElement().innerText(), await handle.evaluate((o, more) => o.n + more, 2),
        await (await handle.getProperty("none")).jsonValue(), await page.evaluate(({ deep }) => deep[0].n, { deep: [handle] }),
        await (await items.get("0").getProperty("textContent")).jsonValue(),
      ];`,
  },
  {
    name: "handles as text",
    pages: list,
    code: `
      const sources = ["1", "'a'", "null", "undefined", "({ a: 1 })", "[1, 2]", "window", "new Map()"];
      return await Promise.all(sources.map(async (source) => String(await page.evaluateHandle(source))));`,
  },
  {
    name: "queries inside an element handle",
    pages: list,
    code: `
      const root = await page.$("#list");
      const second = (await root.$$("li"))[1];
      return [
        await second.$eval("b", (e) => e.textContent), await root.$$eval("li", (all) => all.map((e) => e.dataset.n)),
        await second.$("i"), await (await second.$("xpath=..")).getAttribute("id"), await (await root.waitForSelector("text=bold")).innerHTML(),
        (await root.$$(":scope > li")).length, (await second.ownerFrame()) === page.mainFrame(), await second.contentFrame(),
        await (await second.evaluateHandle((e) => e.firstChild)).asElement().evaluate((node) => node.data),
        await (await page.evaluateHandle(() => document)).asElement().$eval("b", (e) => e.tagName),
        await page.evaluate((all) => all.length, await page.locator("li").elementHandles()),
      ];`,
  },
  {
    name: "waitForFunction in its forms",
    pages: {
      "/": `<p>0</p><script>let n = 0; setInterval(() => (document.querySelector("p").textContent = ++n), 20)</script>`,
    },
    code: `
      const value = async (wait) => (await wait).jsonValue();
      await page.locator("p").waitForFunction((e, least) => e.textContent >= least, 2);
      return [
        await value(page.waitForFunction("n > 2")), await value(page.waitForFunction(() => n > 4 && "done", null, { polling: 10 })),
        await value(page.waitForFunction((e) => e.textContent > 6, await page.$("p"))),
        await (await page.waitForFunction(() => document.querySelector("p"))).asElement().evaluate((e) => e.tagName),
        await value(page.waitForFunction(async () => "async")),
      ];`,
  },
  {
    name: "waitForFunction with a promise of false",
    pages: list,
    code: `return await page.waitForFunction(async () => false, null, { timeout: 300 }).then((handle) => handle.jsonValue(), ${KIND});`,
  },
  {
    name: "waitForFunction with options in the argument's place",
    pages: list,
    code: `return await (await page.waitForFunction((arg) => arg, { timeout: 1 })).jsonValue();`,
  },
  {
    name: "waitForFunction outlasts a navigation",
    pages: { ...list, "/next": `<script>window.ready = "yes"</script>` },
    code: `
      const ready = page.waitForFunction(() => window.ready);
      await page.goto("{{origin}}/next");
      return await (await ready).jsonValue();`,
  },
  { name: "a strict content security policy", pages: strict(controls), code: useEverything },
  {
    name: "trusted types",
    pages: strict(controls, "require-trusted-types-for 'script'; trusted-types 'none'"),
    code: useEverything,
  },
  {
    name: "a page that the policy sandboxes",
    pages: strict(controls, "sandbox"),
    code: useEverything,
  },
  {
    name: "a page that overrides built-ins",
    pages: {
      "/": `${controls}<script>
        Array.prototype.toJSON = () => "broken"; JSON.stringify = JSON.parse = () => "broken";
        Array.from = () => []; window.Map = window.Set = window.MutationObserver = window.Event = window.Symbol = undefined;
        window.requestAnimationFrame = window.setTimeout = () => 0; Object.prototype.extra = 1;
        Element.prototype.getBoundingClientRect = Element.prototype.querySelectorAll = document.querySelectorAll = () => { throw new Error("no"); };
      </script>`,
    },
    code: `
      await page.getByLabel("Name").fill("Ada");
      await page.getByRole("button").click();
      // Playwright loses the values of these two here, so only their effects are compared.
      await page.evaluate((a) => { document.title = a[1]; }, [1, 2]);
      await page.locator("input").evaluate((e) => { e.value += "!"; });
      return [await page.title(), await page.inputValue("input")];`,
  },
  {
    name: "a page that wraps listeners and promises",
    pages: {
      "/": `${controls}<script>
        window.calls = 0;
        const add = EventTarget.prototype.addEventListener;
        EventTarget.prototype.addEventListener = function (type, listener, options) { return add.call(this, type, (e) => setTimeout(() => listener(e)), options); };
        window.Promise = class extends Promise {};
      </script>`,
    },
    code: useEverything,
  },
  {
    name: "elements that shadow globals",
    pages: {
      "/": `<form id="f"><input name="id"><input name="action"></form><img name="createEvent"><div id="Event"></div>${controls.replace("<input>", "<textarea></textarea>")}`,
    },
    code: `
      await page.getByLabel("Name").fill("Ada");
      return [await page.locator("textarea").evaluate((e) => e.value), await page.locator("form input").evaluateAll((all) => all.length)];`,
  },
  {
    name: "setContent and tags under a strict policy",
    pages: strict(controls, "script-src 'self'; style-src 'self'"),
    code: `
      const refused = (action) => action.then(() => "worked", (error) => /Content Security Policy/.test(error.message));
      const out = [await refused(page.addScriptTag({ content: "window.x = 1" })), await refused(page.addStyleTag({ content: "p{}" }))];
      await page.setContent("<p>New</p>");
      return [...out, await page.textContent("p")];`,
  },
  {
    name: "script and style tags",
    pages: {
      ...list,
      "/lib.js": { headers: { "content-type": "text/javascript" }, body: "window.lib = 1;" },
      "/look.css": { headers: { "content-type": "text/css" }, body: "li { color: rgb(1, 2, 3) }" },
    },
    code: `
      const tag = await page.addScriptTag({ url: "/lib.js" });
      await page.addScriptTag({ content: "window.inline = lib + 1" });
      await page.addScriptTag({ content: "window.mod = 3", type: "module" });
      await page.addStyleTag({ url: "/look.css" });
      await page.addStyleTag({ content: "b { display: none }" });
      await page.waitForFunction(() => window.mod);
      return [await tag.getAttribute("src"), await page.evaluate(() => [inline, getComputedStyle(list.firstChild).color]), await page.isVisible("b"), await page.addScriptTag({ url: "/none.js" }).catch(${KIND})];`,
  },
  {
    name: "init scripts run first, in order and in frames",
    pages: {
      ...list,
      "/next": `<script>order.push("page")</script><iframe src="{{other}}/"></iframe>`,
    },
    code: `
      const shared = await context.addInitScript(() => (window.order = ["context"]));
      await page.addInitScript((arg) => order.push(arg.name), { name: "function" });
      await page.addInitScript("order.push('text')");
      const last = await page.addInitScript({ content: "order.push('content')" });
      const before = await page.evaluate(() => window.order);
      await last.dispose();
      await page.goto("{{origin}}/next");
      await shared.dispose();
      return [before, ...(await Promise.all(page.frames().map((frame) => frame.evaluate(() => order))))];`,
  },
  {
    name: "exposeFunction",
    pages: {
      ...list,
      "/next": `<script>add(1, 2).then((sum) => (document.title = sum))</script><iframe src="{{other}}/"></iframe>`,
    },
    code: `${FAILS}
      await page.exposeFunction("add", async (a, b) => a + b);
      await page.exposeFunction("echo", (value) => value);
      await page.exposeFunction("boom", () => { throw new TypeError("no"); });
      const now = await page.evaluate(async () => [await add(2, 3), (await echo(new Date(0))) instanceof Date, await boom().catch((e) => e.name + e.message)]);
      await page.goto("{{origin}}/next");
      await page.waitForFunction(() => document.title);
      return [now, await page.title(), await page.frames()[1].evaluate(() => add("a", "b")), await fails(() => page.exposeFunction("add", () => 0))];`,
  },
  {
    name: "exposeBinding on the context",
    pages: strict(`<iframe name="inner" srcdoc="<p>Inner"></iframe>`, "script-src 'none'"),
    code: `
      const binding = await context.exposeBinding("who", (source, n) => [source.frame.name(), source.page === page, source.context === context, n]);
      const tab = await context.newPage();
      const out = [await page.frame("inner").evaluate(() => who(1)), await tab.evaluate(() => who(2))];
      await binding.dispose();
      return [...out, await page.evaluate(() => typeof who)];`,
  },
  {
    name: "functions as arguments with exposeFunctions",
    pages: list,
    code: `
      const heard = [];
      const options = { exposeFunctions: true };
      return [
        await page.evaluate(async ({ twice }) => (await twice(2)) + 1, { twice: (n) => n * 2 }, options),
        await page.locator("b").evaluate((e, tell) => tell(e.tagName), (name) => heard.push(name), options), heard,
      ];`,
  },
  {
    name: "web workers",
    pages: {
      ...list,
      "/job.js": {
        headers: { "content-type": "text/javascript" },
        body: "self.answer = 42; onmessage = () => console.log('from job');",
      },
    },
    code: `
      const [worker] = await Promise.all([page.waitForEvent("worker"), page.evaluate(() => void (window.job = new Worker("/job.js")))]);
      const [message] = await Promise.all([page.waitForEvent("console"), page.evaluate(() => job.postMessage(1))]);
      const out = [worker.url(), page.workers().length, message.text(), message.worker() === worker, await worker.evaluate((n) => self.answer + n, 1), await (await worker.evaluateHandle(() => ({ a: 1 }))).jsonValue()];
      await Promise.all([worker.waitForEvent("close"), page.evaluate(() => job.terminate())]);
      return [...out, page.workers().length];`,
  },
  {
    name: "content in its variants",
    pages: {
      "/": `<html lang="en"><!-- note --><title> A  title </title><div id="host"></div><template><i>t</i></template><script>host.attachShadow({ mode: "open" }).innerHTML = "<p>In</p>"</script>`,
      "/plain": { headers: { "content-type": "text/plain" }, body: "a < b" },
      "/feed": {
        headers: { "content-type": "image/svg+xml" },
        body: `<svg xmlns="http://www.w3.org/2000/svg"><text y="20">Hi</text></svg>`,
      },
    },
    code: `
      const out = [await page.content(), await page.content({ includeShadow: true }), await page.title()];
      await page.goto("{{origin}}/plain");
      out.push(await page.innerText("body"), await page.title());
      await page.goto("{{origin}}/feed");
      return [...out, await page.textContent("text"), await page.locator("text").allInnerTexts()];`,
  },
  {
    name: "boundingBox of odd elements",
    pages: {
      "/": `<body style="margin:0"><div id="scaled" style="width:100px;height:40px;transform:scale(.5)"></div><div id="flat"></div><div id="none" hidden></div><div id="ghost" style="visibility:hidden;width:10.5px;height:10px"></div><div id="contents" style="display:contents"><div style="width:5px;height:5px"></div></div><svg width="50" height="50" style="display:block"><rect id="shape" x="5" y="5" width="10" height="20"/></svg><div id="far" style="position:absolute;top:3000px;width:9px;height:9px"></div><style>#flat{width:7px}</style>`,
    },
    code: `return await Promise.all(["scaled", "flat", "none", "ghost", "contents", "shape", "far"].map((id) => page.locator("#" + id).boundingBox()));`,
  },
  {
    name: "ariaSnapshot options",
    pages: {
      "/": `<body style="margin:0"><nav aria-label="Main" style="width:300px;height:90px"><ul><li><a href="/a">A: b</a></li></ul></nav><h2>Form</h2><input placeholder="Find" value="x"><button aria-pressed="true">On</button><iframe srcdoc="<p>Inner"></iframe>`,
    },
    code: `return [await page.ariaSnapshot(), await page.locator("nav").ariaSnapshot({ depth: 1 }), (await page.locator("nav").ariaSnapshot({ boxes: true })).split("\\n")[0], await page.locator("nav").ariaSnapshotJSON()];`,
  },
  {
    name: "ariaSnapshot for a model, across frames",
    pages: {
      "/": `<h1>Top</h1><iframe src="{{other}}/inner"></iframe><a href="/a">Link</a>`,
      "/inner": `<button onclick="this.textContent = 'Hit'">Deep</button><iframe srcdoc="<p>Deeper</p>"></iframe>`,
    },
    code: `
      const outline = await page.ariaSnapshot({ mode: "ai" });
      const ref = /"Deep" \\[ref=(\\w+)/.exec(outline)[1];
      await page.getByRef(ref).click();
      const anonymous = (text) => text.replace(/\\bf\\d+e/g, "e");
      return [anonymous(outline), await page.locator("aria-ref=" + ref).textContent(), anonymous(await page.ariaSnapshot({ mode: "ai", depth: 2 })), anonymous(JSON.stringify(await page.ariaSnapshotJSON({ mode: "ai" })))];`,
  },
];
