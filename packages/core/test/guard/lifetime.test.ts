import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createFacade, createFacadePool, StagehandFacadeTools } from "../../src/index.ts";
import { launchStagehand } from "../support/browser.ts";
import { tempDir } from "../support/temp-dir.ts";
import { connectAsOwner, PATIENTLY, textOf, trackedChromium } from "./chromium.ts";
import { serveLogin } from "./login-site.ts";

function launch(options: any = {}) {
  const chromium = trackedChromium();
  const onSessionLost = vi.fn();
  const browser = { ...chromium.browser, ...options.browser };
  const facade = createFacade({ ...options, browser, onSessionLost });
  onTestFinished(() => facade.close());
  async function expectNothingLeft() {
    await facade.close();
    await chromium.allGone();
    expect(chromium.profiles().filter((path) => existsSync(path))).toEqual([]);
    expect(chromium.temporaryFiles()).toEqual([]);
  }
  return { chromium, facade, onSessionLost, expectNothingLeft };
}

const LOST = { name: "StagehandFacadeSessionLostError", code: "session_lost" };
const caught = (call: Promise<unknown>) => call.catch((error) => error);

describe("loss", () => {
  test("a killed browser fails the running, queued and later calls", async () => {
    const site = await serveLogin();
    const { chromium, facade, onSessionLost, expectNothingLeft } = launch();
    expect(chromium.pids()).toEqual([]);
    const calls = [
      facade.run(`await page.goto("${site.origin}/silent")`),
      facade.snapshot(),
      facade.run(site.logIn("ann")),
    ].map(caught);
    await vi.waitUntil(() => site.requests.length, PATIENTLY);
    chromium.kill();
    expect(await Promise.all(calls)).toMatchObject([LOST, LOST, LOST]);
    expect(await facade.call("snapshot")).toMatchObject({ isError: true, terminal: true });
    expect(onSessionLost.mock.calls).toEqual([[facade.sessionLoss]]);
    expect(facade.sessionLoss).toMatchObject({ tool: "run", provider: "local" });
    expect(facade.sessionLoss!.sessionAgeMs).toBeGreaterThan(0);
    await expectNothingLeft();
  });

  test("a worker that was stopped between calls is loss, without another call", async () => {
    const { chromium, facade, expectNothingLeft } = launch();
    await facade.run("1");
    const owner = await connectAsOwner(chromium.endpoint());
    const page = await owner.attach("page", "");
    page("ServiceWorker.enable");
    page("ServiceWorker.stopAllWorkers");
    await vi.waitUntil(() => facade.sessionLoss, PATIENTLY);
    expect(await caught(facade.run("1"))).toMatchObject(LOST);
    await expectNothingLeft();
  });

  test("a worker that spins is loss long before the call's deadline", async () => {
    const { chromium, facade, expectNothingLeft } = launch({ timeouts: { runMs: 600_000 } });
    await facade.call("snapshot");
    const owner = await connectAsOwner(chromium.endpoint());
    (await owner.attach("service_worker", ""))("Runtime.evaluate", { expression: "for (;;);" });
    await owner.targets();
    expect(await caught(facade.run("1"))).toMatchObject(LOST);
    await expectNothingLeft();
  });
});

test("closing a frozen browser ends it, and says that the login was not saved", async () => {
  const storageState = join(tempDir(), "login.json");
  const { chromium, facade, expectNothingLeft } = launch({ storageState });
  expect(await facade.diagnose()).toEqual({
    stagehand: expect.stringMatching(/^4\.4\./),
    browser: expect.stringMatching(/Chrome\/\d+/),
  });
  process.kill(-chromium.pids()[0]!, "SIGSTOP");
  expect(await caught(facade.close())).toMatchObject({
    code: "storage_state",
    message: expect.stringContaining("cannot be saved: the browser stopped answering"),
  });
  expect(existsSync(storageState)).toBe(false);
  await expectNothingLeft();
});

