import type { Protocol } from "devtools-protocol";
import type { Browser } from "../browser/browser.ts";
import type { CdpSession } from "../kernel/cdp.ts";
import { CallError, ProtocolError, ignore } from "../kernel/errors.ts";
import { urlPatterns, type Rule } from "./rules.ts";

const UNTHROTTLED = { latency: 0, downloadThroughput: -1, uploadThroughput: -1 };
/** A target that is closing or changing its process refuses commands for a moment. */
const SECOND_TRY_MS = 200;

function unguarded(cause: Error): CallError {
  return new CallError({
    kind: "execution",
    code: "execution_failed",
    message: `The browser refused the rules for WebSockets (${cause.message}), so the call was stopped. Tell the user, who may have to upgrade the browser.`,
  });
}

/** `Fetch` never sees a WebSocket. Network conditions do, so a refused domain is made offline. */
export class SocketRules {
  readonly #browser: Browser;
  /** The sessions of tabs, frames and workers. */
  readonly #sessions = new Set<CdpSession>();
  /** Those that refused their rules. No call runs until they take them or close. */
  readonly #refusing = new Set<CdpSession>();
  #rules: Rule[] = [];
  #offline = false;

  constructor(browser: Browser) {
    this.#browser = browser;
    browser.on("session", ({ session }) => this.#guard(session));
    browser.on("webWorker", ({ session }) => this.#guard(session));
    browser.on("serviceWorker", (session) => this.#guard(session));
  }

  set(rules: Rule[]): Promise<void> {
    this.#rules = rules;
    return this.#sendTo(this.#sessions);
  }

  async setOffline(offline: boolean): Promise<void> {
    this.#offline = offline;
    await Promise.all([...this.#sessions].map((session) => this.#send(session)));
  }

  /** Throws if a session still refuses its rules. */
  async check(): Promise<void> {
    if (this.#refusing.size > 0) await this.#sendTo(this.#refusing);
  }

  #guard(session: CdpSession): void {
    for (const known of this.#sessions) if (known.closed) this.#sessions.delete(known);
    this.#sessions.add(session);
    session.post("Network.enable", {});
    this.#send(session).catch(ignore);
  }

  /** A refusal comes at once, while a stuck page may never answer. One that comes late stops the call. */
  async #sendTo(sessions: Set<CdpSession>): Promise<void> {
    const sent = Promise.all([...sessions].map((session) => this.#send(session)));
    await Promise.race([sent, this.#browser.connection.root.send("Browser.getVersion")]);
    if (this.#refusing.size > 0) await sent;
  }

  async #send(session: CdpSession): Promise<void> {
    for (let second = false; ; second = true) {
      try {
        await session.send("Network.emulateNetworkConditionsByRule", this.#conditions());
        break;
      } catch (error) {
        if (!(error instanceof ProtocolError)) break;
        this.#refusing.add(session);
        if (second) {
          const failure = unguarded(error);
          this.#browser.emit("unguarded", failure);
          throw failure;
        }
        await new Promise((resolve) => setTimeout(resolve, SECOND_TRY_MS));
      }
    }
    this.#refusing.delete(session);
  }

  #conditions(): Protocol.Network.EmulateNetworkConditionsByRuleRequest {
    const byRule = this.#rules.flatMap(({ domain, refusal }) =>
      urlPatterns(domain).map((urlPattern) => ({
        urlPattern,
        offline: refusal !== undefined,
        ...UNTHROTTLED,
      })),
    );
    return {
      matchedNetworkConditions: this.#offline
        ? [{ urlPattern: "", offline: true, ...UNTHROTTLED }]
        : byRule,
      blockP2P: this.#browser.settings.allowedDomains !== undefined,
    };
  }
}
