import { toHeaderObject, type Header } from "../../../protocol/network.ts";
import type { Browser } from "../../browser/browser.ts";
import type { Tab } from "../../browser/tab.ts";
import type { CdpSession } from "../../kernel/cdp.ts";
import { TargetGoneError } from "../../kernel/errors.ts";

/** Throws if a header could not be sent. */
export function checkHeaders(headers: Header[]): void {
  for (const { name, value } of headers) {
    if (!/^[\w!#$%&'*+.^`|~-]+$/.test(name))
      throw new Error(`Header name must be a valid HTTP token [${JSON.stringify(name)}]`);
    if (/[\0\r\n]/.test(value))
      throw new Error(`Invalid character in header content [${JSON.stringify(name)}]`);
  }
}

function unlessGone(error: unknown): void {
  if (!(error instanceof TargetGoneError)) throw error;
}

class ContextConditions {
  headers: Header[] = [];
  offline = false;
}

/** Extra headers and being offline. Both outlast the run that sets them. */
export class Conditions {
  readonly #browser: Browser;
  readonly #tabHeaders = new WeakMap<Tab, Header[]>();
  readonly #workers = new Map<CdpSession, Tab>();
  readonly #context: ContextConditions;

  constructor(browser: Browser) {
    this.#browser = browser;
    this.#context = browser.defaultContext.state(ContextConditions);
    if (this.#context.offline) void browser.policy.setOffline(true);
    const catchUp = ({ tab, session }: { tab: Tab; session: CdpSession }): void => {
      const wanted = this.contextHeaders.length > 0 || this.#tabHeaders.has(tab);
      if (wanted) session.post("Network.setExtraHTTPHeaders", this.#headersOf(tab));
      if (this.#context.offline) session.post("Network.overrideNetworkState", this.#link);
    };
    browser.on("session", catchUp);
    browser.on("webWorker", (event) => {
      this.#pruneWorkers();
      this.#workers.set(event.session, event.tab);
      catchUp(event);
    });
    browser.on("tabClosed", () => this.#pruneWorkers());
  }

  get contextHeaders(): Header[] {
    return this.#context.headers;
  }

  /** Without `only`, for every tab. */
  setHeaders(headers: Header[], only?: Tab): Promise<void> {
    checkHeaders(headers);
    if (only) this.#tabHeaders.set(only, headers);
    else this.#context.headers = headers;
    return this.#everywhere("Network.setExtraHTTPHeaders", (tab) => this.#headersOf(tab), only);
  }

  async setOffline(offline: boolean): Promise<void> {
    this.#context.offline = offline;
    await Promise.all([
      this.#browser.policy.setOffline(offline),
      // This one only tells the page, as `navigator.onLine`.
      this.#everywhere("Network.overrideNetworkState", () => this.#link),
    ]);
  }

  async #everywhere(
    method: "Network.setExtraHTTPHeaders" | "Network.overrideNetworkState",
    paramsOf: (tab: Tab) => object,
    only?: Tab,
  ): Promise<void> {
    // A busy web worker would never answer.
    for (const [session, tab] of this.#workers) session.post(method, paramsOf(tab) as never);
    const tabs = only ? [only] : [...this.#browser.tabs.values()];
    await Promise.all(
      tabs.flatMap((tab) =>
        [...tab.sessions].map(async (session) => {
          // Nor would a tab in the middle of a navigation, until that commits.
          if (tab.mainFrame.pending || tab.crashed) session.post(method, paramsOf(tab) as never);
          else await session.send(method, paramsOf(tab) as never).catch(unlessGone);
        }),
      ),
    );
  }

  #headersOf(tab: Tab): { headers: Record<string, string> } {
    const own = toHeaderObject(this.#tabHeaders.get(tab) ?? []);
    return { headers: { ...toHeaderObject(this.contextHeaders), ...own } };
  }

  get #link(): {
    offline: boolean;
    latency: number;
    downloadThroughput: number;
    uploadThroughput: number;
  } {
    return {
      offline: this.#context.offline,
      latency: 0,
      downloadThroughput: -1,
      uploadThroughput: -1,
    };
  }

  #pruneWorkers(): void {
    for (const [session, tab] of this.#workers)
      if (session.closed || tab.closed) this.#workers.delete(session);
  }
}
