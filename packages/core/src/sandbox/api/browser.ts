import type * as playwright from "playwright-core";
import type { RunStart } from "../../protocol/run-messages.ts";
import { BrowserContext } from "./context.ts";
import { Events } from "./events.ts";
import { refusal } from "./refusal.ts";
import { contexts } from "./registry.ts";
import { INSTEAD } from "./unsupported.ts";

export class Browser extends Events implements playwright.Browser {
  /** The context that the browser began with. */
  readonly _context: BrowserContext;
  readonly #version: string;

  readonly bind = refusal("browser.bind", INSTEAD.secondBrowser);
  readonly unbind = refusal("browser.unbind", INSTEAD.secondBrowser);
  readonly newBrowserCDPSession = refusal("browser.newBrowserCDPSession", INSTEAD.cdp);
  readonly newContext = refusal("browser.newContext", INSTEAD.secondContext);
  readonly newPage = refusal("browser.newPage", INSTEAD.secondContext);
  readonly startTracing = refusal("browser.startTracing", INSTEAD.recording);
  readonly stopTracing = refusal("browser.stopTracing", INSTEAD.recording);

  constructor(start: RunStart) {
    super({ disconnected: null });
    this._context = new BrowserContext(this, start);
    this.#version = start.browserVersion;
  }

  contexts(): BrowserContext[] {
    return [...contexts];
  }

  version(): string {
    return this.#version;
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
