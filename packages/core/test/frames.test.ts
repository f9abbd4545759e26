import { expect, test } from "vitest";
import { useBrowser } from "./support/browser.ts";

const open = useBrowser();

// Real Playwright hangs here, so this cannot be a recorded case.
test("a lazy frame that has not loaded reads as empty", async () => {
  const { tools } = await open({
    "/": `<div style="height:20000px"></div><iframe loading="lazy" src="/late"></iframe>`,
    "/late": "<p>Late</p>",
  });
  const code = `
    const [, frame] = page.frames();
    return [await frame.locator("p").count(), await frame.evaluate(() => document.body.innerText)];`;
  expect(await tools.run(code)).toEqual([0, ""]);
});
