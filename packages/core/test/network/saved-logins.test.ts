import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { PATIENTLY } from "../guard/chromium.ts";
import { LOOPBACK_ONLY, useBrowser } from "../support/browser.ts";
import { watchWarnings } from "../support/warnings.ts";
import { serve } from "../support/site.ts";
import { tempDir } from "../support/temp-dir.ts";

const open = useBrowser();

const READ = `[document.cookie, localStorage.getItem("token")]`;

/** Makes a database with one record, whose value is an expression. */
const store = (
  name: string,
  value: string,
) => `new Promise((resolve) => Object.assign(indexedDB.open("${name}"), {
  onupgradeneeded: ({ target }) => target.result.createObjectStore("store").put(${value}, "key"),
  onsuccess: () => resolve(),
}))`;
const stored = (
  name: string,
) => `new Promise((resolve) => (indexedDB.open("${name}").onsuccess = ({ target }) =>
  (target.result.transaction("store").objectStore("store").get("key").onsuccess = (event) => resolve(event.target.result))))`;
const inPage = (expression: string) => `return await page.evaluate(${JSON.stringify(expression)})`;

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
  await writer.evaluate(store("db", `"kept"`));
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
  expect(await reader.evaluate(stored("db"))).toBe("kept");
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
  await expect(tools.run(`await context.storageState({ opfs: true })`)).rejects.toThrow(
    '"opfs" is not supported',
  );
  expect(site.requests).toHaveLength(1);
});

test("a login in IndexedDB is saved and loaded, and the records that could not come back are named", async () => {
  const warnings = watchWarnings();
  const { tools, site } = await open("Home");
  await tools.run(inPage(store("login", `{ token: "t", until: new Date(5) }`)));
  await tools.run(`await page.evaluate(() => new Promise((done) => {
    indexedDB.open("login").onsuccess = ({ target }) => {
      const writing = Object.assign(target.result.transaction("store", "readwrite"), { oncomplete: () => done() });
      writing.objectStore("store").put(new Blob(["x"]), "avatar");
      writing.objectStore("store").put("x".repeat(6e6), "cache");
    };
  }))`);
  const state = await tools.saveStorageState();
  await tools.saveStorageState();
  const saved = state.origins.find(({ origin }) => origin === site.origin);
  expect(saved).toMatchObject({ indexedDB: [{ stores: [{ records: [{ key: "key" }] }] }] });
  expect(warnings()).toEqual([expect.stringMatching(/"login".*a Blob or too much data/)]);

  // At another origin, which has none of it yet.
  const storageState = { cookies: [], origins: [{ ...saved!, origin: site.other }] };
  const { tools: next } = await open("Blank", { storageState });
  await next.run(`await page.goto("${site.other}")`);
  const read = `${stored("login")}.then(({ token, until }) => [token, until.getTime()])`;
  expect(await next.run(inPage(read))).toEqual(["t", 5]);
});

test("a saved database that the browser refuses is named and kept, and the rest is loaded", async () => {
  const site = await serveLogin();
  const entry = {
    origin: site.origin,
    localStorage: [{ name: "token", value: "t" }],
    indexedDB: [{ name: "odd", version: -1, stores: [] }],
  };
  const { tools, text } = await open("Blank", { storageState: { cookies: [], origins: [entry] } });
  const told = await text("run", {
    code: `await page.goto("${site.origin}"); ${inPage("localStorage.token")}`,
  });
  expect(told).toMatch(/^"?t\b[^]*"odd"/);
  expect((await tools.saveStorageState()).origins).toContainEqual(entry);
});

test("malformed cookies are named and kept, and the others are loaded", async () => {
  const warnings = watchWarnings();
  const place = { value: "hunter2", domain: "127.0.0.1", path: "/" };
  const odd = [
    { ...place, name: "exported", sameSite: "no_restriction" },
    { ...place, name: "se;mi" },
    { name: "nowhere", value: "hunter2" },
    null,
  ];
  const storageState = { cookies: [...odd, { ...place, name: "sid" }], origins: [] };
  const { tools } = await open("Home", { storageState });
  expect(await tools.run(inPage("document.cookie"))).toContain("sid=hunter2");
  expect(warnings().join()).toMatch(/"exported".*sameSite.*"se;mi".*"nowhere"/);
  expect(warnings().join()).not.toContain("hunter2");
  expect((await tools.saveStorageState()).cookies).toEqual(expect.arrayContaining(odd));
});

test("a store gets what a call has changed, and a save that fails is told and tried again", async () => {
  const warnings = watchWarnings();
  const row = { down: true, text: "null" };
  const storageState = {
    load: () => JSON.parse(row.text),
    save(_key, state) {
      if (row.down) throw new Error("The database is down.");
      row.text = JSON.stringify(state);
    },
  };
  const { tools } = await open("Home", { storageState });
  await tools.run(inPage(`localStorage.token = "first"`));
  await expect.poll(warnings, PATIENTLY).toEqual([expect.stringContaining("database is down")]);
  row.down = false;
  await tools.run(
    `await page.evaluate('localStorage.token = "last"'); await page.goto("about:blank")`,
  );
  await expect.poll(() => row.text, PATIENTLY).toContain('"last"');
});
