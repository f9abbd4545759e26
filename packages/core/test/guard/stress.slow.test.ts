import { expect, test } from "vitest";
import { useBrowser } from "../support/browser.ts";

const open = useBrowser();

const CLICK = { code: `await page.click("button", { timeout: 0 }); return await page.title()` };
const PATIENT = { timeouts: { runMs: 110_000 } };

/** Like a long layout, a synchronous request holds the page where no script can be interrupted. */
const BLOCKING = `<button onclick="
  const request = new XMLHttpRequest(); request.open('GET', '/held', false); request.send(); document.title = 'Finished'
">Go</button>`;

test("a page that is busy for 10 s is kept, and called busy", async () => {
  const { text } = await open({
    "/": BLOCKING,
    "/held": (_, response) => setTimeout(() => response.end(), 10_000),
  });
  const told = await text("run", CLICK);
  expect(told).toMatch(/Finished[^]*was busy/);
  expect(told).not.toMatch(/unresponsive|closed/);
});

test("a page that stays busy fails the call, and its tab can be closed", async () => {
  const { text } = await open({ "/": BLOCKING, "/held": () => {} }, PATIENT);
  expect(await text("run", CLICK)).toContain("is still busy");
  expect(await text("run", { code: "await page.close()" })).toContain("last tab");
}, 120_000);

test("a page that logs 100,000 lines is cut short at the source, and logs again later", async () => {
  const logging =
    "for (let n = 0; n < 1e5; n++) console.log('line', n); document.title = 'Finished'";
  const { tools, text } = await open(`<button onclick="${logging}">Go</button>`, PATIENT);
  expect(await text("run", CLICK)).toMatch(/^"?Finished(?![^]*(busy|unresponsive))/);
  const last = await tools.run(`await page.waitForTimeout(1500);
    await page.evaluate(() => console.log("later"));
    return (await page.consoleMessages()).slice(-3).map((message) => message.text())`);
  expect(last).toEqual(["line 1999", expect.stringContaining("logs too much"), "later"]);
});

test("a page that logs without end is stopped like any other loop", async () => {
  const { tools, text } = await open(`<button onclick="for (;;) console.log('line')">Go</button>`);
  expect(await text("run", CLICK)).toContain("ran without end");
  expect(await tools.snapshot()).toContain('button "Go"');
});
