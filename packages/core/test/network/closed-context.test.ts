import { expect, test, vi } from "vitest";
import { PATIENTLY } from "../guard/chromium.ts";
import { useBrowser } from "../support/browser.ts";
import { withStats } from "../support/stats.ts";

const open = useBrowser();

// One that is left makes Chromium crash a minute later.
test("closing a context closes the hidden pages that carried its cookies", async () => {
  const { stagehand, site } = await open("<h1>Home</h1>");
  const { tools, stats } = withStats(stagehand);
  // The page that sends requests serves every context, and stays.
  await tools.run(`await page.request.get("${site.origin}/")`);
  const { sessions } = await stats();
  await tools.run(`
    const other = await browser.newContext();
    await other.request.get("${site.origin}/");
    await other.close();`);
  await vi.waitFor(async () => expect(await stats()).toMatchObject({ sessions }), PATIENTLY);
});
