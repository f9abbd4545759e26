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
  /** The loader of the last document that a POST brought. */
  readonly #posted = new WeakMap<Tab, string>();

  constructor(browser: Browser) {
    browser.on("session", ({ tab, session }) => {
      const note = (loaderId: string, status: number): void => {
        const { pending, loaderId: current } = tab.mainFrame;
        if (loaderId !== pending?.loaderId && loaderId !== current) return;
        if (status >= 400) this.#errorStatuses.set(tab, { loaderId, status });
        else this.#errorStatuses.delete(tab);
      };
      session.on("Network.requestWillBeSent", ({ type, frameId, loaderId, request }) => {
        if (type !== "Document" || frameId !== tab.id) return;
        if (request.method === "POST") this.#posted.set(tab, loaderId);
        else if (this.#posted.get(tab) === loaderId) this.#posted.delete(tab);
      });
      session.on("Network.responseReceived", (event) =>
        note(event.requestId, event.response.status),
      );
    });
  }

  /** Whether the page is the direct answer to a form, so that loading it again would send that again. */
  answersForm(tab: Tab): boolean {
    return this.#posted.get(tab) === tab.mainFrame.loaderId;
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
