import type { StagehandBrowser } from "@browserbasehq/stagehand";
import { errnoOf } from "../../errors.ts";
import type { CdpBrowser } from "../../options/browser-options.ts";
import { ignore, sleep, within } from "../../waits.ts";
import type { Acquired } from "../browser-source.ts";
import { explainMissingExtension, loadStagehand } from "../load-stagehand.ts";

/** Time for a browser that was started a moment ago to open its port. */
const LISTENER_MS = 5_000;
const DISCONNECT_MS = 5_000;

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

/** Leaves the browser running. Saying goodbye is a courtesy: the socket is closed in any case. */
export function disconnect(browser: StagehandBrowser): Promise<void> {
  return within(DISCONNECT_MS, browser.disconnect()).catch(ignore);
}

export async function connectCdp(
  { url, headers }: CdpBrowser,
  cdpUrl: string | undefined,
): Promise<Acquired> {
  const [{ localBrowser }] = await Promise.all([loadStagehand(), awaitListener(url)]);
  const browser = await localBrowser
    .connect({ cdpUrl: url, headers, extensionCdpUrl: cdpUrl })
    .catch((error: unknown) => {
      throw new Error(explainMissingExtension(error), { cause: (error as Error).cause });
    });
  return { browser, release: () => disconnect(browser) };
}
