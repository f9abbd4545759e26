import { givenCookie, type GivenCookie } from "../../../protocol/commands/network-state.ts";
import type { Cookie } from "../../../protocol/network.ts";
import { messageOf } from "../../kernel/errors.ts";
import { toCookieParam, type CookieJar } from "./cookies.ts";

/** A saved cookie that the browser does not have, as it was given, and why. */
export interface Refused {
  cookie: unknown;
  why?: string | undefined;
}

/** What makes one cookie replace another, in the spelling that the browser reports. */
function keyOf(cookie: GivenCookie): string {
  const { name, domain = "", path = "/" } = toCookieParam(cookie);
  const site = URL.parse(`http://${domain.replace(/^\./, "")}`);
  return JSON.stringify([name.trim(), site?.hostname, URL.parse(`http://a${path}`)?.pathname]);
}

function problemOf(cookie: unknown): string | undefined {
  const parsed = givenCookie.safeParse(cookie);
  if (!parsed.success)
    return `${String(parsed.error.issues[0]?.path[0] ?? "it")} is not in Playwright's format`;
  try {
    return void toCookieParam(parsed.data);
  } catch (error) {
    return messageOf(error);
  }
}

/** Those of `given` that are malformed, or that have not expired and are not among `held`. */
export function missingFrom(held: Cookie[], given: unknown[]): Refused[] {
  const keys = new Set(held.map((cookie) => keyOf({ ...cookie })));
  return given.flatMap((cookie) => {
    const why = problemOf(cookie);
    if (why) return [{ cookie, why }];
    const { expires = -1, sameSite, secure } = cookie as GivenCookie;
    const expired = expires !== -1 && expires * 1000 <= Date.now();
    if (expired || keys.has(keyOf(cookie as GivenCookie))) return [];
    const insecure = sameSite === "None" && !secure;
    return [{ cookie, why: insecure ? 'sameSite "None" needs secure: true' : undefined }];
  });
}

/** Adds the cookies that can be added, and gives the others. */
export async function addEach(jar: CookieJar, given: unknown[]): Promise<Refused[]> {
  const cookies = given.filter((cookie) => !problemOf(cookie)) as GivenCookie[];
  // The browser refuses a whole list for one cookie that it cannot make.
  await jar.add(cookies).catch(() => Promise.allSettled(cookies.map((it) => jar.add([it]))));
  return missingFrom(await jar.get(), given);
}

/** Names the first few, and never shows a value. */
export function describeRefused(refused: Refused[]): string {
  const names = refused.slice(0, 5).map(({ cookie, why }) => {
    const { name = "", domain, url } = Object(cookie) as Partial<GivenCookie>;
    const site = domain ?? URL.parse(url ?? "")?.hostname;
    return `${JSON.stringify(name)}${site ? ` of ${JSON.stringify(site)}` : ""}${why ? ` (${why})` : ""}`;
  });
  const more = refused.length > names.length ? `, and ${refused.length - names.length} more` : "";
  return `The browser refused cookies of the saved login, so a site may ask for a login again: ${names.join(", ")}${more}.`;
}
