import type { Protocol } from "devtools-protocol";
import type { Credentials } from "../../../protocol/commands/network.ts";
import type { Context } from "../../browser/context.ts";
import type { Browser, Tab } from "../../browser/model.ts";
import type { CdpSession } from "../../kernel/cdp.ts";
import { ignore } from "../../kernel/errors.ts";
import { Challenges } from "./challenges.ts";

export interface Paused {
  tab: Tab;
  session: CdpSession;
  event: Protocol.Fetch.RequestPausedEvent;
}

export interface Router {
  covers(tab: Tab): boolean;
  /** Takes on the duty to let the request go. */
  onRequest(paused: Paused): void;
}

class ContextCredentials {
  list: Credentials[] = [];
}

/** A session has one set of `Fetch` patterns, which routes, downloads and credentials share. */
export class Interception {
  readonly #browser: Browser;
  /** Sessions whose cache is off, because a cached response would pass a route by. */
  readonly #uncached = new WeakSet<CdpSession>();
  readonly #challenges = new Challenges();
  router: Router | undefined;
  /** Takes on the duty to let a document's response go. */
  onResponse: ((paused: Paused) => void) | undefined;
  /** May hold a document's response before that, until it has its body. */
  readBody: ((paused: Paused) => Promise<void> | undefined) | undefined;
  /** Gives true to end the navigation there, and leave the page as it is. */
  stopsResponse: ((paused: Paused) => boolean) | undefined;

  constructor(browser: Browser) {
    this.#browser = browser;
    browser.on("session", ({ tab, session }) => {
      session.on("Fetch.requestPaused", (event) => {
        const paused = { tab, session, event };
        if (event.responseStatusCode) void this.#onDocument(paused);
        else this.#onPaused(paused);
      });
      session.on("Fetch.authRequired", (event) => this.#onChallenge(tab, session, event));
      void this.#apply(tab, session);
    });
  }

  /** Call this after changing `router`, or what it covers. */
  async update(): Promise<void> {
    await Promise.all(
      [...this.#browser.tabs.values()].flatMap((tab) =>
        [...tab.sessions].map((session) => this.#apply(tab, session)),
      ),
    );
  }

  setCredentials(context: Context, credentials: Credentials[]): Promise<void> {
    context.state(ContextCredentials).list = credentials;
    return this.update();
  }

  credentialsFor(context: Context, url: string): Credentials | undefined {
    const origin = URL.parse(url)?.origin;
    const { httpCredentials } = this.#browser.settings;
    const { list } = context.state(ContextCredentials);
    const all = httpCredentials ? [...list, httpCredentials] : list;
    return all.find((it) => !it.origin || URL.parse(it.origin)?.origin === origin);
  }

  async #apply(tab: Tab, session: CdpSession): Promise<void> {
    const routed = this.router?.covers(tab) ?? false;
    const { httpCredentials, proxyLogin } = this.#browser.settings;
    const handleAuthRequests =
      tab.context.state(ContextCredentials).list.length > 0 || !!(httpCredentials ?? proxyLogin);
    const patterns: Protocol.Fetch.RequestPattern[] = [
      { resourceType: "Document", requestStage: "Response" },
    ];
    if (routed || handleAuthRequests) patterns.push({ requestStage: "Request" });
    // The page's process answers this one, and may be busy. It takes it before any later command.
    if (routed !== this.#uncached.has(session))
      session.post("Network.setCacheDisabled", { cacheDisabled: routed });
    this.#uncached[routed ? "add" : "delete"](session);
    await session.send("Fetch.enable", { patterns, handleAuthRequests }).catch(ignore);
  }

  async #onDocument(paused: Paused): Promise<void> {
    if (!(await this.#browser.policy.admitDocument(paused.session, paused.event))) return;
    await this.readBody?.(paused);
    this.#onPaused(paused);
  }

  #onPaused(paused: Paused): void {
    const { requestId, responseStatusCode, responseErrorReason } = paused.event;
    const answered = responseStatusCode !== undefined || responseErrorReason !== undefined;
    if (answered && this.stopsResponse?.(paused))
      paused.session.post("Fetch.failRequest", { requestId, errorReason: "Aborted" });
    else if (answered && this.onResponse) this.onResponse(paused);
    else if (!answered && this.router?.covers(paused.tab)) this.router.onRequest(paused);
    else paused.session.post("Fetch.continueRequest", { requestId });
  }

  #onChallenge(tab: Tab, session: CdpSession, event: Protocol.Fetch.AuthRequiredEvent): void {
    const server = this.credentialsFor(tab.context, event.authChallenge.origin);
    this.#challenges.answer(session, event, { server, proxy: this.#browser.settings.proxyLogin });
  }
}
