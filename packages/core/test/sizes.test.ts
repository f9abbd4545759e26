import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { createFacade } from "../src/index.ts";
import { LOOPBACK_ONLY, useBrowser } from "./support/browser.ts";

const open = useBrowser();

test("a file of 20 MB reaches the page whole", async () => {
  const { tools } = await open(`<input type="file">`);
  const code = `
    const buffer = Buffer.alloc(20_000_000, "abcdefg");
    await page.setInputFiles("input", { name: "large.txt", mimeType: "text/plain", buffer }, { timeout: 0 });
    return page.$eval("input", async ({ files }) => (await files[0].text()) === "".padEnd(20_000_000, "abcdefg"));`;
  expect(await tools.run(code)).toBe(true);
});

test("Buffer reads and writes base64 as Node's does", async () => {
  const { tools } = await open("");
  const code = `
    const texts = ["", "YQ==", "YQ", "YWI=", "Y Q\\n==", "+/+/", "-_-_", "YW*Jj", "YQ==YQ==", "YWJjZ", "YR=="];
    return texts.flatMap((text) => ["base64", "base64url"].map((encoding) => {
      const bytes = Buffer.from(text, encoding);
      return [Buffer.isBuffer(bytes), [...bytes], bytes.toString(encoding), bytes.toString(encoding, 1, 2), bytes.subarray(1).toString(encoding)];
    }));`;
  expect(await tools.run(code)).toEqual(runInNewContext(`(() => {${code}})()`, { Buffer }));
});

test("`viewport` is the size of every page, not of the window", async () => {
  await using facade = createFacade({
    browser: { args: LOOPBACK_ONLY, viewport: { width: 900, height: 500 } },
  });
  const sizes = await facade.run(`
    const tabs = [page, await context.newPage()];
    return [page.viewportSize(), ...(await Promise.all(tabs.map((tab) => tab.evaluate(() => ({ width: innerWidth, height: innerHeight })))))];`);
  expect(sizes).toEqual(Array.from({ length: 3 }, () => ({ width: 900, height: 500 })));
});
