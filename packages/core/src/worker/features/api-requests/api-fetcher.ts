import type { Protocol } from "devtools-protocol";
import { limits } from "../../../contract/limits.ts";
import {
  toHeaderList,
  type ApiResponseData,
  type ResponseData,
} from "../../../protocol/network.ts";
import type { Browser } from "../../browser/model.ts";
import type { CdpSession } from "../../kernel/cdp.ts";
import { ignore } from "../../kernel/errors.ts";
import type { Progress } from "../../kernel/progress.ts";
import { identify } from "../emulation/device.ts";
import { Challenges } from "../network/challenges.ts";
import { describeResponse, type Start } from "../network/describe-response.ts";
import { ENCODE_BLOB } from "../hidden-pages/encode-blob.ts";
import { addHeaderRule, headersWithoutRule } from "./header-rule.ts";
import { evaluateIn, openHiddenPage } from "../hidden-pages/hidden-page.ts";

const HOME = new URL("/blank.html", location.href).href;

/** Always a bare GET, because `fetch` refuses some methods and bodies. They are put in once it pauses. */
const INSTALL = `globalThis.stops = new Map();
globalThis.hop = async (url, credentials) => {
  const stop = new AbortController();
  stops.set(url, stop);
  try {
    const options = { credentials, redirect: "manual", cache: "no-store", signal: stop.signal };
    return await ${ENCODE_BLOB}(await (await fetch(url, options)).blob(), ${limits.fileBytes});
  } finally {
    stops.delete(url);
  }
}`;

export interface Hop {
  url: URL;
  method: string;
  /** By lower-case name. */
  headers: Record<string, string>;
  /** In base64. */
  body?: string;
}

interface Flight {
  hop: Hop;
  requestId?: string;
  start?: Start;
  response?: ResponseData;
  reachedWire?: boolean;
  errorText?: string;
}

/** The browser could not complete a request. The message is its `net::` code. */
export class NetworkError extends Error {}

/**
 * Makes single requests from a hidden page of the extension, which has the browser's cookies,
 * proxy and address, and is free of CORS. No code of the model's ever runs there.
 */
export class ApiFetcher {
  readonly #browser: Browser;
  /** By the fragment that marks each one's address, which no server is sent. */
  readonly #flights = new Map<string, Flight>();
  /** The network service's response headers, which can come before the page reports their request. */
  readonly #wire = new Map<string, Protocol.Network.ResponseReceivedExtraInfoEvent>();
  #session: Promise<CdpSession> | undefined;

  constructor(browser: Browser) {
    this.#browser = browser;
  }

  /** Does not follow a redirect. With `omit`, the browser's own cookies are neither sent nor changed. */
  async send(
    progress: Progress,
    hop: Hop,
    credentials: "include" | "omit",
  ): Promise<ApiResponseData> {
    const { policy } = this.#browser;
    await progress.race(policy.checkRequest(hop.url, hop.headers.host));
    const session = await this.#ready(progress);
    const mark = `#${crypto.randomUUID()}`;
    const address = JSON.stringify(hop.url.href + mark);
    const flight: Flight = { hop };
    const rule = addHeaderRule(mark, hop.headers);
    this.#flights.set(mark, flight);
    try {
      await progress.race(rule.added);
      const began = performance.now();
      const body = await progress.race(
        evaluateIn<string | null>(session, `hop(${address}, "${credentials}")`).catch(
          (error: unknown) => {
            throw flight.errorText ? new NetworkError(flight.errorText) : error;
          },
        ),
      );
      const responseEnd = performance.now() - began;
      const response = await progress.retry(async () => this.#responseOf(flight));
      const space = this.#wire.get(flight.requestId ?? "")?.resourceIPAddressSpace;
      policy.checkResponse(hop.url, { address: response.serverAddr?.ipAddress, space });
      if (body === null)
        throw new Error(`The response has over ${limits.fileBytes} bytes. Ask for less of it.`);
      return { ...response, timing: { ...response.timing, responseEnd }, url: hop.url.href, body };
    } finally {
      if (progress.stopped) evaluateIn(session, `stops.get(${address})?.abort()`).catch(ignore);
      this.#flights.delete(mark);
      if (this.#flights.size === 0) this.#wire.clear();
      rule.remove();
    }
  }

  #responseOf({ response, reachedWire, requestId = "" }: Flight): ResponseData | undefined {
    if (!response || !reachedWire) return response;
    // Only the network service's report has Set-Cookie.
    const headers = this.#wire.get(requestId)?.headers;
    return headers && { ...response, headers: toHeaderList(headers) };
  }

  async #ready(progress: Progress): Promise<CdpSession> {
    const opening = (this.#session ??= this.#open());
    opening.catch(() => (this.#session = undefined));
    const session = await progress.race(opening);
    if (!session.closed) return session;
    if (this.#session === opening) this.#session = undefined;
    return this.#ready(progress);
  }

  async #open(): Promise<CdpSession> {
    const page = await openHiddenPage(this.#browser, "about:blank");
    const { session } = page;
    try {
      this.#watch(session);
      identify(session, this.#browser.settings.device);
      // Before the navigation, because a document that is committing would miss the interception.
      const patterns = [{ urlPattern: "http*" }];
      await Promise.all([
        session.send("Network.enable", { maxTotalBufferSize: 0, maxResourceBufferSize: 0 }),
        session.send("Fetch.enable", { handleAuthRequests: true, patterns }),
      ]);
      const { errorText } = await session.send("Page.navigate", { url: HOME });
      if (errorText) throw new Error(`The page that makes requests did not open: ${errorText}`);
      await evaluateIn(session, INSTALL);
      return session;
    } catch (error) {
      page.close();
      throw error;
    }
  }

  #watch(session: CdpSession): void {
    const find = (id: string): Flight | undefined =>
      this.#flights.values().find(({ requestId }) => requestId === id);
    const respond = (id: string, response: Protocol.Network.Response, wire: boolean): void => {
      const flight = find(id);
      if (!flight?.start || flight.response) return;
      flight.response = describeResponse(response, flight.start);
      flight.reachedWire = wire;
    };
    session.on("Fetch.requestPaused", ({ requestId, request }) => {
      const hop = this.#flights.get(request.urlFragment ?? "")?.hop;
      const fail = (): void =>
        session.post("Fetch.failRequest", { requestId, errorReason: "Aborted" });
      if (!hop) return fail();
      const { method, body: postData } = hop;
      const headers = headersWithoutRule(request.headers, hop.headers);
      session.send("Fetch.continueRequest", { requestId, method, postData, headers }).catch(fail);
    });
    const challenges = new Challenges();
    session.on("Fetch.authRequired", (event) =>
      challenges.answer(session, event, { proxy: this.#browser.settings.proxyLogin }),
    );
    session.on("Network.requestWillBeSent", (event) => {
      const { requestId, redirectResponse, timestamp, wallTime } = event;
      if (redirectResponse) return respond(requestId, redirectResponse, event.redirectHasExtraInfo);
      const flight = this.#flights.get(event.request.urlFragment ?? "");
      if (flight) Object.assign(flight, { requestId, start: { timestamp, wallTime } });
    });
    session.on("Network.responseReceived", (event) =>
      respond(event.requestId, event.response, event.hasExtraInfo),
    );
    session.on("Network.responseReceivedExtraInfo", (event) => {
      if (this.#flights.size > 0) this.#wire.set(event.requestId, event);
    });
    session.on("Network.loadingFailed", ({ requestId, errorText }) => {
      const flight = find(requestId);
      if (flight) flight.errorText = errorText;
    });
  }
}
