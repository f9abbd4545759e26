// What has no counterpart in real Playwright to record: refusals, and what ends with a run.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createFacade } from "@stagehand-facade/core";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { chromiumOptions } from "./chromium.ts";
import { type Site, serveSite } from "./site.ts";

const uploadRoot = mkdtempSync(path.join(tmpdir(), "playwright-differences-"));
const facade = createFacade({ browser: chromiumOptions(), uploadRoot });
/** What the model is shown. */
const shown = async (code: string) => JSON.stringify((await facade.call("run", { code })).content);
let site: Site;

beforeAll(async () => {
  site = await serveSite({
    "/": `<p>Banner</p><input type="date">`,
    "/slow": { body: "Slow", delayMs: 50, headers: { "cache-control": "no-store" } },
  });
  writeFileSync(
    path.join(uploadRoot, "where.js"),
    "window.where = new Error().stack; // no newline",
  );
  writeFileSync(path.join(uploadRoot, "look.css"), "p {}");
});
beforeEach(() => facade.run(`await page.goto("${site.url}")`));
afterAll(async () => {
  await facade.close();
  site.close();
  rmSync(uploadRoot, { recursive: true });
});

test.each([
  ["context.newCDPSession(page)", /context\.newCDPSession is not supported.*page\.evaluate/],
  ["browser.newContext({ recordVideo: {} })", /"recordVideo" is not supported.*viewport/],
  ["browser.newPage({ locale: 'de' })", /"locale" is not supported.*browser\.newContext/],
  ["context.tracing.start()", /context\.tracing\.start is not supported.*screenshot/],
  ["page.pause()", /page\.pause is not supported.*snapshot/],
  ["chromium.launch()", /chromium\.launch is not supported.*page, context/],
  ["require('fs')", /require is not available.*already defined/],
  ["import('node:fs')", /import is not available.*already defined/],
  ["process.env.HOME", /process is not available.*already defined/],
  ["fetch(page.url())", /fetch is not available.*page\.request/],
  ["page.click('p', { forced: true })", /"forced" is not supported.*force/],
  ["page.on('requested', () => {})", /"requested" is not supported.*request/],
  ["context.grantPermissions(['camera'])", /camera is not supported/],
  ["expect(page).toMatchAriaSnapshot()", /needs the snapshot as a string/],
  ["expect(page).toHaveScreenshot()", /toHaveScreenshot is not supported.*screenshot tool/],
  ["expect(1).toBeOdd()", /toBeOdd is not supported.*toEqual/],
  ["expect(page.locator('p')).toHaveText('a', { exact: true })", /"exact" is not supported/],
])("%s is refused, with what works instead", async (code, message) => {
  await expect(facade.run(`await ${code}`)).rejects.toThrow(message);
});

test("a failed assertion points at its line", async () => {
  const { content } = await facade.call("run", { code: `\nexpect([1, 2]).toEqual([1, 3]);` });
  expect(JSON.stringify(content)).toMatch(/toEqual.*Expected: \[1,3\].*Received: \[1,2\].*2/);
});

test("an exposed function ends with its run, and its callers are told", async () => {
  await facade.run(`
    await page.exposeFunction("ask", () => new Promise(() => {}));
    await page.evaluate(() => { window.kept = ask; window.pending = ask().catch(String); });`);
  const after = await facade.run(`
    const calls = await page.evaluate(() => Promise.all([pending, kept().catch(String)]));
    await page.reload();
    return [...calls, await page.evaluate(() => typeof ask)];`);
  const ended = expect.stringContaining("ended with the run");
  expect(after).toEqual([ended, ended, "undefined"]);
});

test("a locator handler ends with its run", async () => {
  await facade.run(`await page.addLocatorHandler(page.locator("p"), () => {})`);
  expect(
    await facade.run(`await page.fill("input", "2031-02-03"); return page.inputValue("input")`),
  ).toBe("2031-02-03");
});

test("a fake clock stays in its tab, and a later tab has the real time", async () => {
  await facade.run(`await page.clock.setFixedTime(1000)`);
  const years = await facade.run(`
    await page.reload();
    const tabs = [page, await context.newPage()];
    const years = await Promise.all(tabs.map((tab) => tab.evaluate(() => new Date().getUTCFullYear())));
    await page.close();
    return years;`);
  expect(years).toEqual([1970, new Date().getUTCFullYear()]);
});

test("the model is told of a value that a field did not take", async () => {
  const { content } = await facade.call("run", { code: `await page.fill("input", "3 Feb")` });
  expect(JSON.stringify(content)).toMatch(/does not take.*3 Feb/);
});

test("soft assertions let the code go on, and fail the run at its end", async () => {
  const code = `expect.soft(1, "first").toBe(2);
    await expect.soft(page.locator("p")).toHaveText("Other", { timeout: 1 });
    await page.evaluate(() => (document.title = "Reached"));`;
  await expect(facade.run(code)).rejects.toThrow(/first.*Expected: 2.*Expected: "Other"/s);
  expect(await facade.run(`return page.title()`)).toBe("Reached");
  expect(await shown(`expect.soft(1).toBe(2); throw new Error("hard")`)).toMatch(
    /^(?=.*hard)(?=.*Expected: 2)/,
  );
});

