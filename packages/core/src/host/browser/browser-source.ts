import type { Stagehand } from "@browserbasehq/stagehand";
import type { SessionLoss } from "../call/results.ts";
import { ignore, within } from "../waits.ts";

const CLOSE_MS = 15_000;

/** A Stagehand, and what a facade knows of its browser. */
export interface Lease {
  stagehand: Stagehand;
  provider: SessionLoss["provider"];
  /** When the browser was acquired, if the facade did that. */
  since?: number;
  sessionTimeoutMs?: number | undefined;
  /** Closes the browser. One that `createFacade` only connected to is disconnected from. */
  close(): Promise<void>;
}

export interface BrowserSource {
  /** Whether the facade acquires the browser, and so has to give it back. */
  owned: boolean;
  acquire(): Promise<Lease>;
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
