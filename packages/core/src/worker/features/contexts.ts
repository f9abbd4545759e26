import type { Browser } from "../browser/model.ts";
import { Context, type Emulated } from "../browser/context.ts";
import { ignore } from "../kernel/errors.ts";
import type { Progress } from "../kernel/progress.ts";
import { BrowserDisk } from "./downloads/browser-disk.ts";
import { closeHiddenPages } from "./hidden-pages/hidden-page.ts";

/** Each has its own processes, and code that makes one in every run seldom closes it. */
const MAX_CONTEXTS = 16;

/** Makes and closes isolated contexts. Those that are left go when the last facade lets go. */
export class Contexts {
  readonly #browser: Browser;

  constructor(browser: Browser) {
    this.#browser = browser;
    browser.beforeClose(() =>
      Promise.all([...browser.contexts.keys()].map((id) => this.#dispose(id))),
    );
  }

  /** Prepares those that exist for a new connection. */
  async resume(): Promise<void> {
    const { defaultContext, contexts } = this.#browser;
    await Promise.all([defaultContext, ...contexts.values()].map((it) => this.#prepare(it)));
  }

  /** Gives its ID. */
  async open(progress: Progress, emulated: Emulated): Promise<string> {
    const { connection, contexts } = this.#browser;
    if (contexts.size >= MAX_CONTEXTS) {
      throw new Error(
        `${MAX_CONTEXTS} contexts are open, which is the limit. They last until they are closed: use or close one of browser.contexts().slice(1).`,
      );
    }
    const { browserContextId: id } = await connection.root.send("Target.createBrowserContext", {});
    const context = new Context(id, emulated);
    contexts.set(id, context);
    await progress.race(this.#prepare(context));
    return id;
  }

  async close(progress: Progress, id: string): Promise<void> {
    const browser = this.#browser;
    const context = browser.contexts.get(id);
    if (!context) return;
    await progress.race(browser.keepOpen());
    await progress.race(this.#dispose(id));
    await progress.retry(async () => browser.tabsOf(context).length === 0 || undefined);
    browser.emit("contextClosed", context);
  }

  async #prepare(context: Context): Promise<void> {
    // A browser that refuses this can do everything but download.
    await this.#browser.feature(BrowserDisk).receive(context).catch(ignore);
  }

  async #dispose(browserContextId: string): Promise<void> {
    const { connection, contexts } = this.#browser;
    closeHiddenPages(browserContextId);
    // The browser's owner may have closed it already.
    await connection.root.send("Target.disposeBrowserContext", { browserContextId }).catch(ignore);
    contexts.delete(browserContextId);
  }
}
