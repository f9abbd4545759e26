// What has no counterpart in real Playwright to record: refusals, and what ends with a run.
import { createFacade } from "@stagehand-facade/core";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { chromiumOptions } from "./chromium.ts";
import { loadCases, readExpected } from "./load-cases.ts";
import { type Site, serveSite } from "./site.ts";

const facade = createFacade({ browser: chromiumOptions() });
let site: Site;

beforeAll(async () => {
  site = await serveSite({ "/": `<p>Banner</p><input type="date">` });
});
beforeEach(() => facade.run(`await page.goto("${site.url}")`));
afterAll(async () => {
  await facade.close();
  site.close();
});

test.each([
  ["context.newCDPSession(page)", /context\.newCDPSession is not supported.*page\.evaluate/],
  ["browser.newContext()", /browser\.newContext is not supported.*context\.newPage/],
  ["browser.newPage()", /browser\.newPage is not supported.*context\.newPage/],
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
  ["expect.soft(1).toBe(1)", /expect\.soft is not supported.*try/],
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

test.each([
  "quirks/a popup without a gesture",
  "quirks/hover media queries match",
  "history/going back runs the page afresh",
])("in a browser that the facade launched: %s", async (id) => {
  const item = (await loadCases()).find((each) => each.id === id)!;
  const own = await serveSite(item.pages);
  try {
    const value = await facade.run(`await page.goto("${own.url}"); ${own.expand(item.code)}`);
    expect(own.collapse(value)).toEqual(readExpected(item.area)[item.name]);
  } finally {
    own.close();
  }
});
