import {
  abortError,
  inputError,
  isFacadeError,
  messageOf,
  StagehandFacadeInputError,
} from "../errors.ts";
import { fromWireError, KEY_HEADER, type WireError } from "../service/wire.ts";

export interface ConnectOptions {
  /** Where `facadeHandler` is mounted. */
  url: string | URL;
  token: string;
  /** In place of the global one, as for a Unix socket or a service binding. */
  fetch?: ((url: string, init: RequestInit) => Promise<Response>) | undefined;
  /** How long a request is tried again while the service cannot be reached. 30,000 by default. */
  retryMs?: number | undefined;
}

export interface Sending {
  method?: string;
  key?: string;
  headers?: Record<string, string>;
  body?: RequestInit["body"];
  signal?: AbortSignal | undefined;
}

const RETRY_DELAYS_MS = [0, 50, 200, 500];

/** The service's own word that nothing was done. Any other failure leaves that open. */
export class Refusal extends Error {
  readonly error: WireError;
  readonly headers: Headers;

  constructor(error: WireError, headers: Headers) {
    super(error.message);
    this.error = error;
    this.headers = headers;
  }
}

export function reasonOf(error: unknown): string {
  // Node says only "fetch failed". The cause's message would name the service's address.
  const { code } = Object((error as Error | undefined)?.cause ?? error) as { code?: unknown };
  return typeof code === "string" ? code : messageOf(error);
}

/** Settles after `ms`, or as soon as the signal aborts. */
export function pause(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      signal.removeEventListener("abort", end);
      resolve();
    };
    const timer = setTimeout(end, signal.aborted ? 0 : ms);
    signal.addEventListener("abort", end);
  });
}

export function retryDelay(failures: number): number {
  return RETRY_DELAYS_MS[failures] ?? 1_000;
}

function optionError(problem: string): Error {
  return new StagehandFacadeInputError("invalid_option", `connectFacadePool's ${problem}.`);
}

/** Requests to one service. */
export class Connection {
  readonly retryMs: number;
  readonly #base: string;
  readonly #token: string;
  readonly #fetch: NonNullable<ConnectOptions["fetch"]>;
  readonly #closing = new AbortController();

  constructor({ url, token, fetch: given, retryMs = 30_000 }: ConnectOptions) {
    if (!/^https?:\/\/[^?#]+$/i.test(String(url)) || !URL.canParse(String(url)))
      throw optionError("url must be an http or https address with no query");
    if (typeof token !== "string" || !/^[!-~]+$/.test(token))
      throw optionError("token must be the service's, with no space or line break");
    if (!(retryMs >= 0)) throw optionError("retryMs must be a number of milliseconds");
    this.#base = String(url).replace(/\/*$/, "/v1/");
    this.#token = token;
    // Some runtimes refuse a `fetch` that is called as a method.
    this.#fetch = (address, init) => (given ?? fetch)(address, init);
    this.retryMs = retryMs;
  }

  get closed(): AbortSignal {
    return this.#closing.signal;
  }

  close(): void {
    this.#closing.abort(inputError("closed"));
  }

  /** One try. It gives only a reply of the service's that is no refusal. */
  async send(path: string, { key, headers, ...init }: Sending): Promise<Response> {
    const response = await this.#fetch(this.#base + path, {
      ...init,
      headers: {
        ...headers,
        authorization: `Bearer ${this.#token}`,
        ...(key !== undefined && { [KEY_HEADER]: encodeURIComponent(key) }),
      },
      // A framework may cache what `fetch` gives, and a redirect would send a call twice.
      cache: "no-store",
      redirect: "manual",
      ...(init.body instanceof ReadableStream && { duplex: "half" }),
    } as RequestInit);
    if (response.ok) return response;
    const { status } = response;
    const { error } = Object(await response.json().catch(() => undefined)) as { error?: WireError };
    if (typeof error?.code === "string") throw new Refusal(error, response.headers);
    // A gateway may have passed the request on before it failed.
    if (status >= 500) throw new Error(`HTTP ${status}`);
    const { code, message } = inputError("service_unreachable", { reason: `HTTP ${status}` });
    throw new Refusal(
      { kind: "input", name: "StagehandFacadeInputError", code, message },
      response.headers,
    );
  }

  /** For a request that can do no harm twice. It is tried again until `read` has succeeded. */
  async repeat<T>(
    path: string,
    { retryMs = this.retryMs, ...sending }: Sending & { retryMs?: number },
    read: (response: Response) => T | Promise<T>,
  ): Promise<T> {
    const signal = AbortSignal.any([this.closed, ...(sending.signal ? [sending.signal] : [])]);
    let until: number | undefined;
    for (let failures = 0; ; failures++) {
      try {
        signal.throwIfAborted();
        return await read(await this.send(path, { ...sending, signal }));
      } catch (error) {
        this.closed.throwIfAborted();
        if (signal.aborted) throw abortError(signal);
        if (error instanceof Refusal) throw fromWireError(error.error);
        if (isFacadeError(error)) throw error;
        if (Date.now() >= (until ??= Date.now() + retryMs))
          throw Object.assign(inputError("service_unreachable", { reason: reasonOf(error) }), {
            cause: error,
          });
        await pause(retryDelay(failures), signal);
      }
    }
  }
}
