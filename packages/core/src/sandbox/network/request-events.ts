/** The events of requests and responses, and waiting for them. */
import { CONTEXT_EVENTS } from "../api/context.ts";
import { wait } from "../api/events.ts";
import { extend } from "../api/extend.ts";
import { allowOptions } from "../api/options.ts";
import { PAGE_EVENTS, Page } from "../api/page.ts";
import { currentContext, pages } from "../api/registry.ts";
import { urlMatches, type UrlMatch } from "../api/url-match.ts";
import { onEvent, send, type Limits } from "../realm/link.ts";
import { toRequest, type Request } from "./request.ts";
import type { Response } from "./response.ts";

type Matcher<T> = Exclude<UrlMatch, (url: URL) => boolean> | ((item: T) => unknown);

for (const phase of ["request", "response", "requestfinished", "requestfailed"])
  PAGE_EVENTS[phase] = CONTEXT_EVENTS[phase] = phase;

onEvent("exchange", ({ phase, exchange }) => {
  const request = toRequest(exchange);
  if (!phase) return;
  const payload = phase === "response" ? request._response : request;
  // A popup's first request comes before its page, so only the context hears of it.
  currentContext().emit(phase, payload);
  pages.get(request._data.page)?.emit(phase, payload);
});

async function waitFor<T extends Request | Response>(
  api: string,
  page: Page,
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

extend(Page, {
  waitForRequest(matcher: Matcher<Request>, options?: Limits): Promise<Request> {
    return waitFor("page.waitForRequest", this, "request", matcher, options);
  },
  waitForResponse(matcher: Matcher<Response>, options?: Limits): Promise<Response> {
    return waitFor("page.waitForResponse", this, "response", matcher, options);
  },
  async requests(): Promise<Request[]> {
    const ids = await send("page.requests", "page.requests", { page: this._id });
    return ids.map((id) => toRequest({ id }));
  },
});
