/** `route` and `unroute`, and the order in which handlers get a request. */
import type * as playwright from "playwright-core";
import { disposer, type Disposer } from "../api/disposer.ts";
import { allowOptions } from "../api/options.ts";
import type { Owner } from "../api/owner.ts";
import { contexts, pages } from "../api/registry.ts";
import { urlMatches, type UrlMatch } from "../api/url-match.ts";
import { onEvent, send } from "../realm/link.ts";
import type { APIRequestContext } from "./api-request.ts";
import { toRequest, type Request } from "./request.ts";
import { Route } from "./route.ts";

export type RouteHandler = (route: Route, request: Request) => unknown;

interface Entry {
  owner: Owner;
  url: UrlMatch;
  handler: RouteHandler;
  timesLeft: number;
  running: Set<Promise<unknown>>;
  ignoreErrors: boolean;
}

/** The latest first. */
let entries: Entry[] = [];

function update(api: string): Promise<void> {
  const owners = [...new Set(entries.map(({ owner }) => owner))];
  return send(api, "route.intercept", {
    contexts: owners.filter(({ page }) => !page).map(({ context }) => context ?? null),
    pages: owners.flatMap((owner) => owner.page ?? []),
  });
}

function sameMatch(one: UrlMatch, other: UrlMatch): boolean {
  if (one instanceof RegExp && other instanceof RegExp) return String(one) === String(other);
  return one === other;
}

/** Gives true if the handler answered the request, and false if it fell back. */
async function offer(entry: Entry, route: Route): Promise<boolean> {
  const turn = route._nextTurn();
  const running = Promise.all([turn, (async () => entry.handler(route, route.request()))()]);
  entry.running.add(running);
  try {
    return (await running)[0];
  } catch (error) {
    if (!entry.ignoreErrors) throw error;
    return !route._open && turn;
  } finally {
    entry.running.delete(running);
  }
}

async function dispatch(route: Route, owners: (Owner | undefined)[]): Promise<void> {
  const request = route.request();
  const queue = owners.flatMap((owner) => entries.filter((entry) => entry.owner === owner));
  for (const entry of queue) {
    if (!entries.includes(entry) || !urlMatches(request.url(), entry.url)) continue;
    const expired = --entry.timesLeft <= 0;
    if (expired) entries = entries.filter((other) => other !== entry);
    const answered = await offer(entry, route).finally(() => expired && void update("route"));
    if (answered) return;
  }
  await route._proceed("route.fallback");
}

export function relayRoutes(): void {
  onEvent("route", (exchange) => {
    const request = toRequest(exchange);
    const context = contexts.get(request._data.context);
    if (!context) return;
    const owners = [pages.get(request._data.page)?._routes.owner, context._routes.owner];
    const route = new Route(request, context.request as APIRequestContext);
    void dispatch(route, owners).catch(async (error: unknown) => {
      // Left waiting, the request would hold the page up until the run's deadline.
      const params = { id: request._id, errorCode: "failed" };
      await send("route.abort", "route.abort", params).catch(() => undefined);
      throw error;
    });
  });
}

async function remove(
  api: string,
  matches: (entry: Entry) => boolean,
  behavior?: string,
): Promise<void> {
  const removed = entries.filter(matches);
  entries = entries.filter((entry) => !removed.includes(entry));
  if (behavior === "ignoreErrors") for (const entry of removed) entry.ignoreErrors = true;
  if (behavior === "wait") await Promise.allSettled(removed.flatMap(({ running }) => [...running]));
  if (removed.length > 0) await update(api);
}

/** The routes of one page or context. */
export class Routes implements Pick<playwright.Page, "route" | "unroute" | "unrouteAll"> {
  readonly owner: Owner;

  constructor(owner: Owner) {
    this.owner = owner;
  }

  async route(
    url: UrlMatch,
    handler: RouteHandler,
    options?: { times?: number },
  ): Promise<Disposer> {
    const api = `${this.owner.name}.route`;
    allowOptions(api, options, ["times"]);
    if (typeof handler !== "function") throw new Error(`${api}: handler: expected a function`);
    // A bad pattern fails here, and not at each request.
    if (typeof url !== "function") urlMatches("", url);
    const timesLeft = options?.times ?? Infinity;
    const entry: Entry = {
      owner: this.owner,
      url,
      handler,
      timesLeft,
      running: new Set(),
      ignoreErrors: false,
    };
    entries.unshift(entry);
    await update(api);
    return disposer(() => remove(api, (other) => other === entry));
  }

  unroute(url: UrlMatch, handler?: RouteHandler): Promise<void> {
    return remove(
      `${this.owner.name}.unroute`,
      (it) =>
        it.owner === this.owner && sameMatch(it.url, url) && (!handler || it.handler === handler),
    );
  }

  async unrouteAll(options?: { behavior?: string }): Promise<void> {
    const api = `${this.owner.name}.unrouteAll`;
    allowOptions(api, options, ["behavior"]);
    const behavior = options?.behavior ?? "default";
    if (!["wait", "ignoreErrors", "default"].includes(behavior))
      throw new Error(`${api}: behavior: expected one of (wait|ignoreErrors|default)`);
    await remove(api, ({ owner }) => owner === this.owner, behavior);
  }
}
