import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { LOOPBACK_ONLY, useBrowser } from "../support/browser.ts";
import { serve } from "../support/site.ts";
import { tempDir } from "../support/temp-dir.ts";

const open = useBrowser();

const READ = `[document.cookie, localStorage.getItem("token")]`;

async function serveLogin() {
  const site = await serve({ "/": "Home" });
  onTestFinished(site.close);
  return site;
}

test("a login goes from real Playwright to the facade and back", async () => {
  const site = await serveLogin();
  const path = join(tempDir(), "state.json");
  const executablePath = process.env.CHROME_PATH ?? "/usr/bin/chromium";
  const real = await chromium.launch({ executablePath, args: LOOPBACK_ONLY });
  onTestFinished(() => real.close());
  const writer = await real.newPage();
  for (const origin of [site.origin, site.other]) {
    await writer.goto(origin);
    await writer.evaluate(`document.cookie = "id=1"; localStorage.token = "é ${origin}"`);
  }
  await writer.evaluate(
    `new Promise((resolve) => Object.assign(indexedDB.open("db"), {
      onupgradeneeded: ({ target }) => target.result.createObjectStore("store").put("kept", "key"),
      onsuccess: () => resolve(),
    }))`,
  );
  const written = await writer.context().storageState({ path, indexedDB: true });

  site.requests.length = 0;
  const { tools } = await open("Blank", { storageState: path });
  expect(await tools.run(`return context.pages().length`)).toBe(1);
  expect(site.requests).toEqual([]);
  const code = `
    const tab = await context.newPage();
    await tab.goto("${site.origin}");
    const seen = await tab.evaluate(\`${READ}\`);
    await tab.evaluate(() => { localStorage.token = "renewed"; document.cookie = "id=2"; });
    await tab.close();
    return seen;`;
  expect(await tools.run(code)).toEqual(["id=1", `é ${site.origin}`]);
  await tools.close();
  expect(site.requests).toHaveLength(1);

  const saved = JSON.parse(await readFile(path, "utf8"));
  const unvisited = written.origins.find(({ origin }) => origin === site.other);
  expect(unvisited).toHaveProperty("indexedDB");
  expect(saved.origins).toContainEqual(unvisited);
  const reader = await real.newPage({ storageState: path });
  await reader.goto(site.origin);
  expect(await reader.evaluate(READ)).toEqual(["id=2", "renewed"]);
  await reader.goto(site.other);
  expect(await reader.evaluate(READ)).toEqual(["id=1", `é ${site.other}`]);
});

test("run code saves a state to a file, and setStorageState replaces all of it", async () => {
  const root = tempDir();
  const { tools, site } = await open("Home", { artifactRoot: root, uploadRoot: root });
  const read = `return page.evaluate(\`${READ}\`);`;
  await tools.run(`
    await page.evaluate(() => { localStorage.token = "t"; document.cookie = "id=1"; });
    await context.storageState({ path: "state.json" });`);
  await tools.run(`await context.setStorageState({ cookies: [], origins: [] });`);
  await expect.poll(() => tools.run(read)).toEqual(["", null]);
  await tools.run(`await context.setStorageState("state.json");`);
  await expect.poll(() => tools.run(read)).toEqual(["id=1", "t"]);

  await writeFile(join(root, "bad.json"), JSON.stringify({ cookies: [{ name: "a", value: "" }] }));
  await expect(tools.run(`await context.setStorageState("bad.json");`)).rejects.toThrow("a url");
  expect(await tools.run(read)).toEqual(["id=1", "t"]);
  await expect(tools.run(`await context.storageState({ indexedDB: true })`)).rejects.toThrow(
    '"indexedDB" is not supported',
  );
  expect(site.requests).toHaveLength(1);
});
