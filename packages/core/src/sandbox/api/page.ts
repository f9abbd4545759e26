import type * as playwright from "playwright-core";
import type { PageState } from "../../protocol/run-messages.ts";
import { setExtraHeaders } from "../network/context-state.ts";
import type { HeaderObject } from "../network/payloads.ts";
import { NETWORK_EVENTS, PageRequests, type Matcher } from "../network/request-events.ts";
import type { Request } from "../network/request.ts";
import type { Response } from "../network/response.ts";
import { Routes, type RouteHandler } from "../network/routing.ts";
import type { Buffer } from "../realm/globals.ts";
import { send, type Limits } from "../realm/link.ts";
import { Captures } from "./captures.ts";
import type { Disposer } from "./disposer.ts";
import { DocumentApi } from "./document-api.ts";
import { waitForEvent, type EventOptions, type EventTable, type Wait } from "./events.ts";
import { Frame } from "./frame.ts";
import { Injections, type InitScript } from "./injections.ts";
import { Keyboard, Mouse, Touchscreen } from "./input.ts";
import { LocatorHandlers, type Handler } from "./locator-handlers.ts";
import type { Locator } from "./locator.ts";
import type { Options } from "./options.ts";
import type { Owner } from "./owner.ts";
import { PageLog } from "./page-log.ts";
import { refusal, refusedObject } from "./refusal.ts";
import { frames, pages, type KnownContext, type KnownFrame, type KnownPage } from "./registry.ts";
import { INSTEAD } from "./unsupported.ts";
import { urlMatches, type UrlMatch } from "./url-match.ts";
import { WebStorage } from "./web-storage.ts";
import { WebWorker, workers } from "./web-worker.ts";

const EVENTS: EventTable = {
  close: null,
  console: "console",
  crash: null,
  dialog: "dialog",
  dialogclosed: "dialog",
  domcontentloaded: null,
  filechooser: "fileChooser",
  frameattached: null,
  framedetached: null,
  framenavigated: null,
  load: null,
  pageerror: "pageError",
  popup: null,
  websocket: "webSocket",
  worker: null,
  ...NETWORK_EVENTS,
};

export class Page extends DocumentApi implements KnownPage {
  readonly _owner = "page";
  readonly _frame: Frame;
  readonly _id: string;
  readonly _context: KnownContext;
  readonly _openerId: string | undefined;
  readonly keyboard: Keyboard;
  readonly mouse: Mouse;
  readonly touchscreen: Touchscreen;
  readonly localStorage: WebStorage;
  readonly sessionStorage: WebStorage;
  readonly clock: playwright.Clock;
  readonly request: playwright.APIRequestContext;
  readonly _routes: Routes;
  readonly #injections: Injections;
  readonly #log: PageLog;
  readonly #captures = new Captures(this);
  readonly #locatorHandlers = new LocatorHandlers(this);
  readonly #requests = new PageRequests(this);
  _viewport: PageState["viewport"];
  _closed = false;
  #timeout: number | undefined;
  #navigationTimeout: number | undefined;

  readonly routeFromHAR = refusal("page.routeFromHAR", INSTEAD.routeFromHAR);
  readonly routeWebSocket = refusal("page.routeWebSocket", INSTEAD.routeWebSocket);
  readonly cancelPickLocator = refusal("page.cancelPickLocator", INSTEAD.person);
  readonly pause = refusal("page.pause", INSTEAD.person);
  readonly pickLocator = refusal("page.pickLocator", INSTEAD.person);
  readonly coverage = refusedObject("page.coverage", INSTEAD.coverage);
  readonly screencast = refusedObject("page.screencast", INSTEAD.recording);
  readonly webmcp = refusedObject("page.webmcp", INSTEAD.webmcp);

  constructor(context: KnownContext, state: PageState) {
    super(EVENTS);
    const owner: Owner = { name: "page", page: state.id, context: state.context };
    this._id = state.id;
    this._context = context;
    this._openerId = state.opener;
    this._viewport = state.viewport;
    this._frame = state.frames.map((frame) => new Frame(this, frame))[0] as Frame;
    this.keyboard = new Keyboard(state.id);
    this.mouse = new Mouse(state.id);
    this.touchscreen = new Touchscreen(state.id);
    this.localStorage = new WebStorage(this._frame._id, "localStorage");
    this.sessionStorage = new WebStorage(this._frame._id, "sessionStorage");
    this.clock = context.clock;
    this.request = context.request;
    this._routes = new Routes(owner);
    this.#injections = new Injections(owner);
    this.#log = new PageLog(state.id);
    for (const worker of state.workers) new WebWorker(this, worker);
    pages.set(state.id, this);
  }

