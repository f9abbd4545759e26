/** The events of requests and responses, and waiting for them. */
import type * as playwright from "playwright-core";
import { wait } from "../api/events.ts";
import { allowOptions } from "../api/options.ts";
import { contexts, pages, type KnownPage } from "../api/registry.ts";
import { urlMatches, type UrlMatch } from "../api/url-match.ts";
import { onEvent, send, type Limits } from "../realm/link.ts";
import { toRequest, type Request } from "./request.ts";
import type { Response } from "./response.ts";

export type Matcher<T> = Exclude<UrlMatch, (url: URL) => boolean> | ((item: T) => unknown);

type Watching = Pick<playwright.Page, "waitForRequest" | "waitForResponse" | "requests">;

/** The network's events that pages and contexts both have, each with its topic. */
export const NETWORK_EVENTS = {
  download: "download",
  request: "request",
  requestfailed: "requestfailed",
  requestfinished: "requestfinished",
  response: "response",
};

export function relayRequests(): void {
  onEvent("exchange", ({ phase, exchange }) => {
    const request = toRequest(exchange);
    if (!phase) return;
    const payload = phase === "response" ? request._response : request;
    // A popup's first request comes before its page, so only the context hears of it.
    contexts.get(request._data.context)?.emit(phase, payload);
    pages.get(request._data.page)?.emit(phase, payload);
  });
}

async function waitFor<T extends Request | Response>(
  api: string,
  page: KnownPage,
  event: string,
  matcher: Matcher<T>,
  options: Limits = {},
): Promise<T> {
  allowOptions(api, options, ["timeout", "signal"]);
  const { timeout = page._timeout, signal } = options;
  const shown = typeof matcher === "string" ? JSON.stringify(matcher) : matcher;
  const log =
    typeof shown === "string" || shown instanceof RegExp
      ? `\nCall log:\n  - waiting for ${event} ${String(shown)}`
      : "";
  return wait<T>(
    api,
    ` while waiting for event "${event}"${log}`,
    { timeout, signal },
    (waiter) => {
      waiter.on(page, event, async (item: T) => {
        if (typeof matcher === "function" ? await matcher(item) : urlMatches(item.url(), matcher))
          waiter.resolve(item);
      });
      page._guard(waiter);
    },
  );
}

/** The requests of one page. */
export class PageRequests implements Watching {
  readonly #page: KnownPage;

  constructor(page: KnownPage) {
    this.#page = page;
  }

  waitForRequest(matcher: Matcher<Request>, options?: Limits): Promise<Request> {
    return waitFor("page.waitForRequest", this.#page, "request", matcher, options);
  }

  waitForResponse(matcher: Matcher<Response>, options?: Limits): Promise<Response> {
    return waitFor("page.waitForResponse", this.#page, "response", matcher, options);
  }

  async requests(): Promise<Request[]> {
    const ids = await send("page.requests", "page.requests", { page: this.#page._id });
    return ids.map((id) => toRequest({ id }));
  }
}
