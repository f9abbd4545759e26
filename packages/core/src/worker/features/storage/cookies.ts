import type { Protocol } from "devtools-protocol";
import type { GivenCookie } from "../../../protocol/commands/network-state.ts";
import type { Cookie } from "../../../protocol/network.ts";
import type { Browser } from "../../browser/model.ts";
import type { Context } from "../../browser/context.ts";
import type { CdpSession } from "../../kernel/cdp.ts";

/** The last second of the year 9999. */
const MAX_EXPIRY = 253_402_300_799;

function toCookie(cookie: Protocol.Network.Cookie): Cookie {
  const { name, value, domain, path, expires, httpOnly, secure, sameSite = "Lax" } = cookie;
  const partition = cookie.partitionKey && {
    partitionKey: cookie.partitionKey.topLevelSite,
    _crHasCrossSiteAncestor: cookie.partitionKey.hasCrossSiteAncestor,
  };
  return { name, value, domain, path, expires, httpOnly, secure, sameSite, ...partition };
}

function appliesTo({ domain, path, secure }: Cookie, url: URL): boolean {
  const local = /(^|\.)localhost$/.test(url.hostname);
  return (
    `.${url.hostname}`.endsWith(domain.startsWith(".") ? domain : `.${domain}`) &&
    url.pathname.startsWith(path) &&
    (!secure || local || url.protocol === "https:")
  );
}

function placeOf(cookie: GivenCookie): Pick<GivenCookie, "url" | "domain" | "path" | "secure"> {
  const { name, url, domain, path, secure } = cookie;
  if (!url) {
    if (!domain || !path) throw new Error("Cookie should have a url or a domain/path pair");
    return { domain, path, secure };
  }
  if (domain) throw new Error("Cookie should have either url or domain");
  if (path) throw new Error("Cookie should have either url or path");
  if (url === "about:blank") throw new Error(`Blank page can not have cookie "${name}"`);
  if (url.startsWith("data:")) throw new Error(`Data URL page can not have cookie "${name}"`);
  const { hostname, pathname, protocol } = new URL(url);
  const folder = pathname.slice(0, pathname.lastIndexOf("/")) || "/";
  return { url, domain: hostname, path: folder, secure: protocol === "https:" };
}

/** Throws if the cookie is not one that Playwright would take. */
export function toCookieParam(cookie: GivenCookie): Protocol.Network.CookieParam {
  const { name, value, expires, httpOnly, sameSite, partitionKey: topLevelSite } = cookie;
  if (expires !== undefined && expires !== -1 && (expires < 0 || expires > MAX_EXPIRY)) {
    throw new Error(
      "Cookie should have a valid expires, only -1 or a positive number for the unix timestamp in seconds is allowed",
    );
  }
  const hasCrossSiteAncestor = cookie._crHasCrossSiteAncestor ?? true;
  const partitionKey = topLevelSite ? { topLevelSite, hasCrossSiteAncestor } : undefined;
  return { name, value, expires, httpOnly, sameSite, partitionKey, ...placeOf(cookie) };
}

/** The cookies of one context. */
export class CookieJar {
  readonly #root: CdpSession;
  readonly #where: { browserContextId?: string };

  constructor({ connection }: Browser, context: Context) {
    this.#root = connection.root;
    this.#where = { browserContextId: context.id };
  }

  /** With no `urls`, all of them. */
  async get(urls: string[] = []): Promise<Cookie[]> {
    const places = urls.map((url) => new URL(url));
    const { cookies } = await this.#root.send("Storage.getCookies", this.#where);
    return cookies
      .map(toCookie)
      .filter((cookie) => places.length === 0 || places.some((url) => appliesTo(cookie, url)));
  }

  async add(given: GivenCookie[]): Promise<void> {
    const cookies = given.map(toCookieParam);
    await this.#root.send("Storage.setCookies", { ...this.#where, cookies });
  }

  /** Without `cookies`, all of them. Others are never touched, so no request goes out without them. */
  async remove(cookies?: GivenCookie[]): Promise<void> {
    if (!cookies) return this.#root.send("Storage.clearCookies", this.#where);
    await this.add(cookies.map((cookie) => ({ ...cookie, expires: 1 })));
  }
}
