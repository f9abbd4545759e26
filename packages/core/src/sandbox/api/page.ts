import type { PageState } from "../../protocol/run-messages.ts";
import { send } from "../realm/link.ts";
import type { BrowserContext } from "./context.ts";
import { DocumentApi } from "./document-api.ts";
import { ElementActions } from "./element-actions.ts";
import { waitForEvent, type EventOptions, type EventTable, type Wait } from "./events.ts";
import type { Disposer } from "./extend.ts";
import { Frame } from "./frame.ts";
import { addInitScript, type InitScript } from "./init-script.ts";
import { Keyboard, Mouse, Touchscreen } from "./input.ts";
import type { Locator } from "./locator.ts";
import type { Options } from "./options.ts";
import { frames, pages } from "./registry.ts";
import { urlMatches, type UrlMatch } from "./url-match.ts";
import { WebWorker, workers } from "./web-worker.ts";

/** Each capability's file adds its own events. */
export const PAGE_EVENTS: EventTable = {
  close: null,
  crash: null,
  domcontentloaded: null,
  frameattached: null,
  framedetached: null,
  framenavigated: null,
  load: null,
  popup: null,
  worker: null,
};

export class Page extends DocumentApi {
  readonly _owner = "page";
  readonly _frame: Frame;
  readonly _id: string;
  readonly _context: BrowserContext;
  readonly _openerId: string | undefined;
  readonly keyboard: Keyboard;
  readonly mouse: Mouse;
  readonly touchscreen: Touchscreen;
  _viewport: PageState["viewport"];
  _closed = false;
  #timeout: number | undefined;
  #navigationTimeout: number | undefined;

  constructor(context: BrowserContext, state: PageState) {
    super(PAGE_EVENTS);
    this._id = state.id;
    this._context = context;
    this._openerId = state.opener;
    this._viewport = state.viewport;
    this._frame = state.frames.map((frame) => new Frame(this, frame))[0] as Frame;
    this.keyboard = new Keyboard(state.id);
    this.mouse = new Mouse(state.id);
    this.touchscreen = new Touchscreen(state.id);
    for (const worker of state.workers) new WebWorker(this, worker);
    pages.set(state.id, this);
  }

  get _timeout(): number {
    return this.#timeout ?? this._context._timeout;
  }

  get _navigationTimeout(): number {
    return this.#navigationTimeout ?? this.#timeout ?? this._context._navigationTimeout;
  }

  /** Ends a wait when this page goes away, unless that is what it waits for. */
  _guard<T>(waiter: Wait<T>, awaited?: string): void {
    const closed = (): void => waiter.fail("Target page, context or browser has been closed");
    if (this._closed) closed();
    if (awaited !== "close") waiter.on(this, "close", closed);
    if (awaited !== "crash") waiter.on(this, "crash", () => waiter.fail("Page crashed"));
  }

  setDefaultTimeout(timeout: number): void {
    this.#timeout = timeout;
  }

  setDefaultNavigationTimeout(timeout: number): void {
    this.#navigationTimeout = timeout;
  }

  context(): BrowserContext {
    return this._context;
  }

  mainFrame(): Frame {
    return this._frame;
  }

  frames(): Frame[] {
    return [...frames.values()].filter((frame) => frame._page === this && !frame._detached);
  }

  frame(wanted: string | { name?: string; url?: UrlMatch }): Frame | null {
    const { name, url } = typeof wanted === "string" ? { name: wanted, url: undefined } : wanted;
    if (!name && !url) throw new Error("Either name or url matcher should be specified");
    return (
      this.frames().find((frame) =>
        name ? frame.name() === name : urlMatches(frame.url(), url),
      ) ?? null
    );
  }

  workers(): WebWorker[] {
    return [...workers.values()].filter((worker) => worker._page === this);
  }

  async opener(): Promise<Page | null> {
    const opener = pages.get(this._openerId ?? "");
    return opener && !opener._closed ? opener : null;
  }

  isClosed(): boolean {
    return this._closed;
  }

  close(options: object = {}): Promise<void> {
    return send("page.close", "page.close", { page: this._id, options });
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  bringToFront(): Promise<void> {
    return send("page.bringToFront", "page.bringToFront", { page: this._id });
  }

  viewportSize(): PageState["viewport"] {
    return this._viewport;
  }

  setViewportSize(size: { width: number; height: number }): Promise<void> {
    return send("page.setViewportSize", "page.setViewportSize", { page: this._id, size });
  }

  addInitScript(...args: [InitScript, unknown?, object?]): Promise<Disposer> {
    return addInitScript("page.addInitScript", this._id, ...args);
  }

  getByRef(ref: string): Locator {
    return this.locator(`aria-ref=${ref}`);
  }

  ariaSnapshot(options?: Options): Promise<unknown> {
    return this.#body._send("ariaSnapshot", "element.ariaSnapshot", { json: false }, options);
  }

  ariaSnapshotJSON(options?: Options): Promise<unknown> {
    return this.#body._send("ariaSnapshotJSON", "element.ariaSnapshot", { json: true }, options);
  }

  waitForEvent(event: string, options?: EventOptions): Promise<unknown> {
    return waitForEvent("page.waitForEvent", this, event, options, this._timeout, (waiter) =>
      this._guard(waiter, event),
    );
  }

  toJSON(): object {
    return { url: this.url() };
  }

  get #body(): ElementActions {
    return new ElementActions(this._frame, { selector: "body, frameset" }, "page");
  }
}
