import type { BrowserSource, Lease } from "../browser/browser-source.ts";
import { debug } from "../debug.ts";
import { ignore, onAbort } from "../waits.ts";

interface Spare {
  /** `undefined` if the start failed. */
  lease: Promise<Lease | void>;
  stop: AbortController;
}

/** Where one key's browser comes from. */
export interface KeySource extends BrowserSource {
  /** Sets the oldest spare aside for this key, if there is one. */
  claimSpare(): void;
  /** Closes a spare that was set aside and never used. */
  dropSpare(): Promise<void>;
}

/** Browsers that are started before their keys come. Each goes to one key, and never comes back. */
export class Spares {
  readonly #newSource: () => BrowserSource;
  readonly #spares: Spare[] = [];
  readonly #closing = new Set<Promise<void>>();

  constructor(newSource: () => BrowserSource) {
    this.#newSource = newSource;
  }

  /** Starts or closes browsers until there are `count`. Settles when all that were closed are gone. */
  async keep(count: number): Promise<void> {
    while (this.#spares.length < count) {
      const stop = new AbortController();
      this.#spares.push({ lease: this.#newSource().acquire(stop.signal).catch(ignore), stop });
    }
    for (const spare of this.#spares.splice(count)) void this.#close(spare);
    await Promise.all(this.#closing);
  }

  /** Gives the key's spare first, and otherwise a browser from `own`. */
  sourceFor(own: BrowserSource): KeySource {
    const claimed: Spare[] = [];
    return {
      owned: true,
      claimSpare: () => void claimed.push(...this.#spares.splice(0, 1)),
      dropSpare: async () => {
        const spare = claimed.pop();
        if (spare) await this.#close(spare);
      },
      acquire: async (stop) => {
        const spare = claimed.pop();
        const lease = spare && (await this.#ifAlive(spare, stop));
        if (lease) return lease;
        // A spare may be closing to make room for this browser.
        await Promise.all(this.#closing);
        stop.throwIfAborted();
        return await own.acquire(stop);
      },
    };
  }

  async #ifAlive(spare: Spare, stop: AbortSignal): Promise<Lease | undefined> {
    const lease = await spare.lease.finally(onAbort(stop, () => spare.stop.abort(stop.reason)));
    if (lease && lease.stagehand.browser.connected) return lease;
    debug("pool", "a spare browser had died or not started, so another is started");
    await this.#close(spare);
    return undefined;
  }

  #close({ lease, stop }: Spare): Promise<void> {
    stop.abort(new Error("The spare browser is no longer wanted."));
    const closing = lease.then((it) => (it ? it.close(false) : undefined)).catch(ignore);
    this.#closing.add(closing);
    return closing.finally(() => this.#closing.delete(closing));
  }
}
