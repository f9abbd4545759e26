import socketGuard from "embedded:script/page/main-world/socket-guard";
import type { Browser } from "../browser/model.ts";
import { InitScripts } from "../browser/init-scripts.ts";
import { Interception } from "../features/network/interception.ts";
import { DEBUGGING_GLOBS } from "./debugging-probe.ts";
import type { Rules } from "./rules.ts";
import { SocketRules } from "./socket-rules.ts";
import { holdSockets, releaseSockets, standBy, standDown, type OnRequest } from "./standby.ts";

/** A stuck page never confirms. It gets its new loaders before any later command of ours. */
const REBUILD_MS = 500;

const patternsOf = (globs: string[]): { urlPattern: string }[] =>
  [...new Set(globs)].map((urlPattern) => ({ urlPattern }));

/** Puts rules in force in the browser process, where neither a page nor a route can get round them. */
export class Enforcer {
  readonly sockets: SocketRules;
  readonly #browser: Browser;
  readonly #onRequest: OnRequest;
  #socketGuard: number | undefined;
  #standingBy = false;

  constructor(browser: Browser, onRequest: OnRequest) {
    this.#browser = browser;
    this.#onRequest = onRequest;
    this.sockets = new SocketRules(browser);
    const { root, closed } = browser.connection;
    root.on("Fetch.requestPaused", (event) => onRequest(root, event));
    void closed.then(() => this.#standingBy && holdSockets(this.sockets.conditions()));
    browser.beforeClose(() => {
      this.#standingBy = false;
      return Promise.all([standDown(), releaseSockets()]);
    });
  }

  /** The quick part of `install`, which is enough for requests once that has been done. */
  async intercept(rules: Rules): Promise<void> {
    const patterns = patternsOf([...rules.globs(), ...DEBUGGING_GLOBS]);
    await this.#browser.connection.root.send("Fetch.enable", { patterns });
  }

  async install(rules: Rules): Promise<void> {
    const scripts = this.#browser.feature(InitScripts);
    if (rules.hasDomains) {
      const guard = { source: `${socketGuard}.guardSockets()`, runImmediately: true };
      this.#socketGuard ??= scripts.add(guard).id;
    } else if (this.#socketGuard) {
      void scripts.remove(this.#socketGuard);
      this.#socketGuard = undefined;
    }

    this.#standingBy = rules.hasDomains || rules.private.closed;
    await Promise.all([
      this.intercept(rules),
      this.#standingBy
        ? standBy(this.#browser, patternsOf(rules.globs()), this.#onRequest)
        : standDown(),
    ]);
    // A document that is loaded already is intercepted only once this has rebuilt its loaders.
    const rebuilt = this.#browser.feature(Interception).update();
    await Promise.race([rebuilt, new Promise((resolve) => setTimeout(resolve, REBUILD_MS))]);
    await this.sockets.set(rules.socketRules(), rules.hasDomains);
    // A debugger that leaves a page may take the page's rules along.
    if (await releaseSockets()) await this.sockets.set(rules.socketRules(), rules.hasDomains);
  }
}
