import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { CHROME, LOOPBACK_ONLY } from "../support/local.ts";

const FLAGS = [
  "--headless",
  "--remote-debugging-port=0",
  "--remote-allow-origins=*",
  "--enable-unsafe-extension-debugging",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--window-size=1280,720",
  LOOPBACK_ONLY,
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

export interface RemoteBrowser {
  /** Its endpoint, through the delay. */
  far: string;
  close(): Promise<void>;
}

function forward(from: Socket, to: Socket, delayMs: number): void {
  from.setNoDelay(true);
  // Timers of one length fire in the order in which they were set.
  from.on("data", (data) => setTimeout(() => to.write(data), delayMs));
  from.on("close", () => setTimeout(() => to.destroy(), delayMs));
  from.on("error", () => from.destroy());
}

async function endpointIn(output: NodeJS.ReadableStream): Promise<URL> {
  for await (const line of createInterface(output)) {
    const url = /^DevTools listening on (\S+)/.exec(line)?.[1];
    if (url) return new URL(url);
  }
  throw new Error(`${CHROME} did not start.`);
}

/** A browser behind a proxy on loopback that adds `roundTripMs` to every exchange. */
export async function remoteBrowser(roundTripMs: number): Promise<RemoteBrowser> {
  const profile = await mkdtemp(join(tmpdir(), "bench-"));
  const chrome = spawn(CHROME, [...FLAGS, `--user-data-dir=${profile}`, "about:blank"], {
    stdio: ["ignore", "ignore", "pipe"],
  });
  const exited = once(chrome, "exit");
  const near = await endpointIn(chrome.stderr);
  chrome.stderr.resume();

  const proxy = createServer((host) => {
    const browser = connect(Number(near.port), "127.0.0.1");
    forward(host, browser, roundTripMs / 2);
    forward(browser, host, roundTripMs / 2);
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  return {
    far: `ws://127.0.0.1:${(proxy.address() as AddressInfo).port}${near.pathname}`,
    async close() {
      proxy.close();
      chrome.kill();
      await exited;
      await rm(profile, { recursive: true, force: true, maxRetries: 10 });
    },
  };
}
