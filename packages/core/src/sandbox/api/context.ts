import type * as playwright from "playwright-core";
import type { Params } from "../../protocol/commands/index.ts";
import type { GivenCookie, GivenState } from "../../protocol/commands/network-state.ts";
import type { Credentials } from "../../protocol/commands/network.ts";
import type { Cookie, StorageState } from "../../protocol/network.ts";
import type { RunStart } from "../../protocol/run-messages.ts";
import { APIRequestContext } from "../network/api-request.ts";
import { ContextState, setExtraHeaders, type CookieFilter } from "../network/context-state.ts";
import type { HeaderObject } from "../network/payloads.ts";
import { NETWORK_EVENTS } from "../network/request-events.ts";
import { Routes, type RouteHandler } from "../network/routing.ts";
import { send } from "../realm/link.ts";
import { Clock } from "./clock.ts";
import type { Disposer } from "./disposer.ts";
import { Events, waitForEvent, type EventOptions, type EventTable } from "./events.ts";
import { Injections, type InitScript } from "./injections.ts";
import { allowOptions } from "./options.ts";
import type { Owner } from "./owner.ts";
import { refusal, refusedObject } from "./refusal.ts";
import { contexts, pageById, pages, type KnownContext, type KnownPage } from "./registry.ts";
import { INSTEAD } from "./unsupported.ts";
import type { UrlMatch } from "./url-match.ts";

type Browser = playwright.Browser & Events;

const EVENTS: EventTable = {
  close: null,
  console: "console",
  dialog: "dialog",
  dialogclosed: "dialog",
  frameattached: null,
  framedetached: null,
  framenavigated: null,
  page: null,
  pageclose: null,
  pageload: null,
  weberror: "pageError",
  ...NETWORK_EVENTS,
};

export class BrowserContext extends Events implements KnownContext {
  readonly _id: string | undefined;
  readonly #owner: Owner;
  readonly clock: Clock;
  readonly request: APIRequestContext = new APIRequestContext(this);
  readonly _routes: Routes;
  readonly #injections: Injections;
  readonly #state: ContextState;
  readonly #start: RunStart;
  readonly #browser: Browser;
  #timeout: number | undefined;
  #navigationTimeout: number | undefined;
  #closed = false;

  readonly routeFromHAR = refusal("context.routeFromHAR", INSTEAD.routeFromHAR);
  readonly routeWebSocket = refusal("context.routeWebSocket", INSTEAD.routeWebSocket);
  readonly newCDPSession = refusal("context.newCDPSession", INSTEAD.cdp);
  readonly serviceWorkers = refusal("context.serviceWorkers", INSTEAD.serviceWorkers);
  readonly credentials = refusedObject("context.credentials", INSTEAD.credentials);
  readonly debugger = refusedObject("context.debugger", INSTEAD.person);
  readonly tracing = refusedObject("context.tracing", INSTEAD.recording);

  constructor(browser: Browser, start: RunStart, id?: string) {
    super(EVENTS);
    this._id = id;
    this.#owner = { name: "browserContext", context: id };
    this.clock = new Clock(id);
    this._routes = new Routes(this.#owner);
    this.#injections = new Injections(this.#owner);
    this.#state = new ContextState(id);
    this.#start = start;
    this.#browser = browser;
    contexts.set(id, this);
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

  pages(): KnownPage[] {
    return [...pages.values()].filter((page) => page._context === this && !page._closed);
  }

  /** Only extensions of a kind that Chromium has dropped had any. */
  backgroundPages(): KnownPage[] {
    return [];
  }

  async newPage(options: object = {}): Promise<KnownPage> {
    return pageById(
      await send("browserContext.newPage", "context.newPage", { context: this._id, options }),
    );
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
    return setExtraHeaders(this.#owner, headers);
  }

  cookies(urls?: string | readonly string[]): Promise<Cookie[]> {
    return this.#state.cookies(urls);
  }

  addCookies(cookies: readonly GivenCookie[]): Promise<void> {
    return this.#state.addCookies(cookies);
  }

  clearCookies(filter?: CookieFilter): Promise<void> {
    return this.#state.clearCookies(filter);
  }

  storageState(options?: Record<string, unknown>): Promise<StorageState> {
    return this.#state.storageState(options);
  }

  setStorageState(state: string | GivenState): Promise<void> {
    return this.#state.setStorageState(state);
  }

  setOffline(offline: boolean): Promise<void> {
    return this.#state.setOffline(offline);
  }

  setHTTPCredentials(credentials: Credentials | Credentials[] | null): Promise<void> {
    return this.#state.setHTTPCredentials(credentials);
  }

  setGeolocation(given: Params<"context.setGeolocation">["geolocation"]): Promise<void> {
    return send("browserContext.setGeolocation", "context.setGeolocation", {
      context: this._id,
      geolocation: given ?? null,
    });
  }

  grantPermissions(permissions: string[], options: object = {}): Promise<void> {
    return send("browserContext.grantPermissions", "context.grantPermissions", {
      context: this._id,
      permissions,
      options,
    });
  }

  clearPermissions(): Promise<void> {
    return send("browserContext.clearPermissions", "context.clearPermissions", {
      context: this._id,
    });
  }

  waitForEvent<Payload>(event: string, options?: EventOptions): Promise<Payload> {
    return waitForEvent("browserContext.waitForEvent", this, event, options, this._timeout);
  }

  isClosed(): boolean {
    return this.#closed;
  }

  /** Closing the context that the browser began with closes the browser, once the call has finished. */
  async close(options?: object): Promise<void> {
    allowOptions("close", options, ["reason"]);
    const context = this._id;
    if (context) await send("browserContext.close", "context.close", { context });
    else await send("browser.close", "browser.close", {});
    if (this.#closed) return;
    this.#closed = true;
    if (context) contexts.delete(context);
    this.emit("close", this);
    if (!context) this.#browser.emit("disconnected", this.#browser);
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  toJSON(): object {
    return { pages: this.pages() };
  }
}
