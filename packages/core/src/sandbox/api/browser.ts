import type * as playwright from "playwright-core";
import type { RunStart } from "../../protocol/run-messages.ts";
import { send } from "../realm/link.ts";
import { splitContextOptions } from "./context-options.ts";
import { BrowserContext } from "./context.ts";
import { Events } from "./events.ts";
import { refusal } from "./refusal.ts";
import { contexts } from "./registry.ts";
import { INSTEAD } from "./unsupported.ts";

export class Browser extends Events implements playwright.Browser {
  /** The context that the browser began with. */
  readonly _context: BrowserContext;
  readonly #start: RunStart;

  readonly bind = refusal("browser.bind", INSTEAD.secondBrowser);
  readonly unbind = refusal("browser.unbind", INSTEAD.secondBrowser);
  readonly newBrowserCDPSession = refusal("browser.newBrowserCDPSession", INSTEAD.cdp);
  readonly startTracing = refusal("browser.startTracing", INSTEAD.recording);
  readonly stopTracing = refusal("browser.stopTracing", INSTEAD.recording);

  constructor(start: RunStart) {
    super({ context: null, disconnected: null });
    this._context = new BrowserContext(this, start);
    this.#start = start;
    for (const id of start.contexts) new BrowserContext(this, start, id);
  }

  contexts(): playwright.BrowserContext[] {
    return [...contexts.values()];
  }

  async newContext(options?: playwright.BrowserContextOptions): Promise<BrowserContext> {
    const api = "browser.newContext";
    const { emulated, apply } = splitContextOptions(api, options ?? {});
    const id = await send(api, "browser.newContext", { options: emulated });
    const context = new BrowserContext(this, this.#start, id);
    await apply(context).catch(async (error: unknown) => {
      await context.close();
      throw error;
    });
    this.emit("context", context);
    return context;
  }

  /** A tab that shares the browser's logins, where Playwright would give it a context of its own. */
  async newPage(options?: playwright.BrowserContextOptions): Promise<playwright.Page> {
    const { viewport, ...others } = options ?? {};
    const [name] = Object.entries(others).find(([, value]) => value !== undefined) ?? [];
    if (name) {
      throw new Error(
        `browser.newPage: the option "${name}" is not supported, because this opens an ordinary tab. Give it to browser.newContext(), and use that context's newPage().`,
      );
    }
    const page = await this._context.newPage();
    if (viewport) await page.setViewportSize(viewport);
    return page;
  }

  version(): string {
    return this.#start.browserVersion;
  }

  /** It has only a name, because the code cannot launch a browser. */
  browserType(): playwright.BrowserType {
    return { name: () => "chromium" } as playwright.BrowserType;
  }

  isConnected(): boolean {
    return !this._context.isClosed();
  }

  close(options?: object): Promise<void> {
    return this._context.close(options);
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }
}
