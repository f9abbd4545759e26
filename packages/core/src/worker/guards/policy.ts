import type { Protocol } from "devtools-protocol";
import { hostOf } from "../../contract/domains.ts";
import type { Settings } from "../../protocol/wire.ts";
import type { Context } from "../browser/context.ts";
import type { AddressGuard, Browser, Peer } from "../browser/model.ts";
import { debuggingPortOf } from "../features/hidden-pages/debugging-port.ts";
import type { CdpSession } from "../kernel/cdp.ts";
import { ignore } from "../kernel/errors.ts";
import { ownTargetId } from "../kernel/own-session.ts";
import { addressKind, remoteHost } from "./addresses.ts";
import { hasDebuggingPath, isDebuggingPort } from "./debugging-probe.ts";
import { Discards } from "./discards.ts";
import { Enforcer } from "./enforcer.ts";
import { AddressHistory, kindOfPeer } from "./private-addresses.ts";
import { Responses } from "./responses.ts";
import { blocked, DEBUGGING, Rules } from "./rules.ts";

type Paused = Protocol.Fetch.RequestPausedEvent;

const PRIVILEGED = /^(file|chrome|chrome-extension|chrome-untrusted|devtools|view-source):/;

function networkUrl(address: string): URL | undefined {
  const url = URL.parse(address);
  return url && /^(http|ws)s?:$/.test(url.protocol) ? url : undefined;
}

function refuse(refusal: string | undefined): void {
  if (refusal) throw new Error(`${refusal} Do not try to reach it another way.`);
}

/** Decides where the model, and the pages that it opens, may go. */
export class Policy implements AddressGuard {
  readonly #browser: Browser;
  readonly #discards: Discards;
  readonly #enforcer: Enforcer;
  readonly #responses: Responses;
  readonly #history: AddressHistory;
  #rules: Rules | undefined;
  #applied: { key: string; done: Promise<void> } | undefined;
  #ownTargetId: string | undefined;

