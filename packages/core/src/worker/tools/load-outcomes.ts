import type { Browser } from "../browser/browser.ts";
import type { Tab } from "../browser/tab.ts";

/** Chromium's errors in a person's words. The first that matches counts. */
const REASONS: [RegExp, string][] = [
  [/AUTH/, "it asks for a user name and password"],
  [/NAME_NOT_RESOLVED/, "there is no such host"],
  [/CONNECTION_REFUSED/, "nothing answers at that address"],
  [/TIMED_OUT/, "the server took too long"],
  [/CERT|SSL/, "the connection is not secure"],
  [/TOO_MANY_REDIRECTS/, "it redirects in a circle"],
  [/INTERNET_DISCONNECTED/, "the browser is offline"],
  [/EMPTY_RESPONSE|CONNECTION_(RESET|CLOSED)/, "the server hung up"],
  [/CACHE_MISS/, "it was the answer to a form, which is not sent again"],
];

/** How the document of each tab arrived. */
export class LoadOutcomes {
  readonly #errorStatuses = new WeakMap<Tab, { loaderId: string; status: number }>();

  constructor(browser: Browser) {
    browser.on("session", ({ tab, session }) => {
      const note = (loaderId: string, status: number): void => {
        const { pending, loaderId: current } = tab.mainFrame;
        if (loaderId !== pending?.loaderId && loaderId !== current) return;
        if (status >= 400) this.#errorStatuses.set(tab, { loaderId, status });
        else this.#errorStatuses.delete(tab);
      };
      session.on("Network.responseReceived", (event) =>
        note(event.requestId, event.response.status),
      );
    });
  }

  /** Words to follow the page's address. They are empty if all went well. */
  describe(tab: Tab): string {
    const { loaderId, unreachableUrl, loadError } = tab.mainFrame;
    const known = this.#errorStatuses.get(tab);
    const status = known?.loaderId === loaderId ? `HTTP status ${known.status}` : undefined;
    if (!unreachableUrl) return status ? ` (${status})` : "";
    const [, reason] = REASONS.find(([pattern]) => pattern.test(loadError)) ?? [];
    return `${reason ? `: ${reason}` : ""} (${status ?? loadError})`;
  }
}
