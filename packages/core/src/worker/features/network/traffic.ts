import type { Protocol } from "devtools-protocol";
import type { Phase } from "../../../protocol/network.ts";
import type { Browser, Frame, Tab } from "../../browser/model.ts";
import type { CdpSession } from "../../kernel/cdp.ts";
import { Emitter } from "../../kernel/emitter.ts";
import { describeResponse } from "./describe-response.ts";
import { RequestRecord, type WireHeaders } from "./request-record.ts";

/** As many as Playwright's `page.requests()` gives. */
const HISTORY = 100;
const HISTORY_POST_CHARS = 8_000_000;
/** Enough for every page that the back/forward cache can restore. */
const DOCUMENTS = 12;
const OPEN_CHAINS = 5_000;
/** The headers on the wire can be reported after a request's end, or belong to no request of ours. */
const IDLE_CHAINS = 200;

/** The hops of one request, which share its ID. */
interface Chain {
  wire: WireHeaders;
  last?: RequestRecord;
}

function trim<Key>(map: Map<Key, unknown>, size: number): void {
  for (const key of map.keys()) {
    if (map.size <= size) return;
    map.delete(key);
  }
}

/** Follows every request of every tab, and remembers the latest. */
export class Traffic extends Emitter<{ change: { phase: Phase; exchange: RequestRecord } }> {
  readonly #open = new Map<string, Chain>();
  readonly #idle = new Map<string, Chain>();
  readonly #history = new WeakMap<Tab, RequestRecord[]>();
  readonly #documents = new WeakMap<Frame, Map<string, RequestRecord>>();

  constructor(browser: Browser) {
    super();
    browser.on("session", ({ tab, session }) => this.#watch(tab, session));
    browser.on("webWorker", ({ tab, frame, session }) => {
      this.#watch(tab, session, frame);
      session.post("Network.enable", {});
    });
    browser.on("tabClosed", (tab) => {
      for (const chains of [this.#open, this.#idle])
        for (const [id, { last }] of chains) if (last?.frame.tab === tab) chains.delete(id);
    });
  }

  history(tab: Tab): RequestRecord[] {
    return this.#history.get(tab) ?? [];
  }

  /** The last hop of the request that fetched one of a frame's recent documents. */
  document(frame: Frame, loaderId: string): RequestRecord | undefined {
    return this.#documents.get(frame)?.get(loaderId);
  }

  inFlight(requestId: string): RequestRecord | undefined {
    return this.#open.get(requestId)?.last;
  }

  /** `owner` is the frame that a web worker's requests count for. */
  #watch(tab: Tab, session: CdpSession, owner?: Frame): void {
    session.on("Network.requestWillBeSent", (event) => {
      const frame = tab.frames.get(event.frameId ?? "") ?? owner;
      if (frame) this.#onRequest(event, frame, session);
    });
    session.on("Network.requestWillBeSentExtraInfo", ({ requestId, headers }) => {
      this.#chain(requestId).wire.request.push(headers);
      tab.changed();
    });
    session.on("Network.responseReceivedExtraInfo", ({ requestId, headers, headersText }) => {
      this.#chain(requestId).wire.response.push({ headers, headersText });
      tab.changed();
    });
    session.on("Network.requestServedFromCache", ({ requestId }) => {
      const exchange = this.inFlight(requestId);
      if (exchange) exchange.reachedWire = false;
    });
    session.on("Network.responseReceived", ({ requestId, response, hasExtraInfo }) => {
      const exchange = this.inFlight(requestId);
      if (!exchange || exchange.response) return;
      exchange.session = session;
      this.#respond(exchange, response, hasExtraInfo);
    });
    session.on("Network.loadingFinished", ({ requestId, timestamp, encodedDataLength }) => {
      const exchange = this.#close(requestId);
      if (!exchange) return;
      exchange.session = session;
      exchange.transferredBytes = encodedDataLength;
      this.#end(exchange, timestamp);
    });
    session.on("Network.loadingFailed", ({ requestId, timestamp, errorText, blockedReason }) => {
      const exchange = this.#close(requestId);
      if (exchange) this.#end(exchange, timestamp, errorText || blockedReason || "net::ERR_FAILED");
    });
  }

  #chain(requestId: string): Chain {
    const known = this.#open.get(requestId) ?? this.#idle.get(requestId);
    if (known) return known;
    const chain = { wire: { request: [], response: [] } };
    trim(this.#idle.set(requestId, chain), IDLE_CHAINS);
    return chain;
  }

  #close(requestId: string): RequestRecord | undefined {
    const chain = this.#open.get(requestId);
    if (!chain) return undefined;
    this.#open.delete(requestId);
    trim(this.#idle.set(requestId, { wire: chain.wire }), IDLE_CHAINS);
    return chain.last;
  }

  #onRequest(
    event: Protocol.Network.RequestWillBeSentEvent,
    frame: Frame,
    session: CdpSession,
  ): void {
    const { requestId, request, redirectResponse } = event;
    const hidden =
      event.initiator.type === "preflight" ||
      /^(data|chrome-extension):|\/favicon\.ico$/.test(request.url);
    const earlier = this.inFlight(requestId);
    if (earlier ? !redirectResponse : hidden) return;
    if (earlier && redirectResponse) {
      earlier.transferredBytes = redirectResponse.encodedDataLength;
      this.#respond(earlier, redirectResponse, event.redirectHasExtraInfo);
      this.#end(earlier, event.timestamp);
    }
    const chain = this.#chain(requestId);
    const exchange = new RequestRecord(event, frame, session, chain.wire, earlier);
    chain.last = exchange;
    this.#idle.delete(requestId);
    trim(this.#open.set(requestId, chain), OPEN_CHAINS);
    this.#remember(exchange);
    this.#report("request", exchange);
  }

  #remember(exchange: RequestRecord): void {
    const { frame, loaderId } = exchange;
    const history = this.history(frame.tab);
    this.#history.set(frame.tab, history);
    if (history.push(exchange) > HISTORY) history.shift();
    const posted = (): number => history.reduce((sum, it) => sum + (it.postData?.length ?? 0), 0);
    if (exchange.postData)
      while (history.length > 1 && posted() > HISTORY_POST_CHARS) history.shift();
    if (!loaderId) return;
    const documents = this.#documents.get(frame) ?? new Map<string, RequestRecord>();
    this.#documents.set(frame, documents);
    trim(documents.set(loaderId, exchange), DOCUMENTS);
  }

  #respond(
    exchange: RequestRecord,
    response: Protocol.Network.Response,
    reachedWire: boolean,
  ): void {
    exchange.response = describeResponse(response, exchange.start);
    exchange.reachedWire &&= reachedWire;
    this.#report("response", exchange);
  }

  #end(exchange: RequestRecord, timestamp: number, errorText?: string): void {
    const { start, response } = exchange;
    const endedAt = (start.wallTime + timestamp - start.timestamp) * 1000;
    const responseEnd = response
      ? Math.max(endedAt - response.timing.startTime, response.timing.responseStart)
      : -1;
    exchange.end = { responseEnd, errorText };
    this.#report(errorText ? "requestfailed" : "requestfinished", exchange);
  }

  #report(phase: Phase, exchange: RequestRecord): void {
    this.emit("change", { phase, exchange });
    exchange.frame.tab.changed();
  }
}
