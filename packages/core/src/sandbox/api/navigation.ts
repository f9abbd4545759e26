import type { LoadState, RunEvents, WaitUntil } from "../../protocol/run-messages.ts";
import { documentResponse } from "../network/document-response.ts";
import { send, type Limits } from "../realm/link.ts";
import { DocumentApi } from "./document-api.ts";
import { wait, type Wait } from "./events.ts";
import { extend } from "./extend.ts";
import type { Frame } from "./frame.ts";
import { allowOptions, split, type Options } from "./options.ts";
import { Page } from "./page.ts";
import { urlMatches, type UrlMatch } from "./url-match.ts";

type WaitOptions = Limits & { url?: UrlMatch; waitUntil?: WaitUntil };

const WAIT_STATES = ["load", "domcontentloaded", "networkidle", "commit"];
/** The only addresses to which Playwright adds a scheme. */
const LOOPBACK = /^(localhost|127\.0\.0\.1)/;

function splitNavigation(given: Options | undefined, page: Page): ReturnType<typeof split> {
  const wanted = given?.["waitUntil"];
  // Playwright still takes Puppeteer's name for it.
  const waitUntil = wanted === "networkidle0" ? "networkidle" : wanted;
  if (waitUntil !== undefined && !WAIT_STATES.includes(waitUntil as string))
    throw new Error(`waitUntil: expected one of (${WAIT_STATES.join("|")})`);
  return split(waitUntil === wanted ? given : { ...given, waitUntil }, page._navigationTimeout);
}

/** Waits for a navigation to `url`, if `needsNavigation`, and then for the load state. Gives the document's loader. */
function arrive(
  api: string,
  frame: Frame,
  needsNavigation: boolean,
  options: WaitOptions,
): Promise<string | undefined> {
  const { url, waitUntil = "load", timeout = frame._page._navigationTimeout, signal } = options;
  if (!WAIT_STATES.includes(waitUntil))
    throw new Error(`${api}: state: expected one of (${WAIT_STATES.join("|")})`);
  const destination =
    typeof url === "string" || url instanceof RegExp ? ` to "${String(url)}"` : "";
  const goal = needsNavigation ? `navigation${destination} until "${waitUntil}"` : `"${waitUntil}"`;

  return wait(
    api,
    `.\nCall log:\n  - waiting for ${goal}`,
    { timeout, signal },
    (waiter: Wait<string | undefined>) => {
      let arrival: { loaderId?: string } | undefined = needsNavigation ? undefined : {};
      const check = (): void => {
        const loaded = waitUntil === "commit" || frame._state.loadStates.includes(waitUntil);
        if (arrival && loaded) waiter.resolve(arrival.loaderId);
      };
      check();
      frame._page._guard(waiter);
      waiter.on(frame, "_detached", () => waiter.fail("Navigating frame was detached!"));
      waiter.on(frame, "_loadStates", check);
      waiter.on(frame, "_navigationDropped", (error: string) => arrival ?? waiter.fail(error));
      waiter.on(frame, "_navigated", ({ loaderId, error }: RunEvents["navigated"]) => {
        if (!arrival && error) return waiter.fail(error);
        if (!arrival && urlMatches(frame.url(), url)) arrival = { loaderId };
        check();
      });
    },
  );
}

extend(DocumentApi, {
  async goto(url: string, given?: Options): Promise<unknown> {
    const { _frame: frame } = this;
    const { limits, options } = splitNavigation(given, frame._page);
    const { loaderId } = await send(
      `${this._owner}.goto`,
      "frame.goto",
      { frame: frame._id, url: LOOPBACK.test(url) ? `http://${url}` : url, options },
      limits,
    );
    return documentResponse(frame, loaderId);
  },
  async setContent(html: string, given?: Options): Promise<void> {
    const { limits, options } = splitNavigation(given, this._frame._page);
    await send(
      `${this._owner}.setContent`,
      "frame.setContent",
      { frame: this._frame._id, html, options },
      limits,
    );
  },
  async waitForLoadState(state?: LoadState, options?: Limits): Promise<void> {
    const api = `${this._owner}.waitForLoadState`;
    allowOptions(api, options, ["timeout", "signal"]);
    await arrive(api, this._frame, false, { ...options, waitUntil: state });
  },
  async waitForURL(url: UrlMatch, options?: WaitOptions): Promise<void> {
    const api = `${this._owner}.waitForURL`;
    allowOptions(api, options, ["waitUntil", "timeout", "signal"]);
    await arrive(api, this._frame, !urlMatches(this.url(), url), { ...options, url });
  },
  async waitForNavigation(options: WaitOptions = {}): Promise<unknown> {
    const api = `${this._owner}.waitForNavigation`;
    allowOptions(api, options, ["url", "waitUntil", "timeout", "signal"]);
    return documentResponse(this._frame, await arrive(api, this._frame, true, options));
  },
});

async function traverse(api: string, page: Page, delta: number, given?: Options): Promise<unknown> {
  const { limits, options } = splitNavigation(given, page);
  const { loaderId } = await send(api, "page.traverse", { page: page._id, delta, options }, limits);
  return documentResponse(page._frame, loaderId);
}

extend(Page, {
  async reload(given?: Options): Promise<unknown> {
    const { limits, options } = splitNavigation(given, this);
    const { loaderId } = await send(
      "page.reload",
      "page.reload",
      { page: this._id, options },
      limits,
    );
    return documentResponse(this._frame, loaderId);
  },
  goBack(options?: Options): Promise<unknown> {
    return traverse("page.goBack", this, -1, options);
  },
  goForward(options?: Options): Promise<unknown> {
    return traverse("page.goForward", this, 1, options);
  },
});
