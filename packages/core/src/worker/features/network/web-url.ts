import type { Browser } from "../../browser/model.ts";

/** Throws unless the model may have a request made of this address. */
export function checkWebUrl(browser: Browser, url: string): URL {
  const parsed = URL.parse(url);
  if (!parsed)
    throw new Error(
      `Invalid URL ${JSON.stringify(url)}. Give a whole address, such as new URL("/path", page.url()).href.`,
    );
  if (parsed.protocol !== "http:" && parsed.protocol !== "https:")
    throw new Error(`Protocol "${parsed.protocol}" not supported. Use an http or https address.`);
  browser.policy.checkUrl(parsed.href);
  return parsed;
}