test("browser.close() closes the caller's Stagehand once the call has finished", async () => {
  const { stagehand, browser } = await launchStagehand();
  onTestFinished(() => browser.close());
  const onCloseRequested = vi.fn();
  const code = "await browser.close(); return 'finished'";
  const hooked = new StagehandFacadeTools(stagehand, { onCloseRequested });
  expect(await hooked.run(code)).toBe("finished");
  expect([onCloseRequested.mock.calls.length, browser.closed]).toEqual([1, false]);

  const tools = new StagehandFacadeTools(stagehand);
  expect(await tools.run(code)).toBe("finished");
  expect([stagehand.initialized, browser.closed]).toEqual([false, true]);
  for (const each of [hooked, tools]) {
    expect(await caught(each.snapshot())).toMatchObject({ code: "closed" });
    expect(each.sessionLoss).toBeUndefined();
  }
});

test("a start that fails half-way leaves no browser, and closing during a start none", async () => {
  const site = await serveLogin();
  // The site is no browser, so the worker's own connection is refused.
  const failing = launch({ cdpUrl: `ws://127.0.0.1:${site.port}/?token=hunter2` });
  const result = await failing.facade.call("snapshot");
  expect(result.isError).toBe(true);
  expect(textOf(result)).not.toContain("hunter2");
  await failing.chromium.allGone();

  const { facade, chromium, expectNothingLeft } = launch();
  const call = caught(facade.snapshot());
  await vi.waitUntil(() => chromium.pids().length, PATIENTLY);
  await expectNothingLeft();
  expect(await call).toMatchObject({ code: "closed" });
});

test("no browser outlives a killed host, even with its worker blocked", async () => {
  const chromium = trackedChromium();
  const entry = new URL("../../dist/index.mjs", import.meta.url).href;
  const program = `import { createFacade } from "${entry}";
    console.log(await createFacade(${JSON.stringify({ browser: chromium.browser })}).run("return 1"))`;
  const host = spawn(process.execPath, ["--input-type=module", "-e", program]);
  onTestFinished(() => void host.kill("SIGKILL"));
  await once(host.stdout, "data");
  const owner = await connectAsOwner(chromium.endpoint());
  (await owner.attach("service_worker", ""))("Runtime.evaluate", { expression: "for (;;);" });
  await owner.targets();
  host.kill("SIGKILL");
  await chromium.allGone();
  await vi.waitUntil(() => !existsSync(chromium.profiles()[0]!), PATIENTLY);
  expect(chromium.temporaryFiles()).toEqual([]);
});

test("a login lasts in a profile, which only one browser can use at a time", async () => {
  const site = await serveLogin();
  const browser = { userDataDir: join(tempDir(), "profile") };
  const first = launch({ browser }).facade;
  await first.run(site.logIn("ann"));
  const second = launch({ browser }).facade;
  expect(await caught(second.snapshot())).toMatchObject({
    message: expect.stringMatching(/profile/),
  });
  expect(await first.run(site.whoAmI)).toEqual(["ann", "ann"]);
  await first.close();
  expect(await second.run(site.whoAmI)).toEqual(["ann", "ann"]);
});

test("a pool keeps keys apart, and replaces a killed browser with its saved login", async () => {
  const site = await serveLogin();
  const chromium = trackedChromium();
  const dir = tempDir();
  const storageState = join(dir, "{key}.json");
  const pool = createFacadePool({
    allowPrivate: true,
    max: 2,
    browser: chromium.browser,
    storageState,
  });
  onTestFinished(() => pool.close());
  for (const key of ["ann", "bob"]) await (await pool.get(key)).run(site.logIn(key));
  await (await pool.get("ann")).saveStorageState();

  chromium.kill(0);
  expect(await pool.call("ann", "snapshot")).toMatchObject({ terminal: true });
  expect(await (await pool.get("bob")).run(site.whoAmI)).toEqual(["bob", "bob"]);
  const told = textOf(await pool.call("ann", "run", { code: site.whoAmI }));
  expect(told).toMatch(/was lost.*"ann".*"ann"/s);

  await pool.close();
  await chromium.allGone();
  expect(readFileSync(join(dir, "bob.json"), "utf8")).toContain('"bob"');
  expect(statSync(join(dir, "bob.json")).mode & 0o777).toBe(0o600);
});
