import { FAILS, KIND } from "./helpers.js";

const form = {
  "/": `
    <h1>Title</h1><p class="a">One</p><p class="a">Two</p>
    <input id="text"><input id="number" type="number"><input id="date" type="date">
    <input id="box" type="checkbox"><input id="radio" type="radio" checked><input id="file" type="file">
    <input id="range" type="range"><input id="stuck" type="checkbox" onclick="return false">
    <select id="pick"><option>a</option><option disabled>b</option></select>
    <button id="off" disabled>Off</button><button id="gone" hidden>Gone</button>
    <input id="fixed" readonly><svg id="art" width="9" height="9"></svg>`,
};

export default [
  {
    name: "fill refuses what cannot be filled",
    pages: form,
    code: `${FAILS}
      const out = [];
      for (const [selector, value] of [["h1", "x"], ["#box", "x"], ["#file", "x"], ["#number", "abc"], ["#date", "soon"], ["#range", "900"], ["#pick", "a"], ["#text", 5]])
        out.push(await fails(() => page.locator(selector).fill(value, { timeout: 1000 })));
      return out;`,
  },
  {
    name: "check refuses what cannot be checked",
    pages: form,
    code: `${FAILS}
      return [
        await fails(() => page.locator("h1").check()),
        await fails(() => page.locator("#radio").uncheck()),
        await fails(() => page.locator("#stuck").check()),
        await fails(() => page.locator("#stuck").setChecked(true)),
        await fails(() => page.locator("h1").isChecked()),
      ];`,
  },
  {
    name: "reads of the wrong kind of element",
    pages: form,
    code: `${FAILS}
      return [
        await fails(() => page.locator("h1").inputValue()),
        await fails(() => page.locator("#art").innerText()),
        await fails(() => page.locator("h1").isEditable()),
        await fails(() => page.locator("h1").selectOption("a")),
        await fails(() => page.locator("h1").setInputFiles([])),
      ];`,
  },
  {
    name: "timeouts name the method",
    pages: form,
    code: `${FAILS}
      page.setDefaultTimeout(40);
      const none = page.locator("#none");
      return await Promise.all([
        () => none.click(), () => none.fill("x"), () => none.textContent(), () => none.waitFor(),
        () => none.evaluate((e) => e), () => none.elementHandle(), () => none.boundingBox(),
        () => none.isEnabled(), () => none.dispatchEvent("click"), () => none.clear(),
        () => none.pressSequentially("a"), () => none.ariaSnapshot(), () => none.dragTo(none),
        () => page.click("#none"), () => page.waitForSelector("#none"), () => page.waitForFunction(() => false),
        () => page.waitForURL("**/never"), () => page.waitForEvent("popup"), () => page.waitForNavigation(),
        () => page.mainFrame().innerText("#none"),
      ].map(fails));`,
  },
  {
    name: "the call log says what was in the way",
    pages: {
      "/": `${form["/"]}<div style="position:relative"><button id="under">Under</button><div id="cover" style="position:absolute;inset:0"></div></div>`,
    },
    code: `
      const log = (action) => action.then(() => "", (error) => error.message);
      const timeout = 600;
      const [off, gone, fixed, under, option, missing] = await Promise.all([
        page.locator("#off").click({ timeout }), page.locator("#gone").click({ timeout }),
        page.locator("#fixed").fill("x", { timeout }), page.locator("#under").click({ timeout }),
        page.locator("#pick").selectOption("z", { timeout }), page.getByRole("link", { name: "Nope" }).click({ timeout }),
      ].map(log));
      return [
        off.includes("element is not enabled"), off.includes("locator resolved to <button disabled id=\\"off\\">Off</button>"),
        off.includes("waiting for element to be visible, enabled and stable"), off.includes("attempting click action"),
        gone.includes("element is not visible"), fixed.includes("element is not editable"),
        under.includes('<div id="cover"></div> intercepts pointer events'), option.includes("did not find some options"),
        missing.includes("Call log:"), missing.includes("waiting for getByRole('link', { name: 'Nope' })"),
      ];`,
  },
  {
    name: "strict mode in reads and waits",
    pages: form,
    code: `${FAILS}
      const many = page.locator(".a");
      return await Promise.all([
        () => many.textContent(), () => many.isVisible(), () => many.isHidden(), () => many.waitFor(),
        () => many.waitFor({ state: "hidden" }), () => many.evaluate((e) => e.id), () => many.getAttribute("id"),
        () => many.boundingBox(), () => page.click(".a", { strict: true }), () => page.$(".a", { strict: true }),
        () => page.waitForSelector(".a", { strict: true }), () => page.textContent(".a"),
      ].map(fails));`,
  },
  {
    name: "the strict mode error lists the matches",
    pages: form,
    code: `return await page.locator(".a").click().catch((error) => error.message.split("\\n").slice(0, 3));`,
  },
  {
    name: "malformed selectors",
    pages: form,
    code: `${FAILS}
      return await Promise.all([
        () => page.locator("div[").count(), () => page.locator("p:contains('One')").count(),
        () => page.locator("nope=x").count(), () => page.locator("//div[").count(), () => page.locator("").count(),
        () => page.locator("#1a").click(), () => page.locator("div[").isVisible(), () => page.$("p >> "),
        () => page.getByRole("button", { level: 1 }).count(),
      ].map(fails));`,
  },
  {
    name: "what evaluate throws",
    pages: form,
    code: `${FAILS}
      return await Promise.all([
        () => page.evaluate(() => { throw new TypeError("bad"); }), () => page.evaluate(() => { throw "text"; }),
        () => page.evaluate(() => { throw 42; }), () => page.evaluate(() => { throw { code: 7 }; }),
        () => page.evaluate(() => Promise.reject(new Error("later"))), () => page.evaluate(() => missing),
        () => page.evaluate("1 +"), () => page.evaluate("return 1"), () => page.evaluate(() => null.x),
        () => page.evaluate((a, b) => a + b, 1, 2), () => page.evaluate((f) => f(), () => 1),
        () => page.evaluate((o) => o, { deep: { f() {} } }),
        () => page.$eval("#none", (e) => e), () => page.locator("h1").evaluate(() => { throw new Error("inner"); }),
        () => page.waitForFunction(() => { throw new Error("poll"); }),
      ].map(fails));`,
  },
  {
    name: "bad arguments",
    pages: form,
    code: `${FAILS}
      return await Promise.all([
        () => page.keyboard.press("Ctrl+a"), () => page.locator("#text").press("enter"),
        () => page.locator("h1").click({ button: "top" }), () => page.locator("h1").waitFor({ state: "gone" }),
        () => page.waitForLoadState("idle"), () => page.goto("{{origin}}", { waitUntil: "networkidle2" }),
        () => page.locator("#pick").selectOption(1), () => page.locator("#text").pressSequentially(1),
        () => page.locator("#file").setInputFiles([1, 2].map((n) => ({ name: n + ".txt", mimeType: "text/plain", buffer: Buffer.from("x") }))),
      ].map(fails));`,
  },
  {
    name: "a closed page refuses everything",
    pages: form,
    code: `${FAILS}
      const tab = await context.newPage();
      const pending = [fails(() => tab.locator("#none").click()), fails(() => tab.waitForEvent("popup")), fails(() => tab.evaluate(() => new Promise(() => {})))];
      await tab.close();
      await tab.close();
      return await Promise.all([...pending, ...[
        () => tab.title(), () => tab.goto("{{origin}}"), () => tab.evaluate(() => 1), () => tab.locator("p").count(),
        () => tab.keyboard.press("a"), () => tab.waitForTimeout(1), () => tab.locator("p").isVisible(),
      ].map(fails)]);`,
  },
  {
    name: "a handle to a removed element",
    pages: form,
    code: `${FAILS}
      const handle = await page.$("#text");
      await handle.evaluate((e) => { e.value = "kept"; e.remove(); });
      return [
        await fails(() => handle.click()), await fails(() => handle.fill("x")), await handle.isVisible(), await handle.isHidden(),
        await handle.boundingBox(), await handle.getAttribute("id"), await handle.evaluate((e) => e.value),
        await fails(() => handle.waitForElementState("hidden")), await fails(() => handle.waitForElementState("visible")),
      ];`,
  },
  {
    name: "a handle after navigation or disposal",
    pages: form,
    code: `
      const fails = (action) => action.then(() => "worked", ${KIND});
      const [old, disposed] = [await page.$("h1"), await page.evaluateHandle(() => ({}))];
      await disposed.dispose();
      const afterDisposal = await fails(page.evaluate((o) => o, disposed));
      await page.reload();
      return [afterDisposal, await fails(old.textContent()), await fails(old.click()), await old.evaluate((e) => e.id).catch((e) => /context was destroyed/.test(e.message))];`,
  },
  {
    name: "force skips the checks but needs a box",
    pages: form,
    code: `${FAILS}
      return [
        await fails(() => page.locator("#off").click({ force: true })),
        await fails(() => page.locator("#gone").click({ force: true })),
        await fails(() => page.locator("#fixed").fill("x", { force: true })),
        await page.inputValue("#fixed"),
      ];`,
  },
  {
    name: "an aborted signal ends the wait",
    pages: form,
    code: `
      const controller = new AbortController();
      const pending = [page.locator("#none").click({ signal: controller.signal }), page.waitForEvent("popup", { signal: controller.signal })];
      controller.abort(new Error("enough"));
      return await Promise.all(pending.map((wait) => wait.catch((error) => [error.name, error.message.includes("enough"), error.cause?.message])));`,
  },
  {
    name: "frameLocator on the wrong element",
    pages: {
      "/": `<div id="box"></div><iframe srcdoc="<p>1"></iframe><iframe srcdoc="<p>2"></iframe>`,
    },
    code: `${FAILS}
      return [
        await fails(() => page.frameLocator("#box").locator("p").click()),
        await fails(() => page.frameLocator("iframe").locator("p").click()),
        await fails(() => page.frameLocator("iframe").locator("p").count()),
        await page.frameLocator("#none").locator("p").count(),
        await page.frameLocator("#none").locator("p").isVisible(),
        await fails(() => page.frameLocator("#none").locator("p").waitFor({ state: "hidden" })),
        await fails(() => page.frameLocator("#none").locator("p").evaluateAll((all) => all.length)),
      ];`,
  },
  {
    name: "a dialog is answered once",
    pages: form,
    code: `${FAILS}
      const opened = page.waitForEvent("dialog");
      const answer = page.evaluate(() => confirm("Sure?"));
      const dialog = await opened;
      await dialog.accept();
      return [await answer, await fails(() => dialog.dismiss()), await fails(() => dialog.accept())];`,
  },
];
