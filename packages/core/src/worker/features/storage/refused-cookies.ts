import type { GivenCookie } from "../../../protocol/commands/network-state.ts";
import type { Cookie } from "../../../protocol/network.ts";
import { toCookieParam } from "./cookies.ts";

/** What makes one cookie replace another, in the spelling that the browser reports. */
function keyOf(cookie: GivenCookie): string {
  const { name, domain = "", path = "/" } = toCookieParam(cookie);
  const site = URL.parse(`http://${domain.replace(/^\./, "")}`);
  return JSON.stringify([name.trim(), site?.hostname, URL.parse(`http://a${path}`)?.pathname]);
}

/** The cookies of `given` that have not expired, and that the browser does not hold. */
export function missingFrom(held: Cookie[], given: GivenCookie[]): GivenCookie[] {
  const keys = new Set(held.map((cookie) => keyOf({ ...cookie })));
  const isLive = ({ expires = -1 }: GivenCookie): boolean =>
    expires === -1 || expires * 1000 > Date.now();
  return given.filter((cookie) => isLive(cookie) && !keys.has(keyOf(cookie)));
}

/** Names the first few, and never shows a value. */
export function describeRefused(cookies: GivenCookie[]): string {
  const names = cookies.slice(0, 5).map((cookie) => {
    const { name, domain, secure, sameSite } = toCookieParam(cookie);
    const why = sameSite === "None" && !secure ? ' (sameSite "None" needs secure: true)' : "";
    return `${JSON.stringify(name)} of ${JSON.stringify(domain)}${why}`;
  });
  const more = cookies.length > names.length ? `, and ${cookies.length - names.length} more` : "";
  return `The browser refused cookies of the saved login, so a site may ask for a login again: ${names.join(", ")}${more}.`;
}
