import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createFacade, createFacadePool } from "../../src/index.ts";
import { serve } from "../support/site.ts";
import { tempDir } from "../support/temp-dir.ts";
import { API_KEY, browserbaseStandIn, LIVE_URL, SIGNING_KEY } from "./browserbase-stand-in.ts";
import { closedAfterTest, PATIENTLY, startChromium, textOf } from "./chromium.ts";
import { serveLogin } from "./login-site.ts";

describe("a CDP URL", () => {
  test("is disconnected from, never killed, and stays with the first key of a pool", async () => {
    const [site, chromium] = [await serveLogin(), await startChromium()];
    const facade = createFacade({ browser: { type: "cdp", url: chromium.url } });
    await facade.run(site.logIn("ann"));
    await facade.run("await browser.close()");
    expect(chromium.running()).toHaveLength(1);

    const pool = createFacadePool({ allowPrivate: true, browser: chromium.wsUrl });
    expect(await (await pool.get("ann")).run(site.whoAmI)).toEqual(["ann", "ann"]);
    const answered = vi.fn();
    const other = pool.call("bob", "run", { code: "return 'my turn'" }).finally(answered);
    expect(await pool.for("ann").run("await page.waitForTimeout(1_000); return 1")).toBe(1);
    expect(answered).not.toHaveBeenCalled();
    await pool.release("ann");
    expect(textOf(await other)).toMatch(/launch_failed.*another key's tabs/s);
    expect(await pool.for("ann").run(site.whoAmI)).toEqual(["ann", "ann"]);
    await pool.close();
    expect(chromium.running()).toHaveLength(1);
  });

  test("keeps IDs, state, redaction and downloads for the next facade", async () => {
    const attachment = { "content-disposition": "attachment; filename=a.txt" };
    const site = await serve({
      "/": `<button onclick="document.title = 'clicked'">Add</button><input>`,
      "/file": (_, response) => response.writeHead(200, attachment).end("between"),
    });
    onTestFinished(site.close);
    const [{ url }, artifactRoot] = [await startChromium(), tempDir()];
    const attach = (more = {}) =>
      closedAfterTest(createFacade({ browser: url, artifactRoot, ...more }));
    const first = attach({ secrets: { PIN: { value: "hunter2", domains: [site.origin] } } });
    await first.run(
      `await page.goto("${site.origin}"); await page.fill("input", "%PIN%"); state.n = 7`,
    );
    const [, id] = /\[(\d+-\d+)\] button/.exec(await first.snapshot())!;
    await first.run(`await page.evaluate("void setTimeout(() => location = '/file', 1500)")`);
    await first.close();
    await vi.waitUntil(() => site.requests.join().includes("/file"), PATIENTLY);

    const second = attach();
    await second.runActions([{ op: "click", id }]);
    expect(await second.run("return [state.n, await page.title()]")).toEqual([7, "clicked"]);
    expect(await second.run(`return page.evaluate("document.querySelector('input').value")`)).toBe(
      "%PIN%",
    );
    expect(readFileSync(join(artifactRoot, "downloads/a.txt"), "utf8")).toBe("between");
  });
});

test("a CDP URL at which nothing listens is named", async () => {
  const site = await serveLogin();
  site.close();
  await expect(createFacade({ browser: site.origin }).snapshot()).rejects.toMatchObject({
    code: "launch_failed",
    message: expect.stringContaining(`nothing listens at ${site.origin}`),
  });
});

describe("a stand-in for Browserbase", () => {
  const RELEASED = {
    "POST /v1/sessions/session-1": { status: "REQUEST_RELEASE" },
    "DELETE /v1/extensions/extension-1": false,
  };

  test("gives a session, which is released on close", async () => {
    const [site, { browser, received }] = [await serveLogin(), await browserbaseStandIn()];
    const facade = createFacade({ browser: { ...browser, projectId: "p", timeoutSeconds: 600 } });
    await facade.run(site.logIn("ann"));
    expect(await facade.run(site.whoAmI)).toEqual(["ann", "ann"]);
    expect(received["POST /v1/sessions"]).toMatchObject({ projectId: "p", timeout: 600 });
    expect(received).not.toMatchObject(RELEASED);
    await facade.close();
    expect(received).toMatchObject(RELEASED);
  });

  test("keeps a keepAlive session, which can be attached to and then released", async () => {
    const [site, { browser, received }] = [await serveLogin(), await browserbaseStandIn()];
    const first = createFacade({
      browser: { ...browser, keepAlive: true, timezoneId: "Asia/Tokyo" },
    });
    expect(first.session).toBeUndefined();
    await first.run(site.logIn("ann"));
    expect(await first.run("return page.evaluate(() => new Date(0).getHours())")).toBe(9);
    expect(received["POST /v1/sessions"]).not.toHaveProperty("timezoneId");
    expect(first.session).toEqual({ id: "session-1", liveUrl: LIVE_URL });
    await first.close();

    for (const keepAlive of [undefined, false]) {
      expect(received).not.toHaveProperty(["POST /v1/sessions/session-1"]);
      const next = closedAfterTest(
        createFacade({
          browser: { ...browser, sessionId: "session-1", keepAlive },
        }),
      );
      expect(await next.run(site.whoAmI)).toEqual(["ann", "ann"]);
      await next.close();
    }
    expect(received["POST /v1/sessions/session-1"]).toEqual({ status: "REQUEST_RELEASE" });
  });

  test("has its refusals passed on, and its Retry-After honoured within a bound", async () => {
    const { browser, refusals, api } = await browserbaseStandIn();
    const facade = closedAfterTest(createFacade({ browser }));
    const busy = (seconds: string) => ({
      status: 429,
      message: "Too many sessions",
      headers: { "retry-after": seconds },
    });
    for (const [refusal, told] of [
      [{ status: 400, message: "body/region is wrong" }, "400: body/region is wrong"],
      [
        { status: 402, message: `No minutes are left for ${API_KEY}` },
        "402: No minutes are left for [redacted]",
      ],
      [busy("45"), "429: Too many sessions (it asks to wait 45 s)"],
    ] as const) {
      refusals["/v1/sessions"] = [refusal];
      expect(textOf(await facade.call("snapshot"))).toContain(told);
    }
    // More than the SDK itself would try.
    refusals["/v1/sessions"] = [busy("0"), busy("0"), busy("0")];
    refusals["/v1/extensions"] = [busy("0")];
    expect(await facade.run("return 1")).toBe(1);
    expect(api.requests.filter((url) => url.endsWith("/v1/sessions"))).toHaveLength(7);
  });

  test("whose browser dies is described without its keys, and released", async () => {
    const { browser, received, chromium } = await browserbaseStandIn();
    const facade = createFacade({ browser: { ...browser, timeoutSeconds: 600 } });
    await facade.run("1");
    chromium.kill();
    const result = await facade.call("snapshot");
    expect(facade.sessionLoss).toMatchObject({
      provider: "browserbase",
      sessionId: "session-1",
      sessionTimeoutMs: 600_000,
    });
    expect(JSON.stringify([result, facade.sessionLoss])).not.toMatch(
      new RegExp(`${API_KEY}|${SIGNING_KEY}`),
    );
    await facade.close();
    expect(received).toMatchObject(RELEASED);
  });

  test("is released when the start fails half-way, and a wrong key is named", async () => {
    const { browser, received } = await browserbaseStandIn({ withExtension: false });
    const refused = createFacade({ browser: { ...browser, apiKey: "wrong-key" } }).snapshot();
    await expect(refused).rejects.toThrow("401");
    await expect(createFacade({ browser }).snapshot()).rejects.toMatchObject({
      code: "launch_failed",
    });
    expect(received).toMatchObject(RELEASED);
  });
});
