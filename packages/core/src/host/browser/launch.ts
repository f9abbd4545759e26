import type { StagehandBrowser } from "@browserbasehq/stagehand";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { errnoOf } from "../errors.ts";
import type { BrowserbaseBrowser, CdpBrowser, LocalBrowser } from "../options/browser-options.ts";
import type { FacadeOptions } from "../options/options.ts";
import { splitProxy } from "../options/proxy.ts";
import { endpointOf } from "../transport/worker-client.ts";
import { ignore, sleep, within } from "../waits.ts";
import type { BrowserSource, Lease } from "./browser-source.ts";
import { chromiumArgs } from "./chromium-args.ts";
import { explainMissingExtension, loadStagehand } from "./load-stagehand.ts";
import { quit } from "./quit.ts";
import { startReaper } from "./reaper.ts";

const RELEASE_MS = 30_000;
/** Time for a browser that was started a moment ago to open its port. */
const LISTENER_MS = 5_000;

interface Acquired {
  browser: StagehandBrowser;
  /** `endpoint` is absent if Stagehand did not start. */
  release(endpoint?: string): Promise<void>;
  sessionTimeoutMs?: number | undefined;
}

/** Stagehand's own words for these do not say how to mend them. */
function explain(error: unknown, { userDataDir, headless }: LocalBrowser): string {
  const reason = explainMissingExtension(error);
  if (/installation not found|executable .* does not exist/.test(reason)) {
    const what = reason.includes("not found") ? "no Chrome or Chromium was found" : reason;
    return `${what}. Install Chrome or Chromium, and set CHROME_PATH or the option browser.executablePath to it`;
  }
  if (!reason.includes("exited before")) return reason;
  if (userDataDir) return `${reason}. Is another browser using the profile ${userDataDir}?`;
  return headless === false ? `${reason}. A headed browser needs a display` : reason;
}

async function launchLocal(given: LocalBrowser): Promise<Acquired> {
  const {
    type: _,
    device: _d,
    userAgent: _u,
    timezoneId: _t,
    acceptDownloads: _a,
    ...options
  } = given;
  // Stagehand leaves its own temporary profile behind when the browser or the host is killed.
  const profile = resolve(
    options.userDataDir || (await mkdtemp(join(tmpdir(), "stagehand-facade-"))),
  );
  const temporary = !options.userDataDir && !options.preserveUserDataDir;
  const reaper = options.keepAlive ? undefined : startReaper(profile, temporary);
  const clear = async (): Promise<void> => {
    await reaper?.reap();
    if (temporary) await rm(profile, { recursive: true, force: true, maxRetries: 5 });
  };
  try {
    const { localBrowser } = await loadStagehand();
    const browser = await localBrowser.launch({
      ...options,
      headless: options.headless ?? true,
      proxy: options.proxy && {
        server: splitProxy(options.proxy).server,
        bypass: options.proxy.bypass,
      },
      userDataDir: profile,
      args: [...chromiumArgs(given), ...(reaper ? [reaper.mark] : [])],
    });
    const release = async (endpoint?: string): Promise<void> => {
      if (!temporary && endpoint && browser.connected) await quit(endpoint).catch(ignore);
      await browser.close().finally(clear);
    };
    return { browser, release };
  } catch (error) {
    await clear().catch(ignore);
    throw new Error(explain(error, options));
  }
}

/** Stagehand retries an address that refuses for a minute, then reports only a timeout. */
async function awaitListener(url: string): Promise<void> {
  const { origin, protocol } = new URL(url);
  if (!protocol.startsWith("http")) return;
  const deadline = Date.now() + LISTENER_MS;
  for (;;) {
    const signal = AbortSignal.timeout(LISTENER_MS);
    const problem = await fetch(origin, { method: "HEAD", redirect: "manual", signal }).then(
      ignore,
      (error: Error) => errnoOf(error.cause),
    );
    if (problem !== "ECONNREFUSED" && problem !== "ENOTFOUND") return;
    if (Date.now() > deadline) throw new Error(`nothing listens at ${origin} (${problem})`);
    await sleep(250);
  }
}

async function connect({ url, headers }: CdpBrowser, cdpUrl?: string): Promise<Acquired> {
  await awaitListener(url);
  const { localBrowser } = await loadStagehand();
  const browser = await localBrowser
    .connect({ cdpUrl: url, headers, extensionCdpUrl: cdpUrl })
    .catch((error: unknown) => {
      throw new Error(explainMissingExtension(error), { cause: error });
    });
  return {
    browser,
    // With the connection gone, there is nothing left to give back.
    release: () => (browser.connected ? browser.disconnect() : browser.disconnect().catch(ignore)),
  };
}

async function launchBrowserbase(options: BrowserbaseBrowser): Promise<Acquired> {
  const { type: _, timeoutSeconds, ...rest } = options;
  const seconds = timeoutSeconds ?? rest.api_timeout;
  const { browserbase } = await loadStagehand();
  const browser = await browserbase.launch({ ...rest, ...(seconds && { api_timeout: seconds }) });
  return { browser, release: () => browser.close(), sessionTimeoutMs: seconds && seconds * 1000 };
}

/** Launches or connects when asked. A start that fails half-way releases what it had acquired. */
export function launcher({ browser: given = {}, cdpUrl }: FacadeOptions): BrowserSource {
  const options = typeof given === "string" ? { type: "cdp" as const, url: given } : { ...given };

  function open(): Promise<Acquired> {
    if (options.type === "cdp") return connect(options, cdpUrl);
    if (options.type === "webdriver") throw new Error("WebDriver is not available yet");
    return options.type === "browserbase" ? launchBrowserbase(options) : launchLocal(options);
  }

  async function acquire(): Promise<Lease> {
    const since = Date.now();
    const acquired = await open();
    const { browser, sessionTimeoutMs } = acquired;
    let endpoint: string | undefined;
    const close = (): Promise<void> => within(RELEASE_MS, acquired.release(endpoint));
    try {
      const { Stagehand } = await loadStagehand();
      const stagehand = await Stagehand.create({ browser, logging: { level: "off" } });
      endpoint = endpointOf(stagehand);
      return { stagehand, provider: options.type ?? "local", since, sessionTimeoutMs, close };
    } catch (error) {
      await close().catch(ignore);
      throw error;
    }
  }

  return { owned: true, acquire };
}
