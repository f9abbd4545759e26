import type { Protocol } from "devtools-protocol";
import { fromBase64, joinBytes, textToBase64, toBase64 } from "../../../protocol/bytes.ts";
import {
  headerValue,
  toHeaderList,
  toHeaderObject,
  type ExchangeData,
  type Header,
  type ResponseData,
  type Sizes,
} from "../../../protocol/network.ts";
import { decodedBytes } from "../../browser/call-context.ts";
import type { Frame } from "../../browser/model.ts";
import type { CdpSession } from "../../kernel/cdp.ts";
import { ProtocolError } from "../../kernel/errors.ts";
import type { Progress } from "../../kernel/progress.ts";
import type { Start } from "./describe-response.ts";
import { applyOverrides } from "./route-headers.ts";

/** What the network service reported, which is more than a page's own process is told. */
export interface WireHeaders {
  request: Record<string, string>[];
  response: { headers: Record<string, string>; headersText?: string }[];
}

const STATIC_TYPES = /^(font|image|manifest|media|script|stylesheet|texttrack)$/;

let lastId = 0;

function postDataOf({ postDataEntries = [] }: Protocol.Network.Request): string | undefined {
  const parts = postDataEntries.flatMap(({ bytes }) => bytes ?? []);
  return parts.length > 1 ? toBase64(joinBytes(parts.map(fromBase64))) : parts[0];
}

function sizeOf(firstLine: string, headers: Header[]): number {
  return headers.reduce(
    (sum, { name, value }) => sum + name.length + value.length + 4,
    firstLine.length,
  );
}

/** One request and its response. Each hop of a redirect is one of these. */
export class RequestRecord {
  readonly id: number = ++lastId;
  readonly requestId: string;
  readonly frame: Frame;
  readonly url: string;
  readonly method: string;
  readonly resourceType: string;
  /** The document that a navigation request is for. */
  readonly loaderId: string | undefined;
  readonly redirectedFrom: RequestRecord | undefined;
  readonly start: Start;
  /** Shared by all the hops of a redirect. */
  readonly #wire: WireHeaders;
  readonly #madeBy: string;
  /** The last session to report on it, which is the one that has its body. */
  session: CdpSession;
  headers: Header[];
  postData: string | undefined;
  /** The headers that a route saw or set. They stand in for those on the wire. */
  routedHeaders: Header[] | undefined;
  /** Headers that a route set, which later hops get too. */
  headerOverrides: Header[] | undefined;
  fulfilledBody: string | undefined;
  response: ResponseData | undefined;
  /** False if the cache or a route answered. */
  reachedWire = true;
  end: ExchangeData["end"];
  transferredBytes = 0;

  constructor(
    event: Protocol.Network.RequestWillBeSentEvent,
    frame: Frame,
    session: CdpSession,
    wire: WireHeaders,
    redirectedFrom?: RequestRecord,
  ) {
    const { request, requestId, loaderId, type = "Other", timestamp, wallTime } = event;
    this.requestId = requestId;
    this.frame = frame;
    this.session = session;
    this.url = request.url;
    this.method = request.method;
    this.resourceType = type.toLowerCase();
    this.loaderId = type === "Document" && requestId === loaderId ? loaderId : undefined;
    const overrides = (this.headerOverrides = redirectedFrom?.headerOverrides);
    const headers = toHeaderList(request.headers);
    this.headers = overrides ? applyOverrides(headers, overrides) : headers;
    this.postData = postDataOf(request);
    this.redirectedFrom = redirectedFrom;
    this.start = { timestamp, wallTime };
    this.#wire = wire;
    this.#madeBy = frame.loaderId;
  }

  /** A paused request shows more than its first report did, such as its cookies and a blob's bytes. */
  onPaused(request: Protocol.Network.Request): void {
    this.headers = this.routedHeaders = toHeaderList(request.headers);
    this.postData = postDataOf(request) ?? this.postData;
  }

