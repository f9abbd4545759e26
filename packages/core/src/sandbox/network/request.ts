import type * as playwright from "playwright-core";
import {
  headerValue,
  toHeaderObject,
  type ExchangeData,
  type Header,
  type RequestData,
  type Sizes,
  type Timing,
} from "../../protocol/network.ts";
import { frames, type KnownFrame } from "../api/registry.ts";
import type { Buffer } from "../realm/globals.ts";
import { send } from "../realm/link.ts";
import { Response } from "./response.ts";
import { decode } from "./payloads.ts";

/** What `route.continue` and `route.fallback` change. `postData` is in base64. */
export type Overrides = Partial<Pick<RequestData, "url" | "method" | "headers" | "postData">>;

const NO_TIMING: Timing = {
  startTime: 0,
  domainLookupStart: -1,
  domainLookupEnd: -1,
  connectStart: -1,
  secureConnectionStart: -1,
  connectEnd: -1,
  requestStart: -1,
  responseStart: -1,
  responseEnd: -1,
};

const requests = new Map<number, Request>();
/** The last hop of the request for each document, by its loader. */
export const documents = new Map<string, Request>();

export class Request implements playwright.Request {
  readonly _id: number;
  _data: RequestData;
  _overrides: Overrides = {};
  _response: Response | null = null;
  _end: ExchangeData["end"];
  readonly #from: Request | null;
  #to: Request | null = null;

  constructor(id: number, data: RequestData) {
    this._id = id;
    this._data = data;
    this.#from = data.redirectedFrom ? toRequest(data.redirectedFrom) : null;
    if (this.#from) this.#from.#to = this;
    requests.set(id, this);
    if (data.loaderId) documents.set(data.loaderId, this);
  }

  url(): string {
    return this._overrides.url ?? this._data.url;
  }

  method(): string {
    return this._overrides.method ?? this._data.method;
  }

  resourceType(): string {
    return this._data.resourceType;
  }

  isNavigationRequest(): boolean {
    return this._data.loaderId !== undefined;
  }

  frame(): KnownFrame {
    const frame = frames.get(this._data.frame);
    if (frame) return frame;
    throw new Error(
      "Frame for this navigation request is not available, because the request was issued before the frame is created, or the frame is gone. Check request.isNavigationRequest() first.",
    );
  }

  serviceWorker(): null {
    return null;
  }

  headers(): Record<string, string> {
    return toHeaderObject(this._overrides.headers ?? this._data.headers);
  }

  async headersArray(): Promise<Header[]> {
    const params = { id: this._id, of: "request" } as const;
    return this._overrides.headers ?? send("request.allHeaders", "exchange.headers", params);
  }

  async allHeaders(): Promise<Record<string, string>> {
    return toHeaderObject(await this.headersArray());
  }

  async headerValue(name: string): Promise<string | null> {
    return headerValue(await this.headersArray(), name);
  }

  postDataBuffer(): Buffer | null {
    const base64 = this._overrides.postData ?? this._data.postData;
    return base64 === undefined ? null : decode(base64);
  }

  postData(): string | null {
    return this.postDataBuffer()?.toString() ?? null;
  }

  postDataJSON(): unknown {
    const text = this.postData();
    if (!text) return null;
    if (this.headers()["content-type"]?.includes("application/x-www-form-urlencoded"))
      return Object.fromEntries(new URLSearchParams(text));
    try {
      return JSON.parse(text);
    } catch {
      throw new Error(`POST data is not a valid JSON object: ${text}`);
    }
  }

  redirectedFrom(): Request | null {
    return this.#from;
  }

  redirectedTo(): Request | null {
    return this.#to;
  }

  existingResponse(): Response | null {
    return this._response;
  }

  async response(): Promise<Response | null> {
    if (!this._response && !this._end)
      await send("request.response", "exchange.wait", { id: this._id, for: "response" });
    return this._response;
  }

  failure(): { errorText: string } | null {
    const errorText = this._end?.errorText;
    return errorText === undefined ? null : { errorText };
  }

  timing(): Timing {
    const timing = this._response?._data.timing ?? NO_TIMING;
    return { ...timing, responseEnd: this._end?.responseEnd ?? -1 };
  }

  sizes(): Promise<Sizes> {
    return send("request.sizes", "exchange.sizes", { id: this._id });
  }

  toJSON(): object {
    return { method: this.method(), url: this.url() };
  }
}

/** The one object for a request, brought up to date. */
export function toRequest({ id, request: data, response, end }: ExchangeData): Request {
  const request = requests.get(id) ?? new Request(id, data as RequestData);
  if (data) request._data = data;
  if (response) request._response = new Response(request, response);
  request._end ??= end;
  return request;
}
