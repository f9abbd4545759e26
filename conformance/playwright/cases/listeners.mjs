const home = { "/": `<p>Home</p>` };

export default [
  {
    name: "console types and text",
    pages: home,
    code: `
      const seen = [];
      page.on("console", (message) => seen.push(message.type() + ": " + message.text().split("\\n")[0]));
      await page.evaluate(() => {
        console.log("a", 1, null, undefined, true, { b: 1, c: "x", d: {} }, [1, "y", [2]]);
        console.warn("%s and %d", "x", 2); console.error(new Error("bad")); console.info(document.body); console.debug(new Map([[1, 2]]), () => 1, Symbol("s"), /r/);
        console.table([1]); console.assert(false, "no"); console.group("g"); console.groupEnd(); console.count("n"); console.log(new (class Box { w = 1; })(), [, 1]);
      });
      return seen;`,
  },
  {
    name: "console arguments and location",
    pages: {
      ...home,
      "/app": `<script src="/app.js"></script>`,
      "/app.js": {
        headers: { "content-type": "text/javascript" },
        body: `\n  console.log("order", { id: 7, tags: ["a"] });`,
      },
    },
    code: `
      const [message] = await Promise.all([page.waitForEvent("console"), page.goto("{{origin}}/app")]);
      return [await Promise.all(message.args().map((arg) => arg.jsonValue())), message.location(), message.page() === page, typeof message.timestamp()];`,
  },
  {
    name: "a failed resource is a console error",
    pages: home,
    code: `
      const [message] = await Promise.all([page.waitForEvent("console", (m) => m.type() === "error"), page.evaluate(() => void fetch("/none"))]);
      return [message.text(), message.location().url];`,
  },
  {
    name: "page errors of every kind",
    pages: home,
    code: `
      const seen = [];
      page.on("pageerror", (error) => seen.push([error.name, error.message, error instanceof Error]));
      for (const source of ["throw new RangeError('a: b')", "throw 'text'", "throw 'with: colon'", "throw { code: 1 }", "throw null", "Promise.reject(new Error('async'))", "class Own extends Error { name = 'Mine' }; throw new Own('two\\\\nlines')", "throw new Error()", "atob('*')", "let let"])
        await Promise.all([page.waitForEvent("pageerror"), page.evaluate((text) => void document.head.append(Object.assign(document.createElement("script"), { text })), source)]);
      return seen;`,
  },
  {
    name: "weberror on the context",
    pages: { ...home, "/bad": `\n<script>throw new Error("early")</script>` },
    code: `
      const [event] = await Promise.all([context.waitForEvent("weberror"), page.goto("{{origin}}/bad")]);
      return [event.error().message, event.page() === page, event.location(), event.error().stack];`,
  },
  {
    name: "messages and errors are kept",
    pages: {
      "/": `<script>console.log("first"); throw new Error("one")</script>`,
      "/next": `<script>console.log("second")</script>`,
    },
    code: `
      const texts = async (options) => (await page.consoleMessages(options)).map((message) => message.text());
      const out = [await texts(), (await page.pageErrors()).map((error) => error.message)];
      await page.goto("{{origin}}/next");
      out.push(await texts(), await texts({ filter: "all" }), (await page.pageErrors()).length);
      await page.clearConsoleMessages();
      return [...out, await texts({ filter: "all" })];`,
  },
  {
    name: "listeners in order, once and removed",
    pages: home,
    code: `
      const seen = [];
      const log = () => page.evaluate(() => console.log("x"));
      page.on("console", () => seen.push("on")).once("console", () => seen.push("once")).prependListener("console", () => seen.push("first"));
      await log();
      await log();
      const count = page.listenerCount("console");
      page.removeAllListeners("console");
      await log();
      return [seen, count];`,
  },
  {
    name: "prompts with defaults, and dialogs in a row",
    pages: home,
    code: `
      const seen = [];
      const answers = [(d) => d.accept(), (d) => d.accept(""), (d) => d.dismiss(), async (d) => { await page.waitForTimeout(50); await d.accept(); }];
      page.on("dialog", (dialog) => { seen.push([dialog.type(), dialog.message(), dialog.defaultValue(), dialog.page() === page]); return answers.shift()(dialog); });
      return [await page.evaluate(() => [prompt("a", "preset"), prompt("b", "preset"), prompt("c\\nd"), confirm()]), seen];`,
  },
  {
    name: "a dialog while the page loads",
    pages: { ...home, "/warn": `<script>document.title = confirm("Enter?")</script>` },
    code: `
      await page.goto("{{origin}}/warn");
      const unhandled = await page.title();
      page.once("dialog", (dialog) => dialog.accept());
      await Promise.all([page.waitForEvent("dialogclosed"), page.reload()]);
      return [unhandled, await page.title()];`,
  },
  {
    name: "a click waits for its dialog's answer",
    pages: {
      "/": `<a href="/gone" onclick="return confirm('Delete?')">Delete</a>`,
      "/gone": `<h1>Deleted</h1>`,
    },
    code: `
      const opened = page.waitForEvent("dialog");
      let clicked = false;
      const click = page.click("a").then(() => (clicked = true));
      const dialog = await opened;
      await page.waitForTimeout(50);
      const early = clicked;
      await dialog.accept();
      await click;
      return [early, await page.textContent("h1")];`,
  },
  {
    name: "waitForEvent with predicates",
    pages: home,
    code: `
      const waits = [page.waitForEvent("console", async (m) => m.text() === "2"), page.waitForEvent("console", { predicate: (m) => m.type() === "warning", timeout: 2000 }), page.waitForEvent("console", () => { throw new Error("mine"); }).catch((error) => ({ text: () => error.message.split("\\n")[0] }))];
      await page.evaluate(() => { console.log(1); console.log(2); console.warn(3); });
      return (await Promise.all(waits)).map((message) => message.text());`,
  },
  {
    name: "page errors that are no plain Error",
    pages: { "/": `<script>function fail(make) { setTimeout(() => { throw make(); }); }</script>` },
    code: `
      const values = ["'text'", "'a: b'", "({})", "window", "null", "5", "Object.assign(new Error('odd'), { name: 'Mine' })", "new (class Sub extends Error {})('sub')", "new DOMException('dom', 'AbortError')", "Object.assign(new Error('bare'), { name: '' })"];
      const seen = [];
      for (const value of values) {
        for (const script of ["fail(() => " + value + ")", "void setTimeout(() => { throw " + value + "; })", "void setTimeout(() => Promise.reject(" + value + "))"]) {
          const [error] = await Promise.all([page.waitForEvent("pageerror"), page.evaluate(script)]);
          seen.push(error.name + "|" + error.message);
        }
      }
      return seen;`,
  },
  {
    name: "the page's own handler sees what an evaluated function threw",
    pages: { "/": "" },
    code: `
      return page.evaluate(() => new Promise((resolve) => {
        addEventListener("error", (event) => resolve([event.message, event.error?.message]));
        setTimeout(() => { throw new Error("boom"); });
      }));`,
  },
  {
    name: "dialogclosed for a dialog that nobody answers",
    pages: { "/": "" },
    code: `
      const closed = Promise.all([page.waitForEvent("dialogclosed"), context.waitForEvent("dialogclosed")]);
      const answer = await page.evaluate(() => confirm("Sure?"));
      const [one, other] = await closed;
      return [answer, one.message(), one === other];`,
  },
  {
    name: "addListener, removeListener and clearPageErrors",
    pages: { "/": "" },
    code: `
      const heard = [];
      const listener = (error) => heard.push(error.message);
      const fail = (text) => Promise.all([page.waitForEvent("pageerror"), page.evaluate((text) => void setTimeout(() => { throw new Error(text); }), text)]);
      page.addListener("pageerror", listener);
      await fail("one");
      page.removeListener("pageerror", listener);
      await page.clearPageErrors();
      await fail("two");
      return [heard, (await page.pageErrors()).map(({ message }) => message)];`,
  },
];