test.each([
  ["page.reload()", "page.reload"],
  ["page.goBack()", "page.goBack"],
  ["page.selectOption('select', 'a')", "page.selectOption"],
  ["page.dispatchEvent('a', 'click')", "page.dispatchEvent"],
  ["page.locator('a').focus()", "locator.focus"],
  ["page.request.post(page.url() + 'slow', { data: {} })", "apiRequestContext.post"],
])("%s without await is warned of", async (call, name) => {
  await facade.run(`await page.goto("${site.url}slow"); await page.goto("${site.url}slow?again")`);
  expect(await shown(`${call}; return 1`)).toContain(`returned before ${name} finished`);
});

test("a wait or a listener that is left open is not warned of", async () => {
  const code = `page.waitForSelector("a"); page.textContent("a"); page.on("console", () => {});`;
  expect(await shown(code)).not.toContain("returned before");
});

// Playwright never finishes this click.
test("an element that was reached from another frame is clicked where it is", async () => {
  const code = `
    await page.setContent('<iframe style="margin:150px" srcdoc="<button onclick=top.hit=1>Go</button>"></iframe>');
    await (await page.evaluateHandle(() => frames[0].document.querySelector("button"))).click();
    return page.evaluate("hit");`;
  expect(await facade.run(`await page.goto("${site.url}"); ${code}`)).toBe(1);
});

test("a handle that cannot reach the caller's frame rejects the call", async () => {
  const code = `
    await page.setContent("<iframe></iframe>");
    const handle = await page.evaluateHandle("({})");
    await page.exposeFunction("get", () => handle);
    return page.frames()[1].evaluate(() => get().catch(String));`;
  expect(await facade.run(code)).toContain("only in the context they were created");
});

test("an init script with functions ends with its run", async () => {
  await facade.run(
    `await page.addInitScript(() => (window.ran = true), () => {}, { exposeFunctions: true })`,
  );
  expect(
    await facade.run(`await page.reload(); return page.evaluate("window.ran")`),
  ).toBeUndefined();
});

test("a script or style from a file is named after it", async () => {
  const code = `
    await page.addInitScript({ path: "where.js" });
    await page.reload();
    const early = await page.evaluate("where");
    await page.addScriptTag({ path: "where.js" });
    return [early, await page.evaluate("where"), await (await page.addStyleTag({ path: "look.css" })).textContent()];`;
  const named = expect.stringContaining("at where.js:");
  expect(await facade.run(code)).toEqual([named, named, "p {}/*# sourceURL=look.css*/"]);
});

test("our code in the page's world needs none of the language's built-ins", async () => {
  const code = `
    await page.evaluate(() => {
      const { getOwnPropertyNames, getPrototypeOf } = Object;
      const holders = [Array.prototype, Array, getPrototypeOf([].values()), String.prototype, RegExp.prototype, Function.prototype, Object, Reflect, JSON];
      const names = holders.map((holder) => getOwnPropertyNames(holder).filter((name) => !/^(constructor|length|name|prototype)$/.test(name)));
      delete Array.prototype[Symbol.iterator];
      for (let h = 0; h < holders.length; h++) for (let n = 0; n < names[h].length; n++) delete holders[h][names[h][n]];
      window.Map = window.Promise = window.Event = window.Symbol = window.Set = null;
    });
    await page.exposeFunction("echo", (value) => value);
    await page.addScriptTag({ content: "addEventListener('note', () => (window.noted = true))" });
    await page.dispatchEvent("p", "note");
    await page.localStorage.setItem("a", "b");
    await expect(page.locator("p")).toHaveJSProperty("firstChild.data", "Banner");
    const echoed = await page.$eval("p", async (p, list) => [noted, p.localName, await echo({ list, same: list })], [1, "\\n"]);
    return [echoed, await page.localStorage.items()];`;
  expect(await facade.run(code)).toEqual([
    [true, "p", { list: [1, "\n"], same: [1, "\n"] }],
    [{ name: "a", value: "b" }],
  ]);

  await facade.run(`await page.evaluate(() => {
    document.body.innerHTML = "<div>Open</div><input aria-label=Name>";
    document.body.firstChild.addEventListener("click", () => {});
  })`);
  const snapshot = await facade.snapshot();
  expect(snapshot).toContain('clickable "Open"');
  const id = /\[(\S+)\] textbox/.exec(snapshot)![1]!;
  await facade.runActions([{ op: "fill", id, value: "Ada" }]);
  expect(await facade.run(`return page.inputValue("input")`)).toBe("Ada");
});

test.each([
  `expect(5).not.toContain(5)`,
  `await expect(page.locator("body")).not.toHaveValues("a")`,
  `await expect(page.locator("body")).not.toHaveURL("/")`,
])("a misuse that crashes Playwright is explained: %s", async (code) => {
  expect(await shown(code)).toMatch(/Matcher error|only/);
});