  constructor(browser: Browser) {
    this.#browser = browser;
    this.#history = browser.defaultContext.state(AddressHistory);
    this.#discards = new Discards(browser);
    this.#enforcer = new Enforcer(
      browser,
      (session, event) => void this.#onRequest(session, event),
    );
    this.#responses = new Responses(browser, ({ url, peer, tab, isPage }) => {
      const refusal = this.#learn(url, peer, isPage);
      if (refusal) this.#discards.add(refusal, tab);
    });
  }

  async apply(settings: Settings): Promise<void> {
    const { allowedDomains, blockedDomains, allowPrivate, ownServers } = settings;
    const key = JSON.stringify([allowedDomains, blockedDomains, allowPrivate, ownServers]);
    if (this.#applied?.key !== key) this.#install(key, settings);
    await this.#applied?.done;
    await this.#enforcer.sockets.check();
    await this.#discards.done;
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
    refuse(this.#refusal(address));
  }

  async checkRequest(url: URL, hostHeader: string | undefined): Promise<void> {
    // With a `Host` of its choice, a request to any name passes for one to this machine.
    if (hostHeader !== undefined) refuse(this.#rules?.serverRefusal(url, "localhost"));
    refuse(await this.#debuggingRefusal(url, hostHeader !== undefined));
  }

  checkResponse(url: URL, peer: Peer): void {
    refuse(this.#learn(url.href, peer, true));
  }

  async admitDocument(session: CdpSession, event: Paused): Promise<boolean> {
    const space = this.#responses.spaceOf(event.networkId);
    const wasClosed = this.#rules?.private.closed;
    const refusal = this.#learn(
      event.request.url,
      { space },
      this.#browser.tabs.has(event.frameId),
    );
    if (refusal) this.#stop(session, event, refusal);
    // The first public page must not run, or redirect, before private addresses are refused.
    else if (this.#rules?.private.closed && !wasClosed)
      await this.#enforcer.intercept(this.#rules).catch(ignore);
    return !refusal;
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
    return this.#enforcer.sockets.setOffline(context, offline);
  }

  #refusal(address: string): string | undefined {
    const url = networkUrl(address);
    return url && this.#rules?.refusal(url);
  }

  async #debuggingRefusal(url: URL, anyHost = false): Promise<string | undefined> {
    // Such a port answers only a request that names it by an address or as localhost.
    const suspect = hasDebuggingPath(url) && (anyHost || addressKind(hostOf(url)) !== "name");
    return suspect && (await isDebuggingPort(url)) ? blocked(url.host, DEBUGGING) : undefined;
  }

  #install(key: string, settings: Settings): void {
    const { connection } = this.#browser;
    const install = async (): Promise<void> => {
      const [port, ownId] = await Promise.all([
        this.#browser.commandLine().then((line) => debuggingPortOf(connection, line)),
        ownTargetId(connection),
      ]);
      this.#ownTargetId = ownId;
      this.#rules = new Rules(settings, this.#history, port);
      await this.#enforcer.install(this.#rules);
    };
    // In turn, or rules that were asked for earlier could arrive later.
    const applied = { key, done: this.#applied?.done.then(install, install) ?? install() };
    applied.done.catch(() => (applied.key = ""));
    this.#applied = applied;
  }

  /** Takes note of where a response came from, and gives the reason if it must not be seen. */
  #learn(address: string, peer: Peer, isPage: boolean): string | undefined {
    const url = networkUrl(address);
    const rules = this.#rules;
    if (!url || !rules) return undefined;
    const [wasClosed, wasRefused] = [rules.private.closed, rules.refusal(url)];
    const kind = kindOfPeer(hostOf(url), peer);
    const isName = addressKind(hostOf(url)) === "name";
    if (kind && isName) this.#history.resolve(url, kind);
    if (!wasClosed) this.#noteOpened(url);
    if (isPage && kind === "public" && !this.#history.sawPublic) {
      for (const { frames } of this.#browser.tabs.values())
        for (const frame of frames.values()) this.#noteOpened(networkUrl(frame.url));
      this.#history.sawPublic = true;
    }
    // The rules for sockets have to list each address that has no name.
    const isNew = addressKind(hostOf(url)) === "public" && this.#history.open(url);
    const changed = rules.private.closed !== wasClosed || rules.refusal(url) !== wasRefused;
    if (this.#applied && (changed || (isNew && wasClosed)))
      this.#install(this.#applied.key, this.#browser.settings);
    // Without a space, the cache or a route has answered. Only a name's can be news then.
    if (kind === "public" || !(isName || peer.space)) return undefined;
    const [remote, reason] = [isName && remoteHost(peer.address), rules.private.refusal(url)];
    return (remote && rules.serverRefusal(url, remote)) || (reason && blocked(url.host, reason));
  }

  #noteOpened(url: URL | undefined): void {
    const kind = url && this.#rules?.private.kindOf(url);
    if (url && (kind === "loopback" || kind === "private")) this.#history.open(url);
  }

  async #onRequest(session: CdpSession, event: Paused): Promise<void> {
    // Stagehand's own requests, such as those to its model, are its owner's business.
    const url = event.frameId === this.#ownTargetId ? undefined : networkUrl(event.request.url);
    const refusal = url && (this.#rules?.refusal(url) ?? (await this.#debuggingRefusal(url)));
    if (refusal) this.#stop(session, event, refusal);
    else session.post("Fetch.continueRequest", { requestId: event.requestId });
  }

  #stop(session: CdpSession, { requestId, frameId, resourceType }: Paused, refusal: string): void {
    const tab = resourceType === "Document" ? this.#browser.tabs.get(frameId) : undefined;
    if (tab) {
      tab.refusal = refusal;
      this.#browser.notify(`A navigation was stopped. ${refusal}`);
    } else if (refusal.includes("allowPrivate")) {
      // Nobody chose this rule, so a page that it breaks would be a riddle.
      this.#browser.notify(`A page's request was stopped. ${refusal}`);
    }
    // An aborted navigation leaves the tab's page in place, where a failed one shows an error page.
    session.post("Fetch.failRequest", {
      requestId,
      errorReason: tab?.announced ? "Aborted" : "BlockedByClient",
    });
  }
}
