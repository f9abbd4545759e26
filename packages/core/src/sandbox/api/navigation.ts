import type * as playwright from "playwright-core";
import type { Method, Params, Result } from "../../protocol/commands/index.ts";
import type { LoadState, RunEvents, WaitUntil } from "../../protocol/run-messages.ts";
import { documentResponse } from "../network/document-response.ts";
import type { Response } from "../network/response.ts";
import { send, type Limits } from "../realm/link.ts";
import { wait, type Wait } from "./events.ts";
import type { KnownFrame, KnownPage } from "./registry.ts";
import { allowOptions, split, type Options } from "./options.ts";
import { urlMatches, type UrlMatch } from "./url-match.ts";

export type WaitOptions = Limits & { url?: UrlMatch; waitUntil?: WaitUntil };
type Navigating = Pick<
  playwright.Page,
  | "goto"
  | "setContent"
  | "reload"
  | "goBack"
  | "goForward"
  | "waitForLoadState"
  | "waitForURL"
  | "waitForNavigation"
>;

const WAIT_STATES = ["load", "domcontentloaded", "networkidle", "commit"];
/** The only addresses to which Playwright adds a scheme. */
const LOOPBACK = /^(localhost|127\.0\.0\.1)/;

function splitNavigation(given: Options | undefined, page: KnownPage): ReturnType<typeof split> {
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
  frame: KnownFrame,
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

/** Takes a frame to other documents, and waits for it to get there. */
export class Navigation implements Navigating {
  readonly #frame: KnownFrame;
  /** `page` or `frame`. */
  readonly #owner: string;

  constructor(frame: KnownFrame, owner: string) {
    this.#frame = frame;
    this.#owner = owner;
  }

  async goto(given: string, options?: Options): Promise<Response | null> {
    const url = LOOPBACK.test(given) ? `http://${given}` : given;
    const { loaderId } = await this.#send(
      "goto",
      "frame.goto",
      { frame: this.#frame._id, url },
      options,
    );
    return documentResponse(this.#frame, loaderId);
  }

  async setContent(html: string, options?: Options): Promise<void> {
    await this.#send("setContent", "frame.setContent", { frame: this.#frame._id, html }, options);
  }

  async reload(options?: Options): Promise<Response | null> {
    const page = this.#frame._page._id;
    const { loaderId } = await this.#send("reload", "page.reload", { page }, options);
    return documentResponse(this.#frame, loaderId);
  }

  goBack(options?: Options): Promise<Response | null> {
    return this.#traverse("goBack", -1, options);
  }

  goForward(options?: Options): Promise<Response | null> {
    return this.#traverse("goForward", 1, options);
  }

  async waitForLoadState(state?: LoadState, options?: Limits): Promise<void> {
    const api = `${this.#owner}.waitForLoadState`;
    allowOptions(api, options, ["timeout", "signal"]);
    await arrive(api, this.#frame, false, { ...options, waitUntil: state });
  }

  async waitForURL(url: UrlMatch, options?: WaitOptions): Promise<void> {
    const api = `${this.#owner}.waitForURL`;
    allowOptions(api, options, ["waitUntil", "timeout", "signal"]);
    await arrive(api, this.#frame, !urlMatches(this.#frame.url(), url), { ...options, url });
  }

  async waitForNavigation(options: WaitOptions = {}): Promise<Response | null> {
    const api = `${this.#owner}.waitForNavigation`;
    allowOptions(api, options, ["url", "waitUntil", "timeout", "signal"]);
    return documentResponse(this.#frame, await arrive(api, this.#frame, true, options));
  }

  async #traverse(name: string, delta: number, options?: Options): Promise<Response | null> {
    const page = this.#frame._page._id;
    const { loaderId } = await this.#send(name, "page.traverse", { page, delta }, options);
    return documentResponse(this.#frame, loaderId);
  }

  #send<M extends Method>(
    name: string,
    method: M,
    params: Omit<Params<M>, "options">,
    given?: Options,
  ): Promise<Result<M>> {
    const { limits, options } = splitNavigation(given, this.#frame._page);
    return send(`${this.#owner}.${name}`, method, { ...params, options } as never, limits);
  }
}
