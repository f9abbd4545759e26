import { expect, test } from "vitest";
import { useBrowser } from "./support/browser.ts";

const open = useBrowser();
const START = `<script>
  const start = (source, type) =>
    (window.kept = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })), { type }));
</script>`;

// First in the file, so that the facade has never seen this browser.
test("code runs in a worker that was there before the facade", async () => {
  const { tools, browser } = await open(START);
  const [page] = await browser.context.pages();
  await page!.evaluate(
    `new Promise((done) => { start("self.mark = 7; postMessage(0)").onmessage = () => done(0) })`,
  );
  const code = `
    const worker = page.workers()[0] ?? (await page.waitForEvent("worker"));
    return worker.evaluate(() => self.mark);`;
  expect(await tools.run(code)).toBe(7);
});

test.each([
  ["self.mark = 7", "classic"],
  ["self.mark = 7; throw new Error()", "classic"],
  ["self.mark = 7; await new Promise(() => {})", "module"],
])("code for a new worker comes after `%s`, and can fetch", async (source, type) => {
  const { tools } = await open(START);
  const code = `
    const seen = [];
    for (let round = 0; round < 15; round++) {
      const starting = page.waitForEvent("worker");
      await page.evaluate((given) => void start(...given), ${JSON.stringify([source, type])});
      seen.push(await (await starting).evaluate(async (url) => [self.mark, (await fetch(url)).status], page.url()));
    }
    return seen;`;
  expect(await tools.run(code)).toEqual(Array.from({ length: 15 }, () => [7, 200]));
});

test("code for a worker whose script never runs fails, and does not wait", async () => {
  const { tools } = await open(START);
  const code = `
    const starting = page.waitForEvent("worker");
    await page.evaluate(() => void start("((", "module"));
    await (await starting).evaluate(() => 1);`;
  await expect(tools.run(code)).rejects.toThrow(/worker\.evaluate: .*(destroyed|closed|detached)/);
});