  /** Waits until `read` gives something, or nothing more can happen to this request. */
  async until<T>(progress: Progress, read: () => T | undefined): Promise<T | undefined> {
    const settled = (): boolean => read() !== undefined || this.#abandoned;
    if (!settled()) await this.frame.tab.until(progress, settled);
    return read();
  }

  async requestHeaders(progress: Progress): Promise<Header[]> {
    if (this.routedHeaders) return this.routedHeaders;
    const sent = await this.until(
      progress,
      () => this.#wire.request[this.#wireIndex] ?? (this.#offWire ? null : undefined),
    );
    return sent && this.reachedWire ? toHeaderList(sent) : this.headers;
  }

  async responseHeaders(progress: Progress): Promise<Header[]> {
    const received = await this.#received(progress);
    return toHeaderList(received?.headers ?? toHeaderObject(this.response?.headers ?? []));
  }

  /** In base64. */
  async body(progress: Progress): Promise<string> {
    const end = await this.until(progress, () => this.end);
    const status = this.response?.status ?? 0;
    if (status >= 300 && status < 400 && status !== 304)
      throw new Error("Response body is unavailable for redirect responses");
    if (this.fulfilledBody !== undefined) return this.fulfilledBody;
    try {
      const { body, base64Encoded } = await progress.race(
        this.session.send("Network.getResponseBody", { requestId: this.requestId }),
      );
      return base64Encoded ? body : textToBase64(body);
    } catch (error) {
      if (!(error instanceof ProtocolError)) throw error;
      const advice = end?.errorText
        ? `The request failed with ${end.errorText}.`
        : "The browser no longer has this body. Read it before the page navigates away.";
      throw new Error(`Protocol error (Network.getResponseBody): ${error.message}\n${advice}`, {
        cause: error,
      });
    }
  }

  /** Whether the page never held its body, as with a prefetch, and it is safe to ask for it again. */
  async isRefetchable(progress: Progress): Promise<boolean> {
    const length = Number(headerValue(this.response?.headers ?? [], "content-length"));
    if (this.method !== "GET" || !length || this.fulfilledBody !== undefined) return false;
    if (STATIC_TYPES.test(this.resourceType)) return true;
    const purpose = headerValue(await this.requestHeaders(progress), "sec-purpose");
    return purpose?.startsWith("prefetch") ?? false;
  }

  async sizes(progress: Progress): Promise<Sizes> {
    await this.until(progress, () => this.end);
    const { response } = this;
    if (!response) throw new Error("Unable to fetch sizes for failed request");
    const headers = await this.responseHeaders(progress);
    const responseHeadersSize =
      (await this.#received(progress))?.headersText?.length ??
      sizeOf(`${response.httpVersion} ${response.status} ${response.statusText}\r\n\r\n`, headers);
    const firstLine = `${this.method} ${URL.parse(this.url)?.pathname} HTTP/1.1`;
    return {
      requestBodySize: decodedBytes(this.postData ?? ""),
      requestHeadersSize: sizeOf(firstLine, await this.requestHeaders(progress)),
      responseBodySize: this.reachedWire
        ? Math.max(0, this.transferredBytes - responseHeadersSize)
        : Number(headerValue(headers, "content-length")),
      responseHeadersSize,
    };
  }

  async #received(progress: Progress): Promise<WireHeaders["response"][number] | undefined> {
    if (!this.reachedWire) return undefined;
    return this.until(progress, () => this.#wire.response[this.#wireIndex]);
  }

  get #offWire(): boolean {
    return !this.reachedWire || this.end?.errorText !== undefined;
  }

  get #wireIndex(): number {
    const earlier = this.redirectedFrom;
    return earlier ? earlier.#wireIndex + Number(earlier.reachedWire) : 0;
  }

  /** The requests of a document that is gone may never report their end. */
  get #abandoned(): boolean {
    const { frame, loaderId } = this;
    if (frame.detached) return true;
    if (frame.loaderId === this.#madeBy) return false;
    return frame.loaderId !== loaderId && (!loaderId || frame.pending?.loaderId !== loaderId);
  }
}
