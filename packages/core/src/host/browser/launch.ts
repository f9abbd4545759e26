import { debug } from "../debug.ts";
import { messageOf } from "../errors.ts";
import type { BrowserOptions } from "../options/browser-options.ts";
import type { FacadeOptions } from "../options/options.ts";
import { socketOf } from "../transport/stagehand-internals.ts";
import { ignore, sleep, within } from "../waits.ts";
import type { Acquired, BrowserSource, Lease } from "./browser-source.ts";
import { loadStagehand } from "./load-stagehand.ts";
import { launchLocal } from "./local/launch-local.ts";
import { openBrowserbase } from "./remote/browserbase.ts";
import { connectCdp } from "./remote/connect-cdp.ts";
import { webDriverOpener } from "./remote/webdriver.ts";

const RELEASE_MS = 30_000;
/** How long a facade waits for another to let go of a browser. It outlasts a run's default deadline. */
const TURN_MS = 90_000;
const TURN_LOOK_MS = 250;
/** Stagehand says so only in words. Nothing has been done to the browser, so asking again is safe. */
const TAKEN = /A Stagehand (?:client is already connected|instance is already initialized)/;

function openerOf(
  options: BrowserOptions,
  cdpUrl: string | undefined,
): (stop: AbortSignal) => Promise<Acquired> {
  if (options.type === "cdp") return () => connectCdp(options, cdpUrl);
  if (options.type === "webdriver") return webDriverOpener(options, cdpUrl);
  if (options.type === "browserbase") return (stop) => openBrowserbase(options, stop);
  return () => launchLocal(options);
}

/** Launches or connects when asked. A start that fails half-way releases what it had acquired. */
export function launcher({ browser: given = {}, cdpUrl }: FacadeOptions): BrowserSource {
  const options = typeof given === "string" ? { type: "cdp" as const, url: given } : { ...given };
  const provider = options.type ?? "local";
  const open = openerOf(options, cdpUrl);

  async function acquire(stop: AbortSignal): Promise<Lease> {
    const since = Date.now();
    const { browser, release, ...known } = await open(stop);
    try {
      const { Stagehand } = await loadStagehand();
      const stagehand = await Stagehand.create({ browser, logging: { level: "off" } });
      debug("browser", `a ${provider} browser was ready after ${Date.now() - since} ms`);
      const socket = socketOf(stagehand);
      // A socket to a browser that has gone silent would keep the process alive.
      const close = (used: boolean): Promise<void> =>
        within(RELEASE_MS, release(used)).finally(() => socket?.close());
      return { ...known, stagehand, provider, since, close };
    } catch (error) {
      await within(RELEASE_MS, release(false)).catch(ignore);
      throw error;
    }
  }

  async function acquireInTurn(stop: AbortSignal): Promise<Lease> {
    for (const deadline = Date.now() + TURN_MS; ; stop.throwIfAborted()) {
      try {
        return await acquire(stop);
      } catch (error) {
        if (![error, (error as Error).cause].some((it) => TAKEN.test(messageOf(it)))) throw error;
        if (Date.now() > deadline)
          throw new Error(`another facade has been attached to it for over ${TURN_MS} ms`);
        await sleep(TURN_LOOK_MS * (1 + Math.random()), stop);
      }
    }
  }

  return { owned: true, acquire: acquireInTurn };
}
