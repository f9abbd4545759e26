import type * as playwright from "playwright-core";
import {
  headerValue,
  headerValues,
  toHeaderObject,
  type ExchangeData,
  type Header,
  type ResponseData,
} from "../../protocol/network.ts";
import type { Buffer } from "../realm/globals.ts";
import { send } from "../realm/link.ts";
import { decode } from "./payloads.ts";

interface Request extends playwright.Request {
  readonly _id: number;
  readonly _end: ExchangeData["end"];
}

/** What a page's response and `page.request`'s have in common. */
export abstract class BaseResponse {
  readonly _data: ResponseData;

  constructor(data: ResponseData) {
    this._data = data;
  }

  abstract url(): string;
  abstract body(): Promise<Buffer>;

  status(): number {
    return this._data.status;
  }

  statusText(): string {
    return this._data.statusText;
  }

  ok(): boolean {
    const { status } = this._data;
    return status === 0 || (status >= 200 && status < 300);
  }

  headers(): Record<string, string> {
    return toHeaderObject(this._data.headers);
  }

  async text(): Promise<string> {
    return (await this.body()).toString();
  }

  async json<Value>(): Promise<Value> {
    return JSON.parse(await this.text()) as Value;
  }

  async securityDetails(): Promise<object | null> {
    return this._data.securityDetails;
  }

  async serverAddr(): Promise<ResponseData["serverAddr"]> {
    return this._data.serverAddr;
  }

  toJSON(): object {
    return { status: this.status(), url: this.url() };
  }
}

export class Response extends BaseResponse implements playwright.Response {
  readonly #request: Request;
  #body: Promise<string> | undefined;

  constructor(request: Request, data: ResponseData) {
    super(data);
    this.#request = request;
  }

  url(): string {
    return this.#request.url();
  }

  request(): Request {
    return this.#request;
  }

  frame(): playwright.Frame {
    return this.#request.frame();
  }

  fromServiceWorker(): boolean {
    return this._data.fromServiceWorker;
  }

  /** Playwright gives an empty object for a page's response without TLS. */
  override async securityDetails(): Promise<object> {
    return this._data.securityDetails ?? {};
  }

  async httpVersion(): Promise<string> {
    return this._data.httpVersion;
  }

  headersArray(): Promise<Header[]> {
    const id = this.#request._id;
    return send("response.allHeaders", "exchange.headers", { id, of: "response" });
  }

  async allHeaders(): Promise<Record<string, string>> {
    return toHeaderObject(await this.headersArray());
  }

  async headerValue(name: string): Promise<string | null> {
    return headerValue(await this.headersArray(), name);
  }

  async headerValues(name: string): Promise<string[]> {
    return headerValues(await this.headersArray(), name);
  }

  async body(): Promise<Buffer> {
    this.#body ??= send("response.body", "exchange.body", { id: this.#request._id });
    return decode(await this.#body);
  }

  async finished(): Promise<Error | null> {
    const request = this.#request;
    if (!request._end)
      await send("response.finished", "exchange.wait", { id: request._id, for: "end" });
    const failure = request.failure();
    return failure && new Error(failure.errorText);
  }
}
