import { expect, test } from "vitest";
import { useBrowser } from "../support/browser.ts";
import type { Route } from "../support/site.ts";

const open = useBrowser();

test.each(["reload", "goBack"])(
  "%s works while the tab is between two documents",
  async (method) => {
    const { tools, site } = await open({ "/": "<h1>Home</h1>", "/busy": "<h1>Busy</h1>" });
    const other = site.origin.replace("127.0.0.1", "localhost");
    site.routes["/next"] = (_request, response) =>
      setTimeout(() => response.writeHead(200, { "content-type": "text/html" }).end("Next"), 300);
    const url = await tools.run(`
    const tab = page;
    const opened = tab.waitForEvent("popup");
    await tab.evaluate(() => void open("${other}/busy"));
    const popup = await opened;
    await popup.waitForLoadState();
    const asked = tab.waitForRequest("**/next");
    await tab.evaluate(() => void setTimeout(() => (location.href = "${other}/next")));
    await asked;
    // The next document shares the popup's process, and cannot commit while that is busy.
    const busy = popup.evaluate(() => { for (const end = Date.now() + 3000; Date.now() < end; ); });
    await new Promise((resolve) => setTimeout(resolve, 2000));
    await tab.${method}();
    await busy;
    return tab.url();
  `);
    expect(url).toBe(method === "reload" ? `${other}/next` : `${site.origin}/`);
  },
);

test("a page from a refused address is left before the next call begins", async () => {
  for (let round = 0; round < 5; round++) {
    const { tools, site, browser } = await open({ "/": "<h1>Home</h1>" });
    const { port } = new URL(browser.cdpUrl!);
    site.routes["/empty"] = (_request, response) => response.writeHead(204).end();
    // Only its answer shows that this name leads to the debugging port.
    await expect(tools.run(`await page.goto("http://any.test:${port}/")`)).rejects.toThrow(
      "debugging",
    );
    // A navigation that brings no document ends any other that is under way.
    const seen = await tools.run(`
      const first = page.url();
      await page.goto("${site.origin}/empty").catch(() => {});
      return [first, await page.evaluate(() => location.href)];
    `);
    expect(seen).toEqual(["about:blank", "about:blank"]);
    await tools.close();
  }
});

/** Keeps the page's thread busy until `/hold` answers, so that no other document can commit there. */
const HOLD = `const hold = new XMLHttpRequest(); hold.open("GET", "/hold", false); hold.send();`;

/** A page that, once `/wanted` is ready to replace it, sets off for `/rival`. */
async function openRival(rival: Route) {
  const opened = await open({ "/": "Home", "/rival": rival });
  const wanted = Promise.withResolvers<void>();
  opened.site.routes["/hold"] = async (_request, response) => {
    await wanted.promise;
    setTimeout(() => response.end(), 1_000);
  };
  opened.site.routes["/wanted"] = (_request, response) =>
    response.writeHead(200, { "content-type": "text/html" }).end("Wanted", wanted.resolve);
  const goto = () =>
    opened.tools.run(`
      const held = page.waitForRequest("**/hold");
      await page.evaluate(() => void setTimeout(() => { ${HOLD} location.replace("/rival") }));
      await held;
      await page.goto("${opened.site.origin}/wanted", { waitUntil: "commit" });
      return page.url();
    `);
  return { ...opened, goto };
}

test("a goto that the old page's navigation overtakes fails, and is not sent again", async () => {
  const { goto, site } = await openRival("Rival");
  await expect(goto()).rejects.toThrow(/wanted" is interrupted by another navigation to .*\/rival/);
  expect(site.requests.filter((it) => it.endsWith("/wanted"))).toHaveLength(1);
});

test("a goto stands if the old page's navigation brings no document", async () => {
  const { goto, site } = await openRival((_request, response) => response.writeHead(204).end());
  expect(await goto()).toBe(`${site.origin}/wanted`);
});

test("a loop of pages that are busy until they redirect can be left", async () => {
  const { tools, site } = await open({
    "/": "<title>Home</title>",
    "/app": `<script>${HOLD} location.replace("/login")</script>`,
    "/login": `<script>${HOLD} location.replace("/app")</script>`,
    "/hold": (_request, response) => setTimeout(() => response.end(), 150),
  });
  for (let round = 0; round < 3; round++) {
    const enter = `await page.goto("${site.origin}/app", { waitUntil: "commit" }); await page.textContent("h1")`;
    await expect(tools.run(enter)).rejects.toThrow("keeps redirecting");
    expect(await tools.run(`await page.goto("${site.origin}/"); return page.title()`)).toBe("Home");
  }
});
