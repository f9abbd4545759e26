/** `page.request` and `context.request`. */
import type * as playwright from "playwright-core";
import type { GivenCookie } from "../../protocol/commands/network-state.ts";
import {
  headerValue,
  type ApiResponseData,
  type Cookie,
  type Header,
  type StorageState,
  type Timing,
} from "../../protocol/network.ts";
import type { KnownContext } from "../api/registry.ts";
import { allowOptions } from "../api/options.ts";
import { refusedObject } from "../api/refusal.ts";
import { INSTEAD } from "../api/unsupported.ts";
import type { Buffer } from "../realm/globals.ts";
import { send, type Limits } from "../realm/link.ts";
import { encodeBody, toQuery, type BodyOptions } from "./api-body.ts";
import type { CookieFilter } from "./context-state.ts";
import { decode, fromHeaderObject, type HeaderObject } from "./payloads.ts";
import { Request } from "./request.ts";
import { BaseResponse } from "./response.ts";

interface FetchOptions extends BodyOptions, Limits {
  method?: string;
  headers?: HeaderObject;
  params?: string | URLSearchParams | Record<string, unknown>;
  failOnStatusCode?: boolean;
  ignoreHTTPSErrors?: boolean;
  maxRedirects?: number;
  maxRetries?: number;
}

const OPTIONS = [
  "method",
  "headers",
  "params",
  "data",
  "form",
  "multipart",
  "failOnStatusCode",
  "ignoreHTTPSErrors",
  "maxRedirects",
  "maxRetries",
  "timeout",
  "signal",
];
const ERROR_BODY_CHARS = 1_000;

export class APIResponse extends BaseResponse implements playwright.APIResponse {
  readonly #url: string;
  readonly #owner: APIRequestContext;
  #base64: string | undefined;

  constructor(owner: APIRequestContext, { url, body, ...data }: ApiResponseData) {
    super(data);
    this.#owner = owner;
    this.#url = url;
    this.#base64 = body;
  }

  url(): string {
    return this.#url;
  }

  headersArray(): Header[] {
    return structuredClone(this._data.headers);
  }

  timing(): Timing {
    return { ...this._data.timing };
  }

  async body(): Promise<Buffer> {
    if (this.#base64 === undefined || this.#owner._disposal)
      throw new Error("Response has been disposed");
    return decode(this.#base64);
  }

  async dispose(): Promise<void> {
    this.#base64 = undefined;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.dispose();
  }
}

function withParams(address: string, params: FetchOptions["params"]): string {
  const url = params === undefined ? null : URL.parse(address);
  if (!url || params === undefined) return address;
  const query = typeof params === "string" ? params.replace(/^\?/, "") : toQuery(params);
  url.search = [url.search.slice(1), query].filter(Boolean).join("&");
  return url.href;
}

export class APIRequestContext implements playwright.APIRequestContext {
  readonly tracing = refusedObject("request.tracing", INSTEAD.recording);
  readonly #context: KnownContext;
  /** Why `dispose()` was called, once it has been. */
  _disposal: string | undefined;

  constructor(context: KnownContext) {
    this.#context = context;
  }

  fetch(target: string | Request, options: FetchOptions = {}): Promise<APIResponse> {
    const api = "apiRequestContext.fetch";
    if (target instanceof Request) return this._fetch(api, target.url(), options, target);
    return this._fetch(api, target, options);
  }

  get(url: string, options?: FetchOptions): Promise<APIResponse> {
    return this._fetch("apiRequestContext.get", url, { ...options, method: "get" });
  }

  head(url: string, options?: FetchOptions): Promise<APIResponse> {
    return this._fetch("apiRequestContext.head", url, { ...options, method: "head" });
  }

  post(url: string, options?: FetchOptions): Promise<APIResponse> {
    return this._fetch("apiRequestContext.post", url, { ...options, method: "post" });
  }

  put(url: string, options?: FetchOptions): Promise<APIResponse> {
    return this._fetch("apiRequestContext.put", url, { ...options, method: "put" });
  }

  patch(url: string, options?: FetchOptions): Promise<APIResponse> {
    return this._fetch("apiRequestContext.patch", url, { ...options, method: "patch" });
  }

  delete(url: string, options?: FetchOptions): Promise<APIResponse> {
    return this._fetch("apiRequestContext.delete", url, { ...options, method: "delete" });
  }

  cookies(urls?: string | readonly string[]): Promise<Cookie[]> {
    return this.#context.cookies(urls);
  }

  addCookies(cookies: readonly GivenCookie[]): Promise<void> {
    return this.#context.addCookies(cookies);
  }

  clearCookies(filter?: CookieFilter): Promise<void> {
    return this.#context.clearCookies(filter);
  }

  storageState(options?: Record<string, unknown>): Promise<StorageState> {
    return this.#context.storageState(options);
  }

  async dispose(options?: { reason?: string }): Promise<void> {
    allowOptions("apiRequestContext.dispose", options, ["reason"]);
    this._disposal = options?.reason || "Target page, context or browser has been closed";
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.dispose();
  }

  /** `like` is a page's request, which gives whatever the options do not. */
  async _fetch(
    api: string,
    url: string,
    options: FetchOptions,
    like?: Request,
  ): Promise<APIResponse> {
    allowOptions(api, options, OPTIONS);
    if (this._disposal) throw new Error(`${api}: ${this._disposal}`);
    const { maxRedirects, maxRetries, signal } = options;
    const headers = fromHeaderObject(api, options.headers ?? like?.headers());
    const contentType = headerValue(headers, "content-type");
    const body = await encodeBody(options, contentType);
    if (body && contentType === null) headers.push({ name: "content-type", value: body.type });
    const params = {
      context: this.#context._id,
      url: withParams(url, options.params),
      method: (options.method ?? like?.method() ?? "GET").toUpperCase(),
      headers,
      body: (body?.bytes ?? like?.postDataBuffer())?.toString("base64"),
      options: { maxRedirects, maxRetries },
    };
    const timeout = options.timeout ?? this.#context._navigationTimeout;
    const response = new APIResponse(
      this,
      await send(api, "api.fetch", params, { timeout, signal }).catch((error: Error) => {
        if (options.ignoreHTTPSErrors && error.message.includes("net::ERR_CERT_"))
          error.message += `\nThe option "ignoreHTTPSErrors" is not supported: the browser checks certificates unless it is launched to ignore them.`;
        throw error;
      }),
    );
    if (options.failOnStatusCode && (response.status() < 200 || response.status() >= 400)) {
      const text = (await response.text()).slice(0, ERROR_BODY_CHARS);
      const status = `${response.status()} ${response.statusText()}`;
      throw new Error(`${api}: ${status}${text && `\nResponse text:\n${text}`}`);
    }
    return response;
  }
}
