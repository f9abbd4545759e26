import { debug } from "../../debug.ts";
import { ignore, sleep, untilAborted } from "../../waits.ts";
import { GridFullError, type WebDriverClient, type WebDriverSession } from "./webdriver-client.ts";

const RETRY_MS = 1_000;

/**
 * One facade's place in a grid's queue. WebDriver cannot withdraw a request, so one that is given
 * up stays open: a later start takes it over, or else its session is ended as soon as it arrives.
 */
export class SessionRequest {
  readonly #client: WebDriverClient;
  #open: Promise<WebDriverSession> | undefined;
  #wanted = false;

  constructor(client: WebDriverClient) {
    this.#client = client;
  }

  /** Throws the signal's reason if it aborts before there is a session. */
  async take(capabilities: object, stop: AbortSignal): Promise<WebDriverSession> {
    this.#wanted = true;
    try {
      for (;;) {
        stop.throwIfAborted();
        try {
          return await untilAborted((this.#open ??= this.#send(capabilities)), stop);
        } catch (error) {
          if (!(error instanceof GridFullError)) throw error;
          debug("retry", `the grid is full: ${error.message}`);
          await sleep(RETRY_MS, stop);
        }
      }
    } finally {
      this.#wanted = false;
    }
  }

  async #send(capabilities: object): Promise<WebDriverSession> {
    const session = await this.#client.create(capabilities).finally(() => (this.#open = undefined));
    if (!this.#wanted) await this.#client.delete(session.sessionId).catch(ignore);
    return session;
  }
}
