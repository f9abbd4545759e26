/** Cookies, saved logins, and the settings that every request gets. */
import type * as playwright from "playwright-core";
import type { GivenCookie, GivenState } from "../../protocol/commands/network-state.ts";
import type { Credentials } from "../../protocol/commands/network.ts";
import type { Cookie, StorageState } from "../../protocol/network.ts";
import { allowOptions } from "../api/options.ts";
import type { Owner } from "../api/owner.ts";
import { send } from "../realm/link.ts";
import { decode, fromHeaderObject, type HeaderObject } from "./payloads.ts";

const COOKIE_FILTERS = ["name", "domain", "path"] as const;
/** Parts of a storage state that we keep if they were loaded, but cannot collect. */
const UNCOLLECTED = new Set(["opfs", "credentials"]);

export type CookieFilter = Partial<Record<(typeof COOKIE_FILTERS)[number], string | RegExp>>;

function matches(cookie: Cookie, filter: CookieFilter): boolean {
  return COOKIE_FILTERS.every((key) => {
    const wanted = filter[key];
    return wanted instanceof RegExp
      ? cookie[key].search(wanted) >= 0
      : !wanted || cookie[key] === wanted;
  });
}

async function readState(api: string, path: string): Promise<GivenState> {
  const { buffer } = await send(api, "readFile", { path });
  try {
    // The decoder drops a byte-order mark.
    return JSON.parse(new TextDecoder().decode(decode(buffer))) as GivenState;
  } catch {
    throw new Error(`${api}: ${JSON.stringify(path)} is not valid JSON.`);
  }
}

export async function setExtraHeaders(
  { name, ...owner }: Owner,
  headers: HeaderObject,
): Promise<void> {
  const api = `${name}.setExtraHTTPHeaders`;
  await send(api, "network.setHeaders", { ...owner, headers: fromHeaderObject(api, headers) });
}

type Stateful = Pick<
  playwright.BrowserContext,
  | "cookies"
  | "addCookies"
  | "clearCookies"
  | "storageState"
  | "setStorageState"
  | "setOffline"
  | "setHTTPCredentials"
>;

export class ContextState implements Stateful {
  /** A part of every command. */
  readonly #which: { context: string | undefined };

  constructor(context: string | undefined) {
    this.#which = { context };
  }

  cookies(urls: string | readonly string[] = []): Promise<Cookie[]> {
    return send("browserContext.cookies", "cookies.get", { ...this.#which, urls: [urls].flat() });
  }

  addCookies(cookies: readonly GivenCookie[]): Promise<void> {
    return send("browserContext.addCookies", "cookies.add", {
      ...this.#which,
      cookies: cookies as GivenCookie[],
    });
  }

  async clearCookies(filter: CookieFilter = {}): Promise<void> {
    const api = "browserContext.clearCookies";
    allowOptions(api, filter, COOKIE_FILTERS);
    if (!COOKIE_FILTERS.some((key) => filter[key]))
      return send(api, "cookies.remove", { ...this.#which });
    const all = await send(api, "cookies.get", { ...this.#which, urls: [] });
    const cookies = all.filter((it) => matches(it, filter)).map((it) => ({ ...it }));
    await send(api, "cookies.remove", { ...this.#which, cookies });
  }

  storageState(given: Record<string, unknown> = {}): Promise<StorageState> {
    const wanted = Object.entries(given).filter(([name, value]) => value || !UNCOLLECTED.has(name));
    return send("browserContext.storageState", "state.get", {
      ...this.#which,
      options: Object.fromEntries(wanted),
    });
  }

  async setStorageState(given: string | GivenState): Promise<void> {
    const api = "browserContext.setStorageState";
    const state = typeof given === "string" ? await readState(api, given) : given;
    await send(api, "state.set", { ...this.#which, state });
  }

  setOffline(offline: boolean): Promise<void> {
    return send("browserContext.setOffline", "network.setOffline", { ...this.#which, offline });
  }

  setHTTPCredentials(given: Credentials | Credentials[] | null): Promise<void> {
    const credentials = [given ?? []].flat();
    return send("browserContext.setHTTPCredentials", "network.setCredentials", {
      ...this.#which,
      credentials,
    });
  }
}
