import { fill, messages } from "../../../contract/messages.ts";
import { StagehandFacadeTimeoutError } from "../../errors.ts";
import { isLoopback } from "../../loopback.ts";
import { GRID_WAIT_MS, type WebDriverBrowser } from "../../options/browser-options.ts";
import { ignore, onAbort } from "../../waits.ts";
import type { Acquired } from "../browser-source.ts";
import { chromiumArgs } from "../chromium-args.ts";
import { talkTo } from "../devtools-socket.ts";
import { withFixedOrigin, type PackedExtension } from "../extension-origin.ts";
import { awaitWorker, checkVersion } from "../extension-worker.ts";
import { loadStagehand } from "../load-stagehand.ts";
import { SessionRequest } from "./session-request.ts";
import { RefusalError, WebDriverClient, type WebDriverSession } from "./webdriver-client.ts";

/** Well within the shortest idle limit that servers have by default, which is a minute. */
const TOUCH_MS = 20_000;
const NO_EXTENSION =
  "the session's browser did not load Stagehand's extension. Google Chrome ignores one that WebDriver gives it, so use Chromium or Chrome for Testing";

interface Endpoint {
  url: string;
  headers?: Record<string, string>;
}

let packed: PackedExtension | undefined;

function capabilitiesOf(options: WebDriverBrowser, { base64, origin }: PackedExtension): object {
  const { capabilities = {}, headless = true, viewport } = options;
  const chrome = (capabilities["goog:chromeOptions"] ?? {}) as {
    args?: string[];
    extensions?: string[];
  };
  // ChromeDriver takes an argument with or without its dashes.
  const args = (chrome.args ?? []).map((arg) => arg.replace(/^-*/, "--"));
  return {
    browserName: "chrome",
    // The worker answers dialogs, and waits for pages.
    unhandledPromptBehavior: "ignore",
    pageLoadStrategy: "none",
    ...capabilities,
    "goog:chromeOptions": {
      ...chrome,
      args: [...(headless ? ["--headless"] : []), ...chromiumArgs({ args, viewport }, origin)],
      extensions: [base64, ...(chrome.extensions ?? [])],
    },
  };
}

/** Where the host reaches the session's browser. */
async function endpointOf(
  client: WebDriverClient,
  { capabilities }: WebDriverSession,
): Promise<Endpoint> {
  const offered = URL.parse(capabilities["se:cdp"] ?? "");
  // A Grid names itself by the address that its nodes know, such as a container's.
  if (offered?.pathname.endsWith("/se/cdp")) {
    return {
      url: client.url.origin.replace("http", "ws") + offered.pathname,
      headers: client.headers,
    };
  }
  if (offered) return { url: offered.href };
  const address = capabilities["goog:chromeOptions"]?.debuggerAddress;
  if (!address) throw new Error("the WebDriver session has no CDP endpoint. Ask for Chromium");
  if (!isLoopback(client.url.href)) {
    throw new Error(
      "the session's CDP endpoint is open only on its own machine. Put a Selenium Grid in front of the driver",
    );
  }
  const response = await fetch(`http://${address}/json/version`, {
    signal: AbortSignal.timeout(TOUCH_MS),
  });
  return {
    url: ((await response.json()) as { webSocketDebuggerUrl: string }).webSocketDebuggerUrl,
  };
}

/** Where the worker reaches its own browser, without going out to the grid and back. */
function innerEndpointOf(endpoint: Endpoint, { capabilities }: WebDriverSession): Promise<string> {
  return talkTo(endpoint, async (send) => {
    await checkVersion(send);
    const evaluate = await awaitWorker(send);
    if (!evaluate) throw new Error(NO_EXTENSION);
    const address = capabilities["goog:chromeOptions"]?.debuggerAddress;
    const page = JSON.stringify(`http://${address}/json/version`);
    const url =
      address &&
      (await evaluate(`fetch(${page}).then(async (it) => (await it.json()).webSocketDebuggerUrl)`));
    return typeof url === "string" ? url : endpoint.url;
  });
}

/** Gives the function that opens a session on a WebDriver server, waiting while that is full. */
export function webDriverOpener(
  options: WebDriverBrowser,
  cdpUrl: string | undefined,
): (stop: AbortSignal) => Promise<Acquired> {
  const client = new WebDriverClient(options.url);
  const request = new SessionRequest(client);

  async function takeSession(capabilities: object, stop: AbortSignal): Promise<WebDriverSession> {
    const { waitMs: ms = GRID_WAIT_MS } = options;
    const waiting = new AbortController();
    const full = new StagehandFacadeTimeoutError("pool_full", fill(messages.grid_full, { ms }));
    const timer = setTimeout(() => waiting.abort(full), ms);
    const stopListening = onAbort(stop, () => waiting.abort(stop.reason));
    try {
      return await request.take(capabilities, waiting.signal);
    } finally {
      clearTimeout(timer);
      stopListening();
    }
  }

  return async (stop) => {
    const { localBrowser, getExtensionArchive } = await loadStagehand();
    packed ??= await withFixedOrigin(await getExtensionArchive());
    const session = await takeSession(capabilitiesOf(options, packed), stop);
    const id = session.sessionId;
    try {
      const endpoint = await endpointOf(client, session);
      const inner = await innerEndpointOf(endpoint, session);
      const workerEndpoint = cdpUrl ?? inner;
      const { url, headers } = endpoint;
      const browser = await localBrowser.connect({
        cdpUrl: url,
        headers,
        extensionCdpUrl: workerEndpoint,
      });
      // A hub keeps its side of the socket open when a node dies.
      const doubt = new AbortController();
      const touching = setInterval(() => {
        client.touch(id).catch((error) => error instanceof RefusalError && doubt.abort());
      }, TOUCH_MS).unref();
      function release(): Promise<void> {
        clearInterval(touching);
        // The server may have lost the session together with its browser, and then has nothing to free.
        const isThere = browser.connected && !doubt.signal.aborted;
        return isThere ? client.delete(id) : client.delete(id).catch(ignore);
      }
      return { browser, session: { id }, workerEndpoint, unreachable: doubt.signal, release };
    } catch (error) {
      await client.delete(id).catch(ignore);
      throw error;
    }
  };
}
