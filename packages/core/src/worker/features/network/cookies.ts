import type { Protocol } from "devtools-protocol";
import type { GivenCookie } from "../../../protocol/commands/network-state.ts";
import type { Cookie } from "../../../protocol/network.ts";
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

/** With no `urls`, all of them. */
export async function getCookies(root: CdpSession, urls: string[] = []): Promise<Cookie[]> {
  const places = urls.map((url) => new URL(url));
  const { cookies } = await root.send("Storage.getCookies", {});
  return cookies
    .map(toCookie)
    .filter((cookie) => places.length === 0 || places.some((url) => appliesTo(cookie, url)));
}

export async function addCookies(root: CdpSession, cookies: GivenCookie[]): Promise<void> {
  await root.send("Storage.setCookies", { cookies: cookies.map(toCookieParam) });
}

/** Without `cookies`, all of them. Others are never touched, so no request goes out without them. */
export async function removeCookies(root: CdpSession, cookies?: GivenCookie[]): Promise<void> {
  if (!cookies) return root.send("Storage.clearCookies", {});
  const expired = cookies.map((cookie) => ({ ...cookie, expires: 1 }));
  await addCookies(root, expired);
}
