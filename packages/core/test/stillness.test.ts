import { expect, test } from "vitest";
import { useBrowser } from "./support/browser.ts";

const open = useBrowser();

const MOTIONS = {
  "a style sheet": `
    <style>
      @keyframes slide { to { margin-left: 600px } }
      button { animation: slide 30s linear }
    </style>`,
  "a script": `
    <script>
      requestAnimationFrame(function step(time) {
        document.querySelector("button").style.marginLeft = time / 50 + "px";
        requestAnimationFrame(step);
      });
    </script>`,
};

// Real Playwright can be fooled by late frames too, so these cannot be recorded cases.
test.each(Object.entries(MOTIONS))(
  "a button that %s moves is not clicked when frames come late",
  async (_, motion) => {
    const { tools } = await open(`<button>Go</button>${motion}`);
    const code = `
      const outcomes = new Set();
      for (const ms of [20, 40, 70, 110, 130, 20, 40, 70, 110, 130]) {
        const stall = page.evaluate((ms) => {
          for (const end = performance.now() + ms; performance.now() < end; );
        }, ms);
        outcomes.add(await page.click("button", { timeout: 250 }).then(() => "clicked", (error) => error.name));
        await stall;
      }
      return [...outcomes];`;
    expect(await tools.run(code)).toEqual(["TimeoutError"]);
  },
);
