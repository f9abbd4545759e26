import { errnoOf } from "../../errors.ts";
import { percentDecoded } from "../../../contract/percent-decoded.ts";

const ANSWER_MS = 15_000;
const REASON_CHARS = 400;

export interface WebDriverSession {
  sessionId: string;
  capabilities: { "se:cdp"?: string; "goog:chromeOptions"?: { debuggerAddress?: string } };
}

/** The server has no room now, and may have later. */
export class GridFullError extends Error {}

/** The server answered, with an error. */
export class RefusalError extends Error {}

/** The three commands of the WebDriver protocol that a facade needs. */
export class WebDriverClient {
  /** Without its login, which `fetch` would refuse, and which is in `headers`. */
  readonly url: URL;
  readonly headers: Record<string, string> = {};

  constructor(address: string) {
    this.url = new URL(address);
    const { username, password } = this.url;
    this.url.username = this.url.password = "";
    const login = Buffer.from(`${percentDecoded(username)}:${percentDecoded(password)}`);
    if (username || password) this.headers.authorization = `Basic ${login.toString("base64")}`;
  }

  /** A Grid that is full holds this request in its queue, so it has no deadline of ours. */
  async create(capabilities: object): Promise<WebDriverSession> {
    const body = JSON.stringify({ capabilities: { alwaysMatch: capabilities, firstMatch: [{}] } });
    const session = (await this.#command("POST", "/session", { body })) as
      | WebDriverSession
      | undefined;
    if (!session?.sessionId)
      throw new Error(`${this.url.origin} did not answer as a WebDriver server`);
    return session;
  }

  /** A server ends a session that gets no command. This one leaves the page alone. */
  async touch(sessionId: string): Promise<void> {
    const signal = AbortSignal.timeout(ANSWER_MS);
    await this.#command("GET", `/session/${sessionId}/timeouts`, { signal });
  }

  async delete(sessionId: string): Promise<void> {
    const signal = AbortSignal.timeout(ANSWER_MS);
    await this.#command("DELETE", `/session/${sessionId}`, { signal });
  }

  async #command(method: string, path: string, init: RequestInit): Promise<unknown> {
    const { origin, pathname, search } = this.url;
    const headers = { ...this.headers, "content-type": "application/json; charset=utf-8" };
    const url = `${origin}${pathname.replace(/\/$/, "")}${path}${search}`;
    const response = await fetch(url, { ...init, method, headers }).catch((error: Error) => {
      const code = errnoOf(error.cause ?? error);
      // Node gives up after 5 minutes, which a Grid's queue can outlast.
      if (code === "UND_ERR_HEADERS_TIMEOUT") throw new GridFullError(code);
      throw new Error(`no WebDriver server answers at ${origin} (${code})`);
    });
    const json = (await response.json().catch(() => undefined)) as
      | { value?: { message?: unknown } }
      | undefined;
    if (response.ok) return json?.value;

    const { message = response.statusText } = json?.value ?? {};
    // Selenium follows its reason with lines about its build and its machine.
    const [words = ""] = String(message).split(/\s*\n(?:Host|Build) info/);
    const reason = `the WebDriver server answered ${response.status}: ${words.replaceAll(/\s+/g, " ").slice(0, REASON_CHARS)}`;
    const full = response.status === 429 || /New session request timed out/i.test(words);
    throw full ? new GridFullError(reason) : new RefusalError(reason);
  }
}
