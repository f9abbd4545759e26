/** `page.request` and `context.request`. */
import {
  headerValue,
  type ApiResponseData,
  type Header,
  type Timing,
} from "../../protocol/network.ts";
import { BrowserContext } from "../api/context.ts";
import { extend, forward, invoke } from "../api/extend.ts";
import { allowOptions } from "../api/options.ts";
import { Page } from "../api/page.ts";
import { currentContext } from "../api/registry.ts";
import type { Buffer } from "../realm/globals.ts";
import { send, type Limits } from "../realm/link.ts";
import { encodeBody, toQuery, type BodyOptions } from "./api-body.ts";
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

/** Why `request.dispose()` was called, once it has been. */
let disposal: string | undefined;

export class APIResponse extends BaseResponse {
  readonly #url: string;
  #base64: string | undefined;

  constructor({ url, body, ...data }: ApiResponseData) {
    super(data);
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
    if (this.#base64 === undefined || disposal) throw new Error("Response has been disposed");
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

/** `like` is a page's request, which gives whatever the options do not. */
export async function apiFetch(
  api: string,
  url: string,
  options: FetchOptions,
  like?: Request,
): Promise<APIResponse> {
  allowOptions(api, options, OPTIONS);
  if (disposal) throw new Error(`${api}: ${disposal}`);
  const { maxRedirects, maxRetries, signal } = options;
  const headers = fromHeaderObject(api, options.headers ?? like?.headers());
  const contentType = headerValue(headers, "content-type");
  const body = await encodeBody(options, contentType);
  if (body && contentType === null) headers.push({ name: "content-type", value: body.type });
  const params = {
    url: withParams(url, options.params),
    method: (options.method ?? like?.method() ?? "GET").toUpperCase(),
    headers,
    body: (body?.bytes ?? like?.postDataBuffer())?.toString("base64"),
    options: { maxRedirects, maxRetries },
  };
  const timeout = options.timeout ?? currentContext()._navigationTimeout;
  const response = new APIResponse(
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

export class APIRequestContext {
  fetch(target: string | Request, options: FetchOptions = {}): Promise<APIResponse> {
    const api = "apiRequestContext.fetch";
    if (target instanceof Request) return apiFetch(api, target.url(), options, target);
    return apiFetch(api, target, options);
  }

  async dispose(options?: { reason?: string }): Promise<void> {
    allowOptions("apiRequestContext.dispose", options, ["reason"]);
    disposal = options?.reason || "Target page, context or browser has been closed";
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.dispose();
  }
}

forward(
  APIRequestContext,
  ["get", "head", "post", "put", "patch", "delete"],
  (_self, method, args) => {
    const [url, options] = args as [string, FetchOptions?];
    return apiFetch(`apiRequestContext.${method}`, url, { ...options, method });
  },
);
forward(
  APIRequestContext,
  ["cookies", "addCookies", "clearCookies", "storageState"],
  (_self, name, args) => invoke(currentContext(), name, args),
);

const request = new APIRequestContext();
extend(Page, { request });
extend(BrowserContext, { request });
