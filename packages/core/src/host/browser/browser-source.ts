import type { Stagehand, StagehandBrowser } from "@browserbasehq/stagehand";
import type { RemoteSession, SessionLoss } from "../call/results.ts";
import { ignore, within } from "../waits.ts";

const CLOSE_MS = 15_000;

/** What a provider says of the browser that it gave. */
interface Provided {
  session?: RemoteSession;
  sessionTimeoutMs?: number | undefined;
  /** The browser's endpoint as seen from inside it, if that differs from the host's. */
  workerEndpoint?: string;
  /** Aborts once the provider says that it cannot reach the browser, whose silence is then no pause. */
  unreachable?: AbortSignal;
}

/** A browser that has no Stagehand yet. */
export interface Acquired extends Provided {
  browser: StagehandBrowser;
  /** `used` is false if no facade ever got to work with it. */
  release: (used: boolean) => Promise<void>;
}

/** A Stagehand, and what a facade knows of its browser. */
export interface Lease extends Provided {
  stagehand: Stagehand;
  provider: SessionLoss["provider"];
  /** When the browser was acquired, if the facade did that. */
  since?: number;
  /** Closes the browser. One that `createFacade` only connected to is disconnected from. */
  close(used: boolean): Promise<void>;
}

export interface BrowserSource {
  /** Whether the facade acquires the browser, and so has to give it back. */
  owned: boolean;
  /** `stop` ends a wait for a provider that has no room. */
  acquire(stop: AbortSignal): Promise<Lease>;
}

/** The caller's Stagehand. Only `browser.close()` in run code closes it. */
export function borrow(stagehand: Stagehand): BrowserSource {
  const lease: Lease = {
    stagehand,
    provider: stagehand.browser?.provider,
    async close() {
      // The browser is closed even if Stagehand is not, and the first error is the one reported.
      const closing = within(CLOSE_MS, stagehand.close());
      await closing.catch(ignore);
      await Promise.all([closing, within(CLOSE_MS, stagehand.browser.close())]);
    },
  };
  return { owned: false, acquire: () => Promise.resolve(lease) };
}
