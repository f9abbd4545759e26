import type { Protocol } from "devtools-protocol";
import type { Browser } from "../browser/model.ts";
import type { Context } from "../browser/context.ts";
import { ResumeGate } from "../browser/resume-gate.ts";
import type { CdpSession } from "../kernel/cdp.ts";
import { CallError, ProtocolError, ignore } from "../kernel/errors.ts";
import type { SocketRule } from "./rules.ts";

const UNTHROTTLED = { latency: 0, downloadThroughput: -1, uploadThroughput: -1 };
/** A target that is closing or changing its process refuses commands for a moment. */
const SECOND_TRY_MS = 200;
/**
 * A page's own is removed by `page/socket-guard.ts`, and workers have no WebRTC. A paused worker
 * has yet to be given this class, so its name is taken for good.
 */
const REMOVE_WEB_TRANSPORT = `self.WorkerGlobalScope && Object.defineProperty(self, "WebTransport", { value: undefined, writable: false, configurable: false })`;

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
  readonly #sessions = new Map<CdpSession, { context: Context; isWorker: boolean }>();
  /** Those that refused their rules. No call runs until they take them or close. */
  readonly #refusing = new Set<CdpSession>();
  #rules: SocketRule[] = [];
  /** Whether there are domain rules, and not only those that always hold. */
  #strict = false;

  constructor(browser: Browser) {
    this.#browser = browser;
    browser.on("session", ({ tab, session }) => this.#guard(session, tab.context, false));
    browser.on("webWorker", ({ tab, session }) => this.#guard(session, tab.context, true));
    browser.on("serviceWorker", ({ context, session }) => this.#guard(session, context, true));
  }

  set(rules: SocketRule[], strict: boolean): Promise<void> {
    this.#rules = rules;
    this.#strict = strict;
    this.#browser.feature(ResumeGate).serviceWorkerPrelude = strict
      ? REMOVE_WEB_TRANSPORT
      : undefined;
    return this.#sendTo([...this.#sessions.keys()]);
  }

  setOffline(context: Context, offline: boolean): Promise<void> {
    context.offline = offline;
    const sessions = [...this.#sessions].filter(([, owner]) => owner.context === context);
    return this.#sendTo(sessions.map(([session]) => session));
  }

  /** Throws if a session still refuses its rules. */
  async check(): Promise<void> {
    if (this.#refusing.size > 0) await this.#sendTo([...this.#refusing]);
  }

  #guard(session: CdpSession, context: Context, isWorker: boolean): void {
    for (const known of this.#sessions.keys()) if (known.closed) this.#sessions.delete(known);
    this.#sessions.set(session, { context, isWorker });
    session.post("Network.enable", {});
    this.#send(session).catch(ignore);
  }

  /** A refusal comes at once, while a stuck page may never answer. One that comes late stops the call. */
  async #sendTo(sessions: CdpSession[]): Promise<void> {
    const sent = Promise.all(sessions.map((session) => this.#send(session)));
    await Promise.race([sent, this.#browser.connection.root.send("Browser.getVersion")]);
    if (this.#refusing.size > 0) await sent;
  }

  async #send(session: CdpSession): Promise<void> {
    const { context, isWorker } = this.#sessions.get(session) ?? {};
    if (isWorker && this.#strict)
      session.post("Runtime.evaluate", { expression: REMOVE_WEB_TRANSPORT });
    for (let second = false; ; second = true) {
      try {
        await session.send(
          "Network.emulateNetworkConditionsByRule",
          this.conditions(context?.offline),
        );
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

  conditions(offline = false): Protocol.Network.EmulateNetworkConditionsByRuleRequest {
    const byRule = this.#rules.map((rule) => ({ ...rule, ...UNTHROTTLED }));
    return {
      matchedNetworkConditions: offline
        ? [{ urlPattern: "", offline: true, ...UNTHROTTLED }]
        : byRule,
      // Older browsers ignore this, and have only the page guard against WebRTC.
      blockP2P: this.#strict,
    };
  }
}
