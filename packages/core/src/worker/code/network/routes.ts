import type { Protocol } from "devtools-protocol";
import { message as phrases } from "statuses";
import type { Params } from "../../../protocol/commands/index.ts";
import { toHeaderList, type Header } from "../../../protocol/network.ts";
import type { Tab } from "../../browser/model.ts";
import { Interception, type Paused, type Router } from "../../features/network/interception.ts";
import type { RequestRecord } from "../../features/network/request-record.ts";
import {
  applyOverrides,
  preflightAnswer,
  sendable,
  withCors,
} from "../../features/network/route-headers.ts";
import { Traffic } from "../../features/network/traffic.ts";
import { checkWebUrl } from "../../features/network/web-url.ts";
import { ProtocolError, TargetGoneError } from "../../kernel/errors.ts";
import type { Run } from "../run.ts";
import { ShownRequests } from "./shown-requests.ts";

/** A request is paused by the browser and reported by the page's process, in either order. */
const PAIRING_MS = 5_000;

/** Playwright has the older names of two. */
const PHRASES: typeof phrases = {
  ...phrases,
  413: "Payload Too Large",
  422: "Unprocessable Entity",
};

const ERROR_REASONS: Protocol.Network.ErrorReason[] = [
  "Aborted",
  "AccessDenied",
  "AddressUnreachable",
  "BlockedByClient",
  "BlockedByResponse",
  "ConnectionAborted",
  "ConnectionClosed",
  "ConnectionFailed",
  "ConnectionRefused",
  "ConnectionReset",
  "InternetDisconnected",
  "NameNotResolved",
  "TimedOut",
  "Failed",
];

function release({ session, event }: Paused, headers?: Header[]): void {
  session.post("Fetch.continueRequest", { requestId: event.requestId, headers });
}

/** The requests that wait for one run's route handlers. */
export class Routes implements Router {
  readonly #run: Run;
  readonly #traffic: Traffic;
  readonly #unpaired = new Map<string, { paused: Paused; timer: number }>();
  readonly #waiting = new Map<number, Paused>();
  #scope: Params<"route.intercept"> = { contexts: [], pages: [] };

  constructor(run: Run) {
    this.#run = run;
    this.#traffic = run.browser.feature(Traffic);
    const interception = run.browser.feature(Interception);
    interception.router = this;
    run.defer(
      this.#traffic.on("change", ({ phase, exchange }) => {
        const paused = phase === "request" && this.#takeUnpaired(exchange.requestId);
        if (paused) this.#offer(paused, exchange);
      }),
      () => {
        interception.router = undefined;
        void interception.update();
        for (const id of this.#unpaired.keys()) this.#giveUp(id);
        for (const paused of this.#waiting.values()) release(paused);
      },
    );
  }

  requestOf(id: number): Protocol.Network.Request | undefined {
    return this.#waiting.get(id)?.event.request;
  }

  intercept(scope: Params<"route.intercept">): Promise<void> {
    this.#scope = { ...scope, pages: scope.pages.map((id) => this.#run.aliases.reveal(id)) };
    return this.#run.browser.feature(Interception).update();
  }

  covers(tab: Tab): boolean {
    const { contexts, pages } = this.#scope;
    return contexts.includes(tab.context.id ?? null) || pages.includes(tab.id);
  }

  onRequest(paused: Paused): void {
    const { requestId, networkId, request, redirectedRequestId } = paused.event;
    const asked = toHeaderList(request.headers);
    const responseHeaders = preflightAnswer(request.method, asked);
    if (responseHeaders) {
      const answer = { requestId, responseCode: 204, responseHeaders, body: "" };
      return paused.session.post("Fetch.fulfillRequest", answer);
    }
    if (!networkId || request.url.endsWith("/favicon.ico")) return release(paused);
    const exchange = this.#traffic.inFlight(networkId);
    if (redirectedRequestId) {
      // As in Playwright, handlers see only the first hop.
      const overrides = exchange?.headerOverrides;
      return release(paused, overrides && sendable(applyOverrides(asked, overrides)));
    }
    if (exchange) return this.#offer(paused, exchange);
    this.#giveUp(networkId);
    const timer = setTimeout(() => this.#giveUp(networkId), PAIRING_MS);
    this.#unpaired.set(networkId, { paused, timer });
  }

  async abort({ id, errorCode }: Params<"route.abort">): Promise<void> {
    const errorReason = ERROR_REASONS.find((reason) => reason.toLowerCase() === errorCode);
    if (!errorReason) {
      const known = ERROR_REASONS.join(", ").toLowerCase();
      throw new Error(`Unknown error code: ${errorCode}. The codes are ${known}.`);
    }
    await this.#answer(id, ({ session, event }) =>
      session.send("Fetch.failRequest", { requestId: event.requestId, errorReason }),
    );
  }

  async continue({ id, options }: Params<"route.continue">): Promise<void> {
    const exchange = this.#run.part(ShownRequests).get(id);
    const url = options.url === undefined ? undefined : checkWebUrl(this.#run.browser, options.url);
    if (url && !exchange.url.startsWith(url.protocol))
      throw new Error("New URL must have same protocol as overridden URL");
    const headers = options.headers && applyOverrides(exchange.headers, options.headers);
    exchange.headerOverrides = options.headers;
    exchange.routedHeaders = headers;
    exchange.postData = options.postData ?? exchange.postData;
    await this.#answer(id, ({ session, event }) =>
      session.send("Fetch.continueRequest", {
        ...options,
        requestId: event.requestId,
        url: url?.href,
        headers: headers && sendable(headers),
      }),
    );
  }

  async fulfill({ id, status, headers, body }: Params<"route.fulfill">): Promise<void> {
    const exchange = this.#run.part(ShownRequests).get(id);
    await this.#answer(id, ({ session, event }) => {
      exchange.fulfilledBody = body;
      return session.send("Fetch.fulfillRequest", {
        requestId: event.requestId,
        responseCode: status,
        responsePhrase: PHRASES[status] ?? "Unknown",
        responseHeaders: withCors(exchange.url, exchange.headers, headers),
        body,
      });
    });
  }

  #offer(paused: Paused, exchange: RequestRecord): void {
    const shown = this.#run.part(ShownRequests);
    exchange.onPaused(paused.event.request);
    this.#waiting.set(exchange.id, paused);
    const data = shown.show(exchange);
    this.#run.emit("route", { ...data, request: data.request ?? shown.describeRequest(exchange) });
  }

  async #answer(id: number, send: (paused: Paused) => Promise<unknown>): Promise<void> {
    const paused = this.#waiting.get(id);
    if (!paused) throw new Error("Route is already handled!");
    try {
      await send(paused);
    } catch (error) {
      // The page may have given the request up, which is no fault of the handler.
      const gone =
        error instanceof TargetGoneError ||
        (error instanceof ProtocolError && error.message.includes("InterceptionId"));
      if (!gone) throw error;
    }
    this.#waiting.delete(id);
  }

  #takeUnpaired(networkId: string): Paused | undefined {
    const entry = this.#unpaired.get(networkId);
    clearTimeout(entry?.timer);
    this.#unpaired.delete(networkId);
    return entry?.paused;
  }

  #giveUp(networkId: string): void {
    const paused = this.#takeUnpaired(networkId);
    if (paused) release(paused);
  }
}
