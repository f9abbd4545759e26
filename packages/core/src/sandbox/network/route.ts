import type * as playwright from "playwright-core";
import { toHeaderList, toHeaderObject } from "../../protocol/network.ts";
import { allowOptions } from "../api/options.ts";
import { Buffer } from "../realm/globals.ts";
import { send, type Limits } from "../realm/link.ts";
import type { APIRequestContext, APIResponse } from "./api-request.ts";
import { decode, fromHeaderObject, toBuffer, type HeaderObject } from "./payloads.ts";
import type { Request } from "./request.ts";

interface Changes {
  url?: string;
  method?: string;
  headers?: HeaderObject;
  postData?: unknown;
}

interface Fulfilment {
  status?: number;
  headers?: Record<string, unknown>;
  contentType?: string;
  body?: string | Uint8Array;
  json?: unknown;
  path?: string;
  response?: Pick<playwright.APIResponse, "body" | "status" | "headers">;
}

const CHANGES = ["url", "method", "headers", "postData"];
const FULFILMENT = ["status", "headers", "contentType", "body", "json", "path", "response"];

/** The body, and the type that its source implies. */
async function bodyOf(options: Fulfilment): Promise<{ bytes: Buffer; type?: string }> {
  const { body, json, path, response } = options;
  if (json !== undefined) {
    if (body !== undefined) throw new Error("Can specify either body or json parameters");
    return { bytes: Buffer.from(JSON.stringify(json)), type: "application/json" };
  }
  if (path !== undefined) {
    const file = await send("route.fulfill", "readFile", { path });
    return { bytes: decode(file.buffer), type: file.mimeType };
  }
  if (body === undefined) return { bytes: (await response?.body()) ?? Buffer.alloc(0) };
  if (typeof body === "string" || body instanceof Uint8Array) return { bytes: toBuffer(body) };
  throw new Error("route.fulfill: body: expected a string or a Buffer. Pass an object as json.");
}

export class Route implements playwright.Route {
  readonly #request: Request;
  readonly #api: APIRequestContext;
  /** The turn of the handler that has the route. It ends with whether the request was answered. */
  #turn: PromiseWithResolvers<boolean> | undefined;

  constructor(request: Request, api: APIRequestContext) {
    this.#api = api;
    this.#request = request;
  }

  _nextTurn(): Promise<boolean> {
    this.#turn = Promise.withResolvers();
    return this.#turn.promise;
  }

  get _open(): boolean {
    return this.#turn !== undefined;
  }

  /** Sends the request on, with the changes of every handler. */
  _proceed(api: string): Promise<void> {
    const { _id: id, _overrides: options } = this.#request;
    return send(api, "route.continue", { id, options });
  }

  request(): Request {
    return this.#request;
  }

  abort(errorCode = "failed"): Promise<void> {
    const id = this.#request._id;
    return this.#end(true, () => send("route.abort", "route.abort", { id, errorCode }));
  }

  continue(changes?: Changes): Promise<void> {
    return this.#end(true, () => {
      this.#change("route.continue", changes);
      return this._proceed("route.continue");
    });
  }

  fallback(changes?: Changes): Promise<void> {
    return this.#end(false, async () => this.#change("route.fallback", changes));
  }

  async fetch(options: Changes & Limits = {}): Promise<APIResponse> {
    const api = "route.fetch";
    allowOptions(api, options, [...CHANGES, "maxRedirects", "maxRetries", "timeout", "signal"]);
    const { url, postData: data, ...rest } = options;
    return this.#api._fetch(api, url ?? this.#request.url(), { ...rest, data }, this.#request);
  }

  fulfill(options: Fulfilment = {}): Promise<void> {
    return this.#end(true, async () => {
      allowOptions("route.fulfill", options, FULFILMENT);
      const { response, status = response?.status() ?? 200, contentType } = options;
      const { bytes, type } = await bodyOf(options);
      const given = Object.entries(options.headers ?? response?.headers() ?? {});
      const headers = toHeaderObject(given.map(([name, it]) => ({ name, value: String(it) })));
      const wantedType = contentType ?? type;
      if (wantedType) headers["content-type"] = wantedType;
      if (bytes.length > 0) headers["content-length"] ??= String(bytes.length);
      await send("route.fulfill", "route.fulfill", {
        id: this.#request._id,
        status,
        headers: toHeaderList(headers),
        body: bytes.toString("base64"),
      });
    });
  }

  #change(api: string, changes: Changes = {}): void {
    allowOptions(api, changes, CHANGES);
    const { url, method, headers, postData } = changes;
    const overrides = this.#request._overrides;
    if (url) overrides.url = url;
    if (method) overrides.method = method;
    if (headers) overrides.headers = fromHeaderObject(api, headers);
    if (postData !== undefined && postData !== null)
      overrides.postData = toBuffer(postData).toString("base64");
  }

  async #end(answered: boolean, act: () => Promise<void>): Promise<void> {
    const turn = this.#turn;
    if (!turn) throw new Error("Route is already handled!");
    const before = { ...this.#request._overrides };
    this.#turn = undefined;
    try {
      await act();
    } catch (error) {
      // The request still waits, and the handler may answer it another way.
      this.#turn = turn;
      this.#request._overrides = before;
      throw error;
    }
    turn.resolve(answered);
  }
}
