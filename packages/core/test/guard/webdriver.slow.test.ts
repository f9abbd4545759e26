import { randomBytes } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { createFacade, createFacadePool } from "../../src/index.ts";
import { LOOPBACK_ONLY } from "../support/loopback.ts";
import { serve } from "../support/site.ts";
import { tempDir } from "../support/temp-dir.ts";
import { closedAfterTest, textOf } from "./chromium.ts";
import { serveLogin } from "./login-site.ts";
import { freePorts, programPath, SLOWLY, startGrid, startServer } from "./selenium-grid.ts";

function browserAt(url: string, more = {}) {
  const chrome = { binary: process.env.CHROME_PATH, args: ["no-sandbox", ...LOOPBACK_ONLY] };
  return {
    type: "webdriver",
    url,
    capabilities: { "goog:chromeOptions": chrome },
    ...more,
  } as const;
}

test(
  "a pool on a Selenium Grid queues, moves files, outlives a node, and gives sessions back",
  { timeout: 600_000 },
  async () => {
    const [grid, login] = await Promise.all([startGrid(), serveLogin()]);
    const [dir, bytes] = [tempDir(), randomBytes(3_000_000)];
    writeFileSync(join(dir, "up.bin"), bytes);
    let uploaded = Buffer.alloc(0);
    const site = await serve({
      "/": `<input type="file" onchange="fetch('/up', { method: 'POST', body: this.files[0] })"><a href="/down.bin" download>Get</a>`,
      "/up": async (request, response) => ((uploaded = await buffer(request)), response.end()),
      "/down.bin": (_, response) => response.end(bytes),
      "/silent": () => {},
    });
    onTestFinished(site.close);
    const pool = closedAfterTest(
      createFacadePool({
        allowPrivate: true,
        max: 4,
        browser: browserAt(grid.url),
        optionsFor: () => ({ uploadRoot: dir }),
        artifactRoot: dir,
      }),
    );
    const [ann, bob] = await Promise.all([pool.get("ann"), pool.get("bob")]);
    await Promise.all([ann.run(login.logIn("ann")), bob.run(login.logIn("bob"))]);
    expect(await ann.run(login.whoAmI)).toEqual(["ann", "ann"]);
    expect(new Set(await grid.sessions())).toEqual(new Set([ann.session!.id, bob.session!.id]));

    const path = await bob.run<string>(`await page.goto("${site.origin}");
    await Promise.all([page.waitForResponse(/up$/), page.setInputFiles("input", "up.bin")]);
    const [download] = await Promise.all([page.waitForEvent("download"), page.click("a")]);
    page.on("dialog", (dialog) => dialog.accept("Bob"));
    expect(await page.evaluate("prompt()")).toBe("Bob");
    return await download.path();`);
    expect([uploaded.equals(bytes), readFileSync(path).equals(bytes)]).toEqual([true, true]);

    // One who gives up is told so, and the session that comes too late is ended.
    const hasty = createFacade({ browser: browserAt(grid.url, { waitMs: 500 }) });
    await expect(hasty.snapshot()).rejects.toMatchObject({ code: "pool_full" });
    await hasty.close();
    await vi.waitUntil(async () => (await grid.queued()) === 1, SLOWLY);
    const waiting = pool.call("cat", "run", { code: "return 'my turn'" });
    await vi.waitUntil(async () => (await grid.queued()) === 2, SLOWLY);
    await pool.release("bob");
    expect(textOf(await waiting)).toContain("my turn");

    const doomed = (await grid.sessions()).indexOf(ann.session!.id);
    const running = pool.call("ann", "run", { code: `await page.goto("${site.origin}/silent")` });
    await vi.waitUntil(() => site.requests.some((url) => url.endsWith("/silent")), SLOWLY);
    await grid.killNode(doomed);
    expect(await running).toMatchObject({ isError: true, terminal: true });
    expect(ann.sessionLoss).toMatchObject({ provider: "webdriver", sessionId: ann.session!.id });
    expect(textOf(await pool.call("cat", "run", { code: "return 'still here'" }))).toContain(
      "still here",
    );

    await pool.release("cat");
    expect(textOf(await pool.call("ann", "run", { code: "return 'again'" }))).toMatch(
      /was lost.*again/s,
    );
    await pool.close();
    // The hub hears of it a moment after the node has answered.
    await expect.poll(async () => (await grid.sessions())[1 - doomed], SLOWLY).toBeUndefined();
  },
);

test(
  "plain ChromeDriver gives a browser too, and its refusal is passed on",
  { timeout: 300_000 },
  async () => {
    const [port, debugging] = await freePorts(2);
    startServer(await programPath("chromedriver"), [`--port=${port}`]);
    const url = `http://127.0.0.1:${port}`;
    await vi.waitFor(() => fetch(`${url}/status`), SLOWLY);
    const browser = browserAt(url, { timezoneId: "Asia/Tokyo" });
    browser.capabilities["goog:chromeOptions"].args.push(`remote-debugging-port=${debugging}`);
    const facade = closedAfterTest(createFacade({ browser }));
    const facts = "return page.evaluate(() => [new Date(0).getHours(), innerWidth, innerHeight])";
    expect(await facade.run(facts)).toEqual([9, 1280, 720]);
    const about: any = await (await fetch(`http://127.0.0.1:${debugging}/json/version`)).json();
    const opens = (headers: object) =>
      new Promise((resolve) => {
        const socket = new WebSocket(about.webSocketDebuggerUrl, { headers } as never);
        socket.onopen = () => (socket.close(), resolve(true));
        socket.onerror = () => resolve(false);
      });
    expect([await opens({}), await opens({ origin: url })]).toEqual([true, false]);
    await facade.close();
    expect((await fetch(`${url}/session/${facade.session!.id}/timeouts`)).status).toBe(404);

    const capabilities = { "goog:chromeOptions": { binary: "/no/such/chromium" } };
    await expect(
      createFacade({ browser: { type: "webdriver", url, capabilities } }).snapshot(),
    ).rejects.toMatchObject({
      code: "launch_failed",
      message: expect.stringMatching(/answered 500.*\/no\/such\/chromium/),
    });
  },
);
