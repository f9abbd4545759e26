import type { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { debug, describeError } from "../../debug.ts";
import type { BrowserbaseBrowser } from "../../options/browser-options.ts";
import { sleep } from "../../waits.ts";

const DEFAULT_URL = "https://api.browserbase.com";
/** The most that one start waits out in all. Stagehand gives the whole start 60 s. */
const PATIENCE_MS = 30_000;
/** So that a `Retry-After` of 0 does not become a flood. */
const LEAST_WAIT_MS = 250;
const LIVE_URL_MS = 5_000;
const REASON_CHARS = 300;

/** `Retry-After` is a number of seconds, or a date. */
function delayOf({ headers }: Response): number | undefined {
  const value = headers.get("retry-after")?.trim() ?? "";
  const ms = /^[\d.]+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now();
  return Number.isNaN(ms) ? undefined : Math.max(ms, LEAST_WAIT_MS);
}

function reasonIn(body: string): string {
  let reason = body;
  try {
    const { message, error } = JSON.parse(body) as { message?: unknown; error?: unknown };
    reason = [message, error].find((it) => typeof it === "string") ?? body;
  } catch {
    // A gateway answers in plain text, which is the reason as it stands.
  }
  return reason.replaceAll(/\s+/g, " ").trim().slice(0, REASON_CHARS);
}

/** Stands between Stagehand and Browserbase's API, because Stagehand drops the reason of a refusal. */
export class BrowserbaseApi {
  /** Why the latest request failed, if it did. */
  refusal: string | undefined;
  readonly #options: BrowserbaseBrowser;
  readonly #stop: AbortSignal;
  #patienceMs = PATIENCE_MS;

  /** `stop` ends a wait that Browserbase has asked for. */
  constructor(options: BrowserbaseBrowser, stop: AbortSignal) {
    this.#options = options;
    this.#stop = stop;
  }

  /** For the `fetch` of Browserbase's SDK. */
  async fetch(url: unknown, init: RequestInit = {}): Promise<Response> {
    // A stream could be sent only once.
    const streamed = typeof init.body === "object" && init.body !== null;
    const body = streamed ? await buffer(init.body as Readable) : init.body;
    // Removing the extension follows a refusal, whose reason it must not replace.
    const note = (reason?: string): void => {
      if (init.method !== "DELETE") this.refusal = reason;
    };
    for (;;) {
      const response = await this.#send(String(url), { ...init, body }).catch((error: unknown) => {
        note(`Browserbase was not reached: ${describeError(error)}`);
        throw error;
      });
      note();
      if (response.ok) return response;
      const { status } = response;
      const text = await response.text();
      const delay = status === 429 || status === 503 ? delayOf(response) : undefined;
      if (delay !== undefined && delay <= this.#patienceMs && (await this.#wait(status, delay)))
        continue;

      const later = delay ? ` (it asks to wait ${Math.ceil(delay / 1000)} s)` : "";
      note(`Browserbase answered ${status}: ${reasonIn(text)}${later}`);
      const headers = new Headers([...response.headers]);
      // The SDK would otherwise wait by itself, past our bound.
      if (delay !== undefined) headers.set("x-should-retry", "false");
      return new Response(text || null, { status, headers });
    }
  }

  /** The address at which a person can watch the session. */
  async liveUrl(sessionId: string): Promise<string | undefined> {
    const { apiKey, baseUrl = DEFAULT_URL, clientOptions } = this.#options;
    const extra = Object.entries(clientOptions?.defaultHeaders ?? {}).filter(
      (entry): entry is [string, string] => typeof entry[1] === "string",
    );
    const url = `${baseUrl.replace(/\/$/, "")}/v1/sessions/${encodeURIComponent(sessionId)}/debug`;
    const response = await this.#send(url, {
      headers: [...extra, ["x-bb-api-key", apiKey]],
      signal: AbortSignal.timeout(LIVE_URL_MS),
    });
    return ((await response.json()) as { debuggerFullscreenUrl?: string }).debuggerFullscreenUrl;
  }

  #send(url: string, init: RequestInit): Promise<Response> {
    return ((this.#options.clientOptions?.fetch as typeof fetch | undefined) ?? fetch)(url, init);
  }

  /** Whether the wait was seen through. */
  async #wait(status: number, ms: number): Promise<boolean> {
    this.#patienceMs -= ms;
    debug("retry", `Browserbase answered ${status}, and asks to wait ${ms} ms`);
    await sleep(ms, this.#stop);
    return !this.#stop.aborted;
  }
}
