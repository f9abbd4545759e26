import type { Protocol } from "devtools-protocol";
import { toHeaderObject, type Header } from "../../../protocol/network.ts";
import { Context } from "../../browser/context.ts";
import type { Browser, Tab } from "../../browser/model.ts";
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

class ContextHeaders {
  list: Header[] = [];
}

/** The headers that every request of a context gets. */
export function headersOf(context: Context): Header[] {
  return context.state(ContextHeaders).list;
}

/** Extra headers and being offline. Both outlast the run that sets them. */
export class Conditions {
  readonly #browser: Browser;
  readonly #tabHeaders = new WeakMap<Tab, Header[]>();
  readonly #workers = new Map<CdpSession, Tab>();

  constructor(browser: Browser) {
    this.#browser = browser;
    const catchUp = ({ tab, session }: { tab: Tab; session: CdpSession }): void => {
      const wanted = headersOf(tab.context).length > 0 || this.#tabHeaders.has(tab);
      if (wanted) session.post("Network.setExtraHTTPHeaders", this.#headersOf(tab));
      if (tab.context.offline) session.post("Network.overrideNetworkState", linkOf(tab));
    };
    browser.on("session", catchUp);
    browser.on("webWorker", (event) => {
      this.#pruneWorkers();
      this.#workers.set(event.session, event.tab);
      catchUp(event);
    });
    browser.on("tabClosed", () => this.#pruneWorkers());
  }

  setHeaders(headers: Header[], scope: Tab | Context): Promise<void> {
    checkHeaders(headers);
    if (scope instanceof Context) scope.state(ContextHeaders).list = headers;
    else this.#tabHeaders.set(scope, headers);
    const tabs = scope instanceof Context ? this.#browser.tabsOf(scope) : [scope];
    return this.#send(tabs, "Network.setExtraHTTPHeaders", (tab) => this.#headersOf(tab));
  }

  async setOffline(context: Context, offline: boolean): Promise<void> {
    await Promise.all([
      this.#browser.policy.setOffline(context, offline),
      // This one only tells the page, as `navigator.onLine`.
      this.#send(this.#browser.tabsOf(context), "Network.overrideNetworkState", linkOf),
    ]);
  }

  async #send(
    tabs: Tab[],
    method: "Network.setExtraHTTPHeaders" | "Network.overrideNetworkState",
    paramsOf: (tab: Tab) => object,
  ): Promise<void> {
    // A busy web worker would never answer.
    for (const [session, tab] of this.#workers)
      if (tabs.includes(tab)) session.post(method, paramsOf(tab) as never);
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
    return { headers: { ...toHeaderObject(headersOf(tab.context)), ...own } };
  }

  #pruneWorkers(): void {
    for (const [session, tab] of this.#workers)
      if (session.closed || tab.closed) this.#workers.delete(session);
  }
}

function linkOf({ context }: Tab): Protocol.Network.OverrideNetworkStateRequest {
  return { offline: context.offline, latency: 0, downloadThroughput: -1, uploadThroughput: -1 };
}
