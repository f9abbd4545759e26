import { percentDecoded } from "../../../contract/percent-decoded.ts";
import { textToBase64 } from "../../../protocol/bytes.ts";
import type { Params } from "../../../protocol/commands/index.ts";
import { headerValue, toHeaderObject, type ApiResponseData } from "../../../protocol/network.ts";
import type { Browser } from "../../browser/model.ts";
import type { Context } from "../../browser/context.ts";
import type { Progress } from "../../kernel/progress.ts";
import { ApiFetcher, NetworkError, type Hop } from "./api-fetcher.ts";
import { checkHeaders, headersOf } from "../network/conditions.ts";
import { Interception } from "../network/interception.ts";
import { ContextCookies } from "./context-cookies.ts";
import { checkWebUrl } from "../network/web-url.ts";

const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const MAX_REDIRECTS = 20;
const FIRST_RETRY_MS = 250;
/** What Node calls ECONNRESET, the one failure that Playwright tries again. */
const RESET = /^net::ERR_(CONNECTION_RESET|CONNECTION_CLOSED|EMPTY_RESPONSE)$/;

function basic(username: string, password: string): string {
  return `Basic ${textToBase64(`${username}:${password}`)}`;
}

function without(headers: Record<string, string>, names: RegExp): Record<string, string> {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !names.test(name)));
}

/** Checks a hop's address, and moves a password in it to a header, because `fetch` refuses one. */
function toHop(browser: Browser, address: string, rest: Omit<Hop, "url">): Hop {
  const url = checkWebUrl(browser, address);
  const { username, password } = url;
  url.username = url.password = url.hash = "";
  if (!username && !password) return { ...rest, url };
  const authorization = basic(percentDecoded(username), percentDecoded(password));
  return { ...rest, url, headers: { authorization, ...rest.headers } };
}

function follow(browser: Browser, hop: Hop, status: number, location: string): Hop {
  const next = URL.parse(location, hop.url);
  if (!next) throw new Error(`uri requested responds with an invalid redirect URL: ${location}`);
  let headers = without(hop.headers, /^(cookie|host)$/);
  if (next.origin !== hop.url.origin) headers = without(headers, /^authorization$/);
  const becomesGet = status === 303 ? hop.method !== "HEAD" : status < 303 && hop.method === "POST";
  const rest = becomesGet
    ? { method: "GET", headers: without(headers, /^content-/) }
    : { method: hop.method, headers, body: hop.body };
  return toHop(browser, next.href, rest);
}

/** The extension has no pages in an isolated context, so that one's cookies are carried there and back. */
async function send(
  progress: Progress,
  browser: Browser,
  context: Context,
  hop: Hop,
): Promise<ApiResponseData> {
  const fetcher = browser.feature(ApiFetcher);
  if (!context.id) return fetcher.send(progress, hop, "include");
  const cookies = context.state(ContextCookies);
  const cookie = await progress.race(cookies.headerFor(browser, context.id, hop.url));
  const { userAgent, locale } = context.emulation(browser.settings).device ?? {};
  const headers = {
    ...(cookie && { cookie }),
    ...(userAgent && { "user-agent": userAgent }),
    ...(locale && { "accept-language": locale }),
    ...hop.headers,
  };
  const response = await fetcher.send(progress, { ...hop, headers }, "omit");
  await progress.race(cookies.store(browser, context.id, hop.url, response.headers));
  return response;
}

/** Makes a request for `page.request` or `route.fetch`, checking the address of every hop. */
export async function apiRequest(
  progress: Progress,
  browser: Browser,
  context: Context,
  { url, method, headers, body, options }: Params<"api.fetch">,
): Promise<ApiResponseData> {
  const { maxRedirects = MAX_REDIRECTS, maxRetries = 0 } = options;
  checkHeaders(headers);
  const merged = {
    ...toHeaderObject(headersOf(context)),
    ...toHeaderObject(headers),
  };
  const sendable = without(merged, /^(content-length|transfer-encoding)$/);
  let hop = toHop(browser, url, { method, headers: sendable, body });

  for (let redirects = 0, retries = 0; ;) {
    progress.log(`→ ${hop.method} ${hop.url.href}`);
    let response: ApiResponseData;
    try {
      response = await send(progress, browser, context, hop);
    } catch (error) {
      const reset = error instanceof NetworkError && RESET.test(error.message);
      if (!reset || retries >= maxRetries) throw error;
      await progress.sleep(FIRST_RETRY_MS * 2 ** retries++);
      continue;
    }
    progress.log(`← ${response.status} ${response.statusText}`);

    const challenged =
      response.status === 401 &&
      !hop.headers.authorization &&
      /^\s*basic/i.test(headerValue(response.headers, "www-authenticate") ?? "");
    const credentials =
      challenged && browser.feature(Interception).credentialsFor(context, hop.url.href);
    if (credentials) {
      hop.headers.authorization = basic(credentials.username, credentials.password);
      continue;
    }
    const location = REDIRECTS.has(response.status) && headerValue(response.headers, "location");
    if (!location || maxRedirects === 0) return response;
    if (++redirects > maxRedirects) throw new Error("Max redirect count exceeded");
    hop = follow(browser, hop, response.status, location);
  }
}