  get _timeout(): number {
    return this.#timeout ?? this._context._timeout;
  }

  get _navigationTimeout(): number {
    return this.#navigationTimeout ?? this.#timeout ?? this._context._navigationTimeout;
  }

  _emitWithContext(event: string, payload: unknown): boolean {
    const heardByContext = this._context.emit(event, payload);
    return this.emit(event, payload) || heardByContext;
  }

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

  context(): KnownContext {
    return this._context;
  }

  mainFrame(): Frame {
    return this._frame;
  }

  frames(): KnownFrame[] {
    return [...frames.values()].filter((frame) => frame._page === this && !frame._detached);
  }

  frame(wanted: string | { name?: string; url?: UrlMatch }): KnownFrame | null {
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

  async opener(): Promise<KnownPage | null> {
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

  addInitScript(script: InitScript, arg?: unknown, options?: object): Promise<Disposer> {
    return this.#injections.addInitScript(script, arg, options);
  }

  exposeBinding(name: string, binding: Function, options?: object): Promise<Disposer> {
    return this.#injections.exposeBinding(name, binding, options);
  }

  exposeFunction(name: string, callback: Function): Promise<Disposer> {
    return this.#injections.exposeFunction(name, callback);
  }

  route(url: UrlMatch, handler: RouteHandler, options?: { times?: number }): Promise<Disposer> {
    return this._routes.route(url, handler, options);
  }

  unroute(url: UrlMatch, handler?: RouteHandler): Promise<void> {
    return this._routes.unroute(url, handler);
  }

  unrouteAll(options?: { behavior?: string }): Promise<void> {
    return this._routes.unrouteAll(options);
  }

  setExtraHTTPHeaders(headers: HeaderObject): Promise<void> {
    return setExtraHeaders(this._routes.owner, headers);
  }

  getByRef(ref: string): Locator {
    return this.locator(`aria-ref=${ref}`);
  }

  reload(options?: Options): Promise<Response | null> {
    return this._navigation.reload(options);
  }

  goBack(options?: Options): Promise<Response | null> {
    return this._navigation.goBack(options);
  }

  goForward(options?: Options): Promise<Response | null> {
    return this._navigation.goForward(options);
  }

  screenshot(options?: playwright.PageScreenshotOptions): Promise<Buffer> {
    return this.#captures.screenshot(options);
  }

  pdf(options?: Options): Promise<Buffer> {
    return this.#captures.pdf(options);
  }

  ariaSnapshot(options?: Options): Promise<string> {
    return this.#captures.ariaSnapshot(options);
  }

  ariaSnapshotJSON(options?: Options): Promise<unknown> {
    return this.#captures.ariaSnapshotJSON(options);
  }

  consoleMessages(options?: object): Promise<playwright.ConsoleMessage[]> {
    return this.#log.consoleMessages(options);
  }

  pageErrors(options?: object): Promise<Error[]> {
    return this.#log.pageErrors(options);
  }

  clearConsoleMessages(): Promise<void> {
    return this.#log.clearConsoleMessages();
  }

  clearPageErrors(): Promise<void> {
    return this.#log.clearPageErrors();
  }

  waitForRequest(matcher: Matcher<Request>, options?: Limits): Promise<Request> {
    return this.#requests.waitForRequest(matcher, options);
  }

  waitForResponse(matcher: Matcher<Response>, options?: Limits): Promise<Response> {
    return this.#requests.waitForResponse(matcher, options);
  }

  requests(): Promise<Request[]> {
    return this.#requests.requests();
  }

  addLocatorHandler(locator: Locator, handler: Handler, options?: object): Promise<void> {
    return this.#locatorHandlers.addLocatorHandler(locator, handler, options);
  }

  removeLocatorHandler(locator: Locator): Promise<void> {
    return this.#locatorHandlers.removeLocatorHandler(locator);
  }

  emulateMedia(options: object = {}): Promise<void> {
    return send("page.emulateMedia", "page.emulateMedia", { page: this._id, options });
  }

  requestGC(): Promise<void> {
    return send("page.requestGC", "page.requestGC", { page: this._id });
  }

  hideHighlight(): Promise<void> {
    return send("page.hideHighlight", "page.hideHighlight", { page: this._id });
  }

  /** As in a Playwright context that records none. */
  video(): null {
    return null;
  }

  waitForEvent<Payload>(event: string, options?: EventOptions): Promise<Payload> {
    return waitForEvent("page.waitForEvent", this, event, options, this._timeout, (waiter) =>
      this._guard(waiter, event),
    );
  }

  toJSON(): object {
    return { url: this.url() };
  }
}
