import type { Browser } from "../../browser/model.ts";
import type { CdpSession } from "../../kernel/cdp.ts";
import { ignore } from "../../kernel/errors.ts";
import { openHiddenPage, refuseUpgrade } from "../hidden-pages/hidden-page.ts";

type Header = { name: string; value: string };

/** An isolated context's cookies, for requests that are made outside it. The browser applies every rule. */
export class ContextCookies {
  #session: CdpSession | undefined;
  #turn: Promise<unknown> = Promise.resolve();

  headerFor(browser: Browser, contextId: string, url: URL): Promise<string> {
    return this.#inPage(browser, contextId, async (session) => {
      const { cookies } = await session.send("Network.getCookies", { urls: [url.href] });
      const isOwnPartition = (site: string): boolean =>
        `.${url.hostname}`.endsWith(`.${URL.parse(site)?.hostname}`);
      return cookies
        .filter(({ partitionKey }) => !partitionKey || isOwnPartition(partitionKey.topLevelSite))
        .toSorted((a, b) => b.path.length - a.path.length)
        .map(({ name, value }) => (name ? `${name}=${value}` : value))
        .join("; ");
    });
  }

  /** Has a page of the context go to the address, and answers it with these cookies and no content. */
  async store(browser: Browser, contextId: string, url: URL, headers: Header[]): Promise<void> {
    const responseHeaders = headers.filter(({ name }) => name.toLowerCase() === "set-cookie");
    if (responseHeaders.length === 0) return;
    await this.#inPage(browser, contextId, async (session) => {
      const stop = session.on("Fetch.requestPaused", (event) => {
        if (refuseUpgrade(session, event, url.href)) return;
        const { requestId } = event;
        const answer = { requestId, responseCode: 204, responseHeaders, body: "" };
        session.post("Fetch.fulfillRequest", answer);
      });
      await session.send("Page.navigate", { url: url.href }).finally(stop);
    });
  }

  #inPage<T>(
    browser: Browser,
    contextId: string,
    task: (session: CdpSession) => Promise<T>,
  ): Promise<T> {
    const done = this.#turn.then(async () => {
      if (this.#session?.closed !== false) this.#session = await open(browser, contextId);
      return task(this.#session);
    });
    this.#turn = done.catch(ignore);
    return done;
  }
}

async function open(browser: Browser, contextId: string): Promise<CdpSession> {
  const { session } = await openHiddenPage(browser, "about:blank", contextId);
  await Promise.all([
    session.send("Network.enable", {}),
    // The site's service worker would otherwise answer first, and might ask its server.
    session.send("Network.setBypassServiceWorker", { bypass: true }),
    session.send("Fetch.enable", {}),
  ]);
  return session;
}
