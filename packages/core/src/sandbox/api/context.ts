import type { RunStart } from "../../protocol/run-messages.ts";
import { send } from "../realm/link.ts";
import { Events, waitForEvent, type EventOptions, type EventTable } from "./events.ts";
import type { Disposer } from "./extend.ts";
import { addInitScript, type InitScript } from "./init-script.ts";
import { allowOptions } from "./options.ts";
import type { Page } from "./page.ts";
import { pageById, pages } from "./registry.ts";

/** Each capability's file adds its own events. */
export const CONTEXT_EVENTS: EventTable = {
  close: null,
  frameattached: null,
  framedetached: null,
  framenavigated: null,
  page: null,
  pageclose: null,
  pageload: null,
};

export class BrowserContext extends Events {
  readonly #start: RunStart;
  readonly #browser: Browser;
  #timeout: number | undefined;
  #navigationTimeout: number | undefined;
  #closed = false;

  constructor(start: RunStart) {
    super(CONTEXT_EVENTS);
    this.#start = start;
    this.#browser = new Browser(this, start.browserVersion);
  }

  get _quietWait(): boolean {
    return this.#start.quietWait;
  }

  get _timeout(): number {
    return this.#timeout ?? this.#start.elementMs;
  }

  get _navigationTimeout(): number {
    return this.#navigationTimeout ?? this.#timeout ?? this.#start.navigationMs;
  }

  setDefaultTimeout(timeout: number): void {
    this.#timeout = timeout;
  }

  setDefaultNavigationTimeout(timeout: number): void {
    this.#navigationTimeout = timeout;
  }

  browser(): Browser {
    return this.#browser;
  }

  pages(): Page[] {
    return [...pages.values()].filter((page) => !page._closed);
  }

  /** Only extensions of a kind that Chromium has dropped had any. */
  backgroundPages(): Page[] {
    return [];
  }

  async newPage(options: object = {}): Promise<Page> {
    return pageById(await send("browserContext.newPage", "context.newPage", { options }));
  }

  addInitScript(...args: [InitScript, unknown?, object?]): Promise<Disposer> {
    return addInitScript("browserContext.addInitScript", undefined, ...args);
  }

  waitForEvent(event: string, options?: EventOptions): Promise<unknown> {
    return waitForEvent("browserContext.waitForEvent", this, event, options, this._timeout);
  }

  isClosed(): boolean {
    return this.#closed;
  }

  /** There is one context, so closing it closes the browser, once the call has finished. */
  async close(options?: object): Promise<void> {
    allowOptions("close", options, ["reason"]);
    await send("browser.close", "browser.close", {});
    this.#closed = true;
    this.emit("close", this);
    this.#browser.emit("disconnected", this.#browser);
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  toJSON(): object {
    return { pages: this.pages() };
  }
}

export class Browser extends Events {
  readonly #context: BrowserContext;
  readonly #version: string;

  constructor(context: BrowserContext, version: string) {
    super({ disconnected: null });
    this.#context = context;
    this.#version = version;
  }

  contexts(): BrowserContext[] {
    return [this.#context];
  }

  version(): string {
    return this.#version;
  }

  browserType(): { name(): string } {
    return { name: () => "chromium" };
  }

  isConnected(): boolean {
    return !this.#context.isClosed();
  }

  close(options?: object): Promise<void> {
    return this.#context.close(options);
  }
}
