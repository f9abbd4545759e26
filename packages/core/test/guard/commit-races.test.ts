import { expect, test } from "vitest";
import { useBrowser } from "../support/browser.ts";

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
