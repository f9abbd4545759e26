import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { LOOPBACK_ONLY } from "../support/loopback.ts";
import { tempDir } from "../support/temp-dir.ts";

export const PATIENTLY = { timeout: 30_000, interval: 50 };

/** Each browser leads its own process group. A zombie has ended, and only waits for its parent. */
function isRunning(group: number) {
  const table = execFileSync("ps", ["-A", "-o", "pgid=,stat="], { encoding: "utf8" });
  return new RegExp(`^\\s*${group}\\s+[^Z\\s]`, "m").test(table);
}

/** Launch options whose executable notes each browser's process ID and arguments. */
export function trackedChromium() {
  const dir = tempDir();
  const [executablePath, log] = [join(dir, "chromium"), join(dir, "log")];
  const temporary = tempDir();
  // Read now, because a test may set CHROME_PATH to this very script.
  const real = process.env.CHROME_PATH ?? "chromium";
  const script = `#!/bin/sh\necho "$$ $*" >> '${log}'\nTMPDIR='${temporary}' exec '${real}' "$@"\n`;
  writeFileSync(executablePath, script, { mode: 0o755 });
  const lines = () => (existsSync(log) ? readFileSync(log, "utf8").trim().split("\n") : []);
  const pids = () => lines().map((line) => Number.parseInt(line));
  const running = () => pids().filter(isRunning);
  onTestFinished(() => {
    for (const pid of running()) process.kill(-pid, "SIGKILL");
  });
  return {
    browser: { executablePath, args: LOOPBACK_ONLY },
    pids,
    running,
    commandLines: lines,
    /** What the browsers have left in their temporary directory. */
    temporaryFiles: () => readdirSync(temporary),
    profiles: () => lines().map((line) => /--user-data-dir=(\S+)/.exec(line)![1]!),
    endpoint: (index = 0) =>
      `http://127.0.0.1:${/--remote-debugging-port=(\d+)/.exec(lines()[index]!)![1]}`,
    kill: (index = 0) => process.kill(-pids()[index]!, "SIGKILL"),
    allGone: () => vi.waitFor(() => expect(running()).toEqual([]), PATIENTLY),
  };
}

/** A Chromium that no Stagehand launched, as a browser fleet would offer it. */
export async function startChromium(firstArgs: string[] = []) {
  const profile = tempDir();
  const tracked = trackedChromium();
  const args = [
    ...firstArgs,
    ...LOOPBACK_ONLY,
    "--headless",
    "--no-sandbox",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup",
    "--enable-unsafe-extension-debugging",
    "--remote-allow-origins=*",
    "--remote-debugging-port=0",
    `--user-data-dir=${profile}`,
    "about:blank",
  ];
  spawn(tracked.browser.executablePath, args, { detached: true, stdio: "ignore" });
  const [, port, path] = await vi.waitUntil(() => {
    const file = join(profile, "DevToolsActivePort");
    return existsSync(file) && /(\d+)\n(\S+)/.exec(readFileSync(file, "utf8"));
  }, PATIENTLY);
  return { ...tracked, url: `http://127.0.0.1:${port}`, wsUrl: `ws://127.0.0.1:${port}${path}` };
}

/** The test's own connection to a browser that it started, for acting as the browser's owner. */
export async function connectAsOwner(endpoint: string) {
  const { webSocketDebuggerUrl }: any = await (await fetch(`${endpoint}/json/version`)).json();
  const socket = new WebSocket(webSocketDebuggerUrl);
  await once(socket, "open");
  onTestFinished(() => socket.close());
  const events = new Set<string>();
  const waiting = new Map<number, (reply: any) => void>();
  socket.addEventListener("message", ({ data }) => {
    const reply = JSON.parse(data);
    events.add(reply.method);
    waiting.get(reply.id)?.(reply);
  });

  async function send(method: string, params = {}, sessionId?: string) {
    const id = waiting.size + 1;
    socket.send(JSON.stringify({ id, method, params, sessionId }));
    const { result, error } = await new Promise<any>((resolve) => waiting.set(id, resolve));
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  }
  async function targets(type = "page"): Promise<{ targetId: string; url: string }[]> {
    const { targetInfos } = await send("Target.getTargets");
    return targetInfos.filter((target: any) => target.type === type);
  }
  async function attach(type: string, url: string) {
    const { targetId } = (await targets(type)).find((target) => target.url.includes(url))!;
    const { sessionId } = await send("Target.attachToTarget", { targetId, flatten: true });
    /** Does not wait, because these commands are the faults. */
    return (method: string, params = {}) => void send(method, params, sessionId).catch(() => {});
  }
  async function close(type: string, url = "") {
    const doomed = (await targets(type)).filter((target) => target.url.includes(url));
    expect(doomed).not.toEqual([]);
    for (const { targetId } of doomed) await send("Target.closeTarget", { targetId });
    const ids = new Set(doomed.map(({ targetId }) => targetId));
    await vi.waitUntil(
      async () => !(await targets(type)).some(({ targetId }) => ids.has(targetId)),
      PATIENTLY,
    );
  }
  const heard = (event: string) => vi.waitUntil(() => events.has(event), PATIENTLY);
  return { heard, send, targets, attach, close };
}

export function textOf({ content }: { content: any[] }): string {
  return content.map((part) => part.text ?? "").join("\n");
}

/** Closes a facade or a pool when the test ends, if the test has not. */
export function closedAfterTest<T extends { close(): Promise<void> }>(closable: T): T {
  onTestFinished(() => closable.close());
  return closable;
}
