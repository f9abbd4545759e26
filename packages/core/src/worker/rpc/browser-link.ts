import { fill, messages } from "../../contract/messages.ts";
import type { Install, Settings } from "../../protocol/wire.ts";
import type { Browser } from "../browser/model.ts";
import { debug } from "../kernel/debug.ts";
import { Emitter } from "../kernel/emitter.ts";
import { CallError, ignore } from "../kernel/errors.ts";
import { ViewersByFacade } from "../person/viewers.ts";
import { voidAllIds } from "../snapshot/ids.ts";
import { connect } from "./connect.ts";

/** The pauses before the tries to connect again. */
const RECONNECT_DELAYS_MS = [0, 100, 400, 1_000, 2_500];
const NEXT_ROUND_MS = 10_000;

const RECONNECTED =
  "The connection to the browser dropped and was made again. The tabs are as they were, but all IDs are void. Unsaved downloads, init scripts and settings of single pages are lost. Take a snapshot.";

/** The worker's connection to the browser, which is made again when it drops. */
export class BrowserLink extends Emitter<{ dropped: CallError }> {
  readonly #scripts: Install;
  #browser: Promise<Browser> | undefined;
  /** The last connection that dropped, until there is a new one. */
  #dropped: { browser: Browser; reason: string } | undefined;

  constructor(scripts: Install) {
    super();
    this.#scripts = scripts;
  }

  get current(): Promise<Browser> | undefined {
    return this.#browser;
  }

  open(settings: Settings): Promise<Browser> {
    if (this.#browser) return this.#browser;
    const dropped = this.#dropped;
    const opening = dropped ? this.#reconnect(dropped) : connect(this.#scripts, settings);
    this.#browser = opening;
    const isLatest = (): boolean => this.#browser === opening;
    void opening.then(
      async (browser) => {
        if (isLatest()) this.#dropped = undefined;
        const reason = await browser.connection.closed;
        if (isLatest()) this.#onDropped(browser, reason);
      },
      () => {
        if (!isLatest()) return;
        this.#browser = undefined;
        if (!dropped) return;
        // Pages go on running, so the rules should come back even if no call does.
        const again = (): unknown => this.#dropped === dropped && this.open(settings).catch(ignore);
        setTimeout(again, NEXT_ROUND_MS);
      },
    );
    return opening;
  }

  /** Gives the error of a lost session, if the connection has dropped and cannot be made again. */
  async loss(): Promise<CallError | undefined> {
    if (this.#dropped) await this.#browser?.catch(ignore);
    return this.#dropped && lossOf(this.#dropped.reason);
  }

  async close(): Promise<void> {
    const [opening, dropped] = [this.#browser, this.#dropped?.browser];
    this.#browser = this.#dropped = undefined;
    await ((await opening?.catch(ignore)) ?? dropped)?.close();
  }

  #onDropped(browser: Browser, reason: string): void {
    debug("recovery", `the worker's connection dropped, ${reason}`);
    this.#browser = undefined;
    this.#dropped = { browser, reason };
    voidAllIds();
    // Nothing is sent again, because nobody knows what the browser got.
    const message = fill(messages.batch_failed, { reason: "its connection dropped" });
    this.emit("dropped", new CallError({ kind: "execution", code: "batch_failed", message }));
    // At once, since only the rules hold without a connection.
    this.open(browser.settings).catch(ignore);
  }

  async #reconnect(dropped: { browser: Browser; reason: string }): Promise<Browser> {
    const { settings } = dropped.browser;
    for (const delay of RECONNECT_DELAYS_MS) {
      await new Promise((resolve) => setTimeout(resolve, delay));
      const browser = await connect(this.#scripts, settings, dropped.browser).catch(ignore);
      if (!browser) continue;
      // If this fails, the next call tries it again and says why.
      await browser.configure(settings).catch(ignore);
      await browser.feature(ViewersByFacade).inherit(dropped.browser).catch(ignore);
      for (const notice of [...dropped.browser.takeNotices(), RECONNECTED]) browser.notify(notice);
      return browser;
    }
    throw lossOf(dropped.reason);
  }
}

function lossOf(reason: string): CallError {
  return new CallError({
    kind: "lost",
    code: "session_lost",
    message: `the worker's connection to the browser closed, ${reason}`,
  });
}
