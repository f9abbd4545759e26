import { headerValue, type Header } from "../../../protocol/network.ts";

/** The Fetch standard's forbidden request headers, which a route cannot change. */
const FORBIDDEN =
  /^(accept-(charset|encoding)|access-control-request-(headers|method)|connection|content-length|cookie2?|date|dnt|expect|host|keep-alive|origin|referer|set-cookie|te|trailer|transfer-encoding|upgrade|via|(proxy|sec)-.*)$/i;
/** The browser works these out again for each hop. */
const RECOMPUTED = /^(cookie|host|content-length)$/i;

export function applyOverrides(original: Header[], overrides: Header[]): Header[] {
  return [
    ...overrides.filter(({ name }) => !FORBIDDEN.test(name)),
    ...original.filter(({ name }) => FORBIDDEN.test(name)),
  ];
}

export function sendable(headers: Header[]): Header[] {
  return headers.filter(({ name }) => !RECOMPUTED.test(name));
}

/** The answer to a CORS preflight, which allows all that it asks for. `undefined` for another request. */
export function preflightAnswer(method: string, asked: Header[]): Header[] | undefined {
  const wanted = headerValue(asked, "access-control-request-method");
  if (method !== "OPTIONS" || !wanted) return undefined;
  const names = headerValue(asked, "access-control-request-headers");
  return [
    { name: "Access-Control-Allow-Origin", value: headerValue(asked, "origin") ?? "*" },
    { name: "Access-Control-Allow-Methods", value: wanted },
    { name: "Access-Control-Allow-Credentials", value: "true" },
    ...(names ? [{ name: "Access-Control-Allow-Headers", value: names }] : []),
  ];
}

/** Lets the page read a made-up response from another origin, unless the route has a view on that. */
export function withCors(url: string, asked: Header[], headers: Header[]): Header[] {
  const origin = headerValue(asked, "origin");
  if (!origin || origin === URL.parse(url)?.origin) return headers;
  if (headerValue(headers, "access-control-allow-origin") !== null) return headers;
  return [
    ...headers,
    { name: "access-control-allow-origin", value: origin },
    { name: "access-control-allow-credentials", value: "true" },
    { name: "vary", value: "Origin" },
  ];
}
