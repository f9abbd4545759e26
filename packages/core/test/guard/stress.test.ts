import { expect, test } from "vitest";
import { useBrowser } from "../support/browser.ts";
import { PATIENTLY } from "./chromium.ts";

const open = useBrowser();

test("a redirect loop is named with its addresses, and the tab can leave it", async () => {
  const { tools, text, site } = await open({
    "/": "<title>Home</title>",
    "/app": `<script>location.replace("/login")</script>`,
    "/login": `<script>location.replace("/app")</script>`,
  });
  await tools.run(`await page.goto("${site.origin}/app", { waitUntil: "commit" })`);
  // A read that needs nothing of the page can get in between two hops, and then it has simply worked.
  const reading = `await page.locator("h1").textContent()`;
  for (const look of [() => text("snapshot"), () => text("run", { code: reading })]) {
    await expect
      .poll(look, PATIENTLY)
      .toMatch(/keeps redirecting between \S+\/(app|login)" and \S+\/(?!\1)(app|login)"/);
  }
  const leave = `await page.goto("${site.origin}/"); return await page.title()`;
  expect(await tools.run(leave)).toBe("Home");
});

test("quick clicks on a scripted link are no redirect loop", async () => {
  const { text } = await open(`<button onclick="location.search = Math.random()">Next</button>`);
  const code = `for (let n = 0; n < 6; n++) await page.click("button")`;
  expect((await text("run", { code })) + (await text("snapshot"))).not.toContain("redirecting");
});

test("objects that a page logs are freed", async () => {
  const { tools } = await open("<h1>Home</h1>");
  await tools.run(`await page.evaluate(() => {
    const logged = { rows: [1, 2, 3] };
    window.weak = new WeakRef(logged);
    console.log(logged);
  })`);
  const freed = "await page.requestGC(); return await page.evaluate(() => !weak.deref())";
  await expect.poll(() => tools.run(freed), PATIENTLY).toBe(true);
});
