import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { connect, createServer, type Socket } from "node:net";
import { join } from "node:path";
import { runInThisContext } from "node:vm";
import { localBrowser } from "@browserbasehq/stagehand";
import { expect, onTestFinished, test, vi } from "vitest";
import { createFacade, StagehandFacadeTools } from "../../src/index.ts";
import { launchStagehand, LOOPBACK_ONLY } from "../support/browser.ts";
import { tempDir } from "../support/temp-dir.ts";
import { closedAfterTest } from "./chromium.ts";

/** A scripted browser that notes its arguments, says `words`, and exits. */
function failingBrowser(words = "") {
  const executablePath = join(tempDir(), "chromium");
  const script = `#!/bin/sh\nprintf '%s\\n' "$@" > "$0.args"\necho '${words}' >&2\nsleep 0.2\nexit 3\n`;
  writeFileSync(executablePath, script, { mode: 0o755 });
  return {
    executablePath,
    args: () => readFileSync(`${executablePath}.args`, "utf8").trim().split("\n"),
  };
}

/** An endpoint through which the browser gives its version as 148. */
async function asOldChrome(endpoint: string) {
  const url = new URL(endpoint);
  const port = Number(url.port);
  const server = createServer((near) => {
    const far = connect(port, "127.0.0.1");
    const relay = (from: Socket, to: Socket, pattern: RegExp, text: string) =>
      from
        .on("data", (data) => to.write(data.toString("latin1").replace(pattern, text), "latin1"))
        .on("error", () => {})
        .on("close", () => to.destroy());
    // Compression would hide the version.
    relay(near, far, /Sec-WebSocket-Extensions:.*\r\n/, "");
    relay(far, near, /Chrome\/\d{3}/, "Chrome/148");
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  url.port = String((server.address() as any).port);
  return url.href;
}

test("a local browser gets every argument that Stagehand's own launcher would give it", async () => {
  const { executablePath, args } = failingBrowser();
  const options = {
    executablePath,
    headless: true,
    ignoreHTTPSErrors: true,
    ignoreDefaultArgs: ["--mute-audio"],
    proxy: { server: "127.0.0.1:1", bypass: "a.test" },
  };
  const flags = () =>
    args().flatMap(
      (arg) =>
        /^--(?:dis|en)able-features=(.*)/.exec(arg)?.[1]!.split(",") ??
        arg.replace(/(-port|-dir|-origins)=.*/, "$1"),
    );
  await expect(localBrowser.launch(options)).rejects.toThrow("exited");
  const theirs = flags();
  await expect(createFacade({ browser: options }).snapshot()).rejects.toThrow("exited");
  expect(flags()).toEqual(expect.arrayContaining(theirs));
  expect(flags()).not.toContain("--mute-audio");
  expect(flags()).toEqual(
    expect.arrayContaining(["HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable"]),
  );
});

test("a browser that stops at once is quoted", async () => {
  const { executablePath } = failingBrowser("[1:1:FATAL:zygote.cc:9] No usable sandbox!");
  await expect(createFacade({ browser: { executablePath } }).snapshot()).rejects.toMatchObject({
    code: "launch_failed",
    message: expect.stringMatching(/with code 3 \(No usable sandbox!\).*chromiumSandbox/),
  });
});

test("the sandbox stays on where CI is set", async () => {
  vi.stubEnv("CI", "true");
  const getuid = vi.spyOn(process, "getuid").mockReturnValue(1000);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    getuid.mockRestore();
  });
  const { executablePath, args } = failingBrowser();
  await expect(createFacade({ browser: { executablePath } }).snapshot()).rejects.toThrow("exited");
  expect(args()).not.toContain("--no-sandbox");
});

test("a managed browser's refusal is explained", async () => {
  const { executablePath } = failingBrowser(
    "DevTools remote debugging is disallowed by the system admin.",
  );
  await expect(createFacade({ browser: { executablePath } }).snapshot()).rejects.toThrow(
    /managed.*RemoteDebuggingAllowed.*CHROME_PATH/,
  );
});

test("a Snap's profile lies where both it and the host can see it, and is removed", async () => {
  const home = tempDir();
  vi.stubEnv("HOME", home);
  onTestFinished(() => void vi.unstubAllEnvs());
  const { executablePath, args } = failingBrowser("as if by /snap/bin/chromium");
  await expect(createFacade({ browser: { executablePath } }).snapshot()).rejects.toThrow("exited");
  const shared = join(home, "snap/chromium/common");
  expect(args().join(" ")).toContain(`--user-data-dir=${shared}/`);
  expect(readdirSync(shared)).toEqual([]);
});

test("a browser whose port was taken in the meantime is started again", async () => {
  const executablePath = join(tempDir(), "chromium");
  const script = `#!/bin/sh
    [ -e "$0.tried" ] && exec '${process.env.CHROME_PATH ?? "chromium"}' "$@"
    touch "$0.tried"; echo 'Cannot start http server for devtools.' >&2; sleep 60`;
  writeFileSync(executablePath, script, { mode: 0o755 });
  const facade = closedAfterTest(
    createFacade({ browser: { executablePath, args: LOOPBACK_ONLY } }),
  );
  expect(await facade.run("return 1")).toBe(1);
});

test("a start names the private part that Stagehand has lost, or a browser that is too old", async () => {
  const { stagehand, browser } = await launchStagehand();
  onTestFinished(() => browser.close());
  const client: any = stagehand.rpcClient;
  async function expectRefusal(pattern: RegExp, options = {}) {
    const tools = closedAfterTest(new StagehandFacadeTools(stagehand, options));
    const refusal = { code: "launch_failed", message: expect.stringMatching(pattern) };
    await expect(tools.diagnose()).rejects.toMatchObject(refusal);
    await expect(tools.snapshot()).rejects.toMatchObject(refusal);
    await tools.close();
  }

  const { browserWebSocketDebuggerUrl, closeController } = client;
  delete client.browserWebSocketDebuggerUrl;
  await expectRefusal(/rpcClient.browserWebSocketDebuggerUrl.*stagehand ~4\.4\.0, and has 4\.4\./);
  delete client.closeController;
  await expectRefusal(/rpcClient.closeController.*stagehand ~4\.4\.0/, {
    cdpUrl: browserWebSocketDebuggerUrl,
  });
  Object.assign(client, { browserWebSocketDebuggerUrl, closeController });

  // Gives Stagehand's socket a `send` of its own, as a release that bound it early would have.
  const inWorker = (code: string) =>
    stagehand.experimentalBatch(runInThisContext(`async (batch) => { ${code} }`));
  await inWorker(`const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (data) { (globalThis.theirs = this).send = send; this.send(data); };
    await batch.context.cookies();
    WebSocket.prototype.send = send;`);
  await expectRefusal(/resume gate/);
  await inWorker("delete theirs.send");

  const cdpUrl = await asOldChrome(client.browserWebSocketDebuggerUrl);
  await expectRefusal(/Chrome\/148.*Chrome 149 or later/, { cdpUrl });
  const tools = closedAfterTest(new StagehandFacadeTools(stagehand));
  expect(await tools.run("return 1")).toBe(1);
});
