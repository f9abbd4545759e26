import type { Protocol } from "devtools-protocol";
import { LRUCache } from "lru-cache";
import type { BrowserSource, Lease } from "../browser/browser-source.ts";
import type { FacadeOptions } from "../options/options.ts";
import { socketOf } from "../transport/stagehand-internals.ts";
import { ignore, within } from "../waits.ts";

const REMEMBERED = 10_000;
const ANSWER_MS = 30_000;
const TAKEN =
  "the pool's option browser leads to one that has another key's tabs and logins. Give each key its own with optionsFor, or always use one key";

/** One URL may lead to the same browser each time, or to a new one. Only the browser can tell. */
async function identityOf({ provider, stagehand }: Lease): Promise<string | undefined> {
  const socket = provider === "cdp" ? socketOf(stagehand) : undefined;
  const contexts =
    socket && (await within(ANSWER_MS, socket.sendCommand("Target.getBrowserContexts")));
  return (contexts as Protocol.Target.GetBrowserContextsResponse | undefined)
    ?.defaultBrowserContextId;
}

/** A browser that was only attached to outlasts its facade, so it stays with the first key that used it. */
export class BrowserOwners {
  readonly #keys = new LRUCache<string, string>({ max: REMEMBERED });

  onlyFor<Source extends BrowserSource>(
    key: string,
    source: Source,
    { browser: given }: FacadeOptions,
  ): Source {
    const named =
      typeof given === "object" && given.type === "browserbase" ? given.sessionId : undefined;
    const acquire = async (stop: AbortSignal): Promise<Lease> => {
      const lease = await source.acquire(stop);
      try {
        const browser = named ?? (await identityOf(lease));
        if (browser === undefined) return lease;
        if ((this.#keys.get(browser) ?? key) !== key) throw new Error(TAKEN);
        this.#keys.set(browser, key);
        return lease;
      } catch (error) {
        await lease.close(false).catch(ignore);
        throw error;
      }
    };
    return { ...source, acquire };
  }
}
