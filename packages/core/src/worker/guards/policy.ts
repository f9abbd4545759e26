import type { Protocol } from "devtools-protocol";
import socketGuard from "embedded:script/page/main-world/socket-guard";
import type { Settings } from "../../protocol/wire.ts";
import type { Browser } from "../browser/browser.ts";
import type { Context } from "../browser/context.ts";
import type { AddressGuard } from "../browser/guards.ts";
import { InitScripts } from "../browser/init-scripts.ts";
import { debuggingPortOf } from "../features/hidden-pages/debugging-port.ts";
import { Interception } from "../features/network/interception.ts";
import { ownTargetId } from "../kernel/own-session.ts";
import { debuggingRules, domainRules, refusalFor, viewRule, type Rule } from "./rules.ts";
import { SocketRules } from "./socket-rules.ts";

const PRIVILEGED = /^(file|chrome|chrome-extension|chrome-untrusted|devtools|view-source):/;
const NETWORK = /^(http|ws)s?:$/;
/** A stuck page never confirms. It gets its new loaders before any later command of ours. */
const REBUILD_MS = 500;

/**
 * Decides where the model, and the pages that it opens, may go. Requests are stopped in the
 * browser process, where neither a page nor a route can get round it.
 */
export class Policy implements AddressGuard {
  readonly #browser: Browser;
  readonly #sockets: SocketRules;
  #rules: Rule[] = [];
  readonly #viewPorts = new Map<string, number>();
  #applied: { key: string; done: Promise<void> } | undefined;
  #ownTargetId: string | undefined;
  #socketGuard: number | undefined;

  constructor(browser: Browser) {
    this.#browser = browser;
    this.#sockets = new SocketRules(browser);
    browser.connection.root.on("Fetch.requestPaused", (event) => this.#onRequest(event));
  }

  async apply(settings: Settings): Promise<void> {
    const key = JSON.stringify([
      settings.allowedDomains,
      settings.blockedDomains,
      ...this.#viewPorts,
    ]);
    if (this.#applied?.key !== key) {
      const domains = domainRules(settings);
      const install = (): Promise<void> => this.#install(settings.cdpUrl, domains);
      // In turn, or rules that were asked for earlier could arrive later.
      const applied = { key, done: this.#applied?.done.then(install, install) ?? install() };
      applied.done.catch(() => (applied.key = ""));
      this.#applied = applied;
    }
    await this.#applied.done;
    await this.#sockets.check();
  }

  refuseView(facade: string, port: number | undefined): Promise<void> {
    if (port === undefined) this.#viewPorts.delete(facade);
    else this.#viewPorts.set(facade, port);
    return this.apply(this.#browser.settings);
  }

  checkUrl(address: string): void {
    const url = URL.parse(address);
    if (!url) {
      throw new Error(
        `Cannot navigate to invalid URL ${JSON.stringify(address)}. Give a whole address, such as https://example.com/.`,
      );
    }
    if (!/^(https?:|data:|blob:(https?:|null)|about:blank\b)/.test(url.href)) {
      throw new Error(`${url.protocol} addresses are refused. Use an http or https address.`);
    }
    // Such an address can hold a script, and so would be a way to run code.
    if (/^(data|blob):/.test(url.href) && !this.#browser.settings.allowCode) {
      throw new Error(
        `${url.protocol} addresses are refused while code is off. Use an http or https address.`,
      );
    }
    const refusal = this.#refusal(address);
    if (refusal) throw new Error(`${refusal} Do not try to reach it another way.`);
  }

  checkDocument(origin: string, url: string): void {
    const scheme = (PRIVILEGED.exec(origin) ?? PRIVILEGED.exec(url))?.[0];
    if (scheme)
      throw new Error(
        `This is a ${scheme} page, which is refused. Go to an http or https address.`,
      );
    const refusal = this.#refusal(origin) ?? this.#refusal(url);
    if (refusal) throw new Error(`${refusal} Go to another page.`);
  }

  setOffline(context: Context, offline: boolean): Promise<void> {
    return this.#sockets.setOffline(context, offline);
  }

  #refusal(address: string): string | undefined {
    const url = URL.parse(address);
    return url && NETWORK.test(url.protocol) ? refusalFor(this.#rules, url) : undefined;
  }

  async #install(cdpUrl: string, domains: Rule[]): Promise<void> {
    const { connection } = this.#browser;
    const { root } = connection;
    const [port, ownId] = await Promise.all([
      // The endpoint that we were given may be a proxy's, with the browser's own port behind it.
      this.#browser.commandLine().then((line) => debuggingPortOf(connection, line)),
      ownTargetId(connection),
    ]);
    this.#ownTargetId = ownId;
    const debugging = debuggingRules(cdpUrl, port);
    debugging.push(...[...this.#viewPorts.values()].map(viewRule));
    this.#rules = [...debugging, ...domains];

    const scripts = this.#browser.feature(InitScripts);
    if (this.#socketGuard) void scripts.remove(this.#socketGuard);
    const guard = { source: `${socketGuard}.guardSockets()`, runImmediately: true };
    this.#socketGuard = domains.length > 0 ? scripts.add(guard).id : undefined;

    // With no domain rules, only requests that may be for the debugging endpoint are looked at.
    const globs =
      domains.length > 0
        ? ["*"]
        : debugging.map(({ domain }) => (domain.host ? `*${domain.host}*` : `*:${domain.port}/*`));
    await root.send("Fetch.enable", { patterns: globs.map((urlPattern) => ({ urlPattern })) });
    // A document that is loaded already is intercepted only once this has rebuilt its loaders.
    const rebuilt = this.#browser.feature(Interception).update();
    await Promise.race([rebuilt, new Promise((resolve) => setTimeout(resolve, REBUILD_MS))]);
    await this.#sockets.set(this.#rules, domains.length > 0);
  }

  #onRequest({
    requestId,
    request,
    frameId,
    resourceType,
  }: Protocol.Fetch.RequestPausedEvent): void {
    const { connection, tabs } = this.#browser;
    // Stagehand's own requests, such as those to its model, are its owner's business.
    const refusal = frameId === this.#ownTargetId ? undefined : this.#refusal(request.url);
    if (!refusal) return connection.root.post("Fetch.continueRequest", { requestId });
    const tab = resourceType === "Document" ? tabs.get(frameId) : undefined;
    if (tab) {
      tab.refusal = refusal;
      this.#browser.notify(`A navigation was stopped. ${refusal}`);
    }
    // An aborted navigation leaves the tab's page in place, where a failed one shows an error page.
    connection.root.post("Fetch.failRequest", {
      requestId,
      errorReason: tab?.announced ? "Aborted" : "BlockedByClient",
    });
  }
}
